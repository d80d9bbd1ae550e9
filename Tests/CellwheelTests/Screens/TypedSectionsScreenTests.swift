import Cellwheel
import XCTest

private struct Tile {
  var colour = ""
  var action: () -> Void = {}
}

private final class TileView: ReusableView, HasModel { var model = Tile() }

final class TypedSectionsScreenTests: EngineTestCase {
  func testTilesAndParagraphsInSectionsThatRegisterThemselves() {
    var picked: [String] = []
    let tiles = ["red", "green", "blue", "cyan", "pink"].map { colour in
      Tile(colour: colour) { picked.append(colour) }
    }
    let pair = LayoutNode.group(
      .horizontal, width: .fractionalWidth(1), height: .fractionalWidth(0.5), spacing: 16,
      repeating: .item(width: .fractionalWidth(1), height: .fractionalHeight(1)), count: 2)
    let paragraphs = [1, 30, 4, 60, 12].map { String(repeating: "line\n", count: $0) }

    let engine = makeEngine([], viewport: size(390, 844), scale: 2)
    engine.contentInsets = LayoutInsets(top: 16, bottom: 16)
    engine.set(sections: [
      CollectionSection(
        id: "tiles", items: tiles, itemID: \.colour, cell: CollectionViewCell<TileView, Tile>.self,
        layout: .compositional(group: pair)
      )
      .header(view: Title.self, model: "A\nheader\nof three", estimatedExtent: 20, pinned: true)
      .footer(view: Title.self, model: "A footer", estimatedExtent: 20)
      .onSelect { $0.action() }
    ])
    engine.set(
      sections: [
        CollectionSection(
          id: "text", items: paragraphs, itemID: \.self, cell: TitleCell.self,
          layout: .list(estimatedExtent: 20))
      ], append: true)

    XCTAssertEqual(engine.contentOffset, -16)
    XCTAssertEqual(engine.frame(at: at(1)), rect(203, 30, 187, 195))
    XCTAssertEqual(engine.footerFrame(inSection: 0), rect(0, 615, 390, 10))
    engine.tap(at: point(300, 300))
    XCTAssertEqual(picked, ["cyan"])
    engine.scroll(by: 400)
    XCTAssertEqual(engine.headerFrame(inSection: 0), rect(0, 400, 390, 30))
    engine.scroll(to: .infinity)
    XCTAssertEqual(engine.frames(0..<5, in: 1).map { $0?.height }, [10, 300, 40, 600, 120])
    assertWhole(engine)
  }
}
