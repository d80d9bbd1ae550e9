import Cellwheel
import CellwheelTesting
import XCTest

/// Every kind of layout, over items of the given sizes.
func everyLayout(sizes: @escaping (Int) -> LayoutSize) -> [any SectionLayout] {
  let (full, guess) = (LayoutDimension.fractionalWidth(1), LayoutDimension.estimated(40))
  let fixed = LayoutNode.item(
    width: .fractionalWidth(0.3), height: .absolute(45.3), insets: LayoutInsets(all: 2))
  let sizing = LayoutNode.item(width: .absolute(90), height: guess)
  let stack = LayoutNode.group(
    .vertical, width: .absolute(90), height: guess, spacing: 3, children: [sizing, sizing])
  return [
    .list(extent: 44.5, spacing: 1),
    .list(extents: { sizes($0).height }),
    .list(estimatedExtent: 50),
    .flow(itemSize: size(70.3, 41.2)),
    .flow(itemSizes: sizes, lineSpacing: 0, interitemSpacing: 3),
    .grid(columns: 3, extent: 50.4),
    .grid(minimumColumnWidth: 90, aspectRatio: 1.5, spacing: 2),
    .grid(columns: 2, estimatedExtent: 60, spacing: 3),
    .waterfall(columns: 3, spacing: 4, extents: { sizes($0).height }),
    .waterfall(columns: 2, estimatedExtent: 70),
    .carousel(itemSize: size(110, 60), spacing: 5),
    .compositional(
      group: .group(.horizontal, width: full, height: .absolute(30), spacing: 4, children: [fixed])),
    .compositional(
      group: .group(.horizontal, width: full, height: guess, children: [sizing, stack]),
      groupSpacing: 6),
    .compositional(
      group: .group(.horizontal, width: full, height: .absolute(50), children: [sizing])),
    .compositional(group: stack, groupSpacing: 8, scrollsAcross: true),
    .compositional(group: .item(width: guess, height: .absolute(50)), scrollsAcross: true),
    .frames { place, context in
      let size = context.item(at: place).map(sizes) ?? context.visitorSize
      return rect(Double(place % 3) * 70, Double(place * 37 % 900) - 20, size.width, size.height)
    },
    .flow(estimatedItemSize: size(60, 40), lineSpacing: 2, interitemSpacing: 3),
    .flow(estimatedItemSize: size(130, 90), lineSpacing: 0, alignment: .justified),
    .flow(itemSize: size(70.3, 41.2), alignment: .center),
    .grid(columns: 3, extent: 40, spacing: 2, spans: { 1 + Int(sizes($0).width) % 3 }),
    .grid(columns: 3, estimatedExtent: 40, spans: { 1 + Int(sizes($0).width) % 2 }),
  ]
}

final class EveryLayoutTests: XCTestCase {
  func testEveryLayoutAgreesWithASearchOfAllItsFrames() {
    let layouts = everyLayout {
      size(Double(20 + $0 * 53 % 110), $0 == 7 ? 3000 : Double($0 * 31 % 90))
    }
    for (index, layout) in layouts.enumerated() {
      XCTAssertEqual(LayoutChecker(rounds: 6).faults(in: layout).first, nil, "layout \(index)")
    }
  }

  func testALayoutWorksWithoutAnEngine() {
    let context = LayoutContext(itemCount: 100, size: size(300, 500))
    let grid = ColumnGridLayout.grid(columns: 3, extent: 50, spacing: -1).prepare(in: context)
    XCTAssertEqual(grid.extent, 1700)
    XCTAssertEqual(grid.items(in: rect(150, 50, 150, 51)), [4, 5, 7, 8])
    XCTAssertEqual(context.diagnostics.map(\.kind), [.invalidSize])
  }
}
