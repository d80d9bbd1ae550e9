import Cellwheel
import XCTest

final class SectionUpdateTests: EngineTestCase {
  func testRepeatedIDsLoseNoRow() {
    let engine = makeEngine(rows([3, 2, 1, 0]))
    engine.set(sections: [rows([0, 1, 2, 1, 3])])
    XCTAssertEqual(engine.shown, [0, 1, 2, 1, 3])
    XCTAssertEqual(engine.contentSize.height, 250)
    XCTAssertEqual(
      takeDiagnostics().map(\.description),
      ["Section 0, item 3: More than one item has the id 1. All are shown, and paired in order."])
    XCTAssertEqual(makeEngine(rows([0, 1, 2, 1, 3])).shown, [0, 1, 2, 1, 3])
  }

  func testRepeatedSectionIDsLoseNoSection() {
    let engine = makeEngine(rows([1], id: "a"))
    engine.set(sections: [rows([2], id: "a")], append: true)
    XCTAssertEqual(engine.shown, [1, 2])
    XCTAssertEqual(takeKinds(), [.repeatedID])
  }

  func testItemsCrossSectionsWhileSectionsComeAndGo() {
    func titled(_ id: String, _ ids: [Int]) -> CollectionSection<Item> {
      rows(ids, id: id).header(view: Title.self, model: id, extent: 30)
    }
    let engine = makeEngine(titled("A", [0, 1, 2]), titled("B", [3, 4]))
    let views = [engine.row(at: at(0, in: 1)), engine.row(at: at(1, in: 1))]
    engine.set(sections: [titled("C", [2]), titled("B", [3, 1, 4])])
    XCTAssertEqual((0..<2).map { engine.headerFrame(inSection: $0)?.y }, [0, 80])
    XCTAssertEqual(engine.visiblePositions.map(engine.screenY), [30, 110, 160, 210])
    XCTAssertEqual(engine.shown, [2, 3, 1, 4])
    XCTAssertEqual(engine.contentSize.height, 260)
    XCTAssertTrue(
      engine.row(at: at(0, in: 1)) === views[0] && engine.row(at: at(2, in: 1)) === views[1])
    XCTAssertEqual(engine.pool.statistics(for: ReuseIdentifier(RowCell.self))?.created, 5)
  }

  func testARegroupedRowKeepsItsViewSizeSelectionAndFocusWhenAsked() {
    func groups(_ ids: [Int]...) -> [any BaseSection] {
      ids.enumerated().map {
        section($1.map { Item(id: $0, height: 90) }, id: $0, layout: .list(estimatedExtent: 20))
      }
    }
    let engine = makeEngine(groups([0, 1, 2], Array(3..<40)))
    engine.matchesItemsAcrossSections = true
    engine.tap(at: at(1))
    engine.focus(at: at(1))
    let view = engine.row(at: at(1))
    engine.set(sections: groups([2], [3, 1] + (4..<40) + [0]))
    XCTAssertTrue(engine.row(at: at(1, in: 1)) === view)
    XCTAssertEqual(
      engine.selectedPositions + [engine.focusedPosition], [at(1, in: 1), at(1, in: 1)])
    XCTAssertEqual(engine.frame(at: at(38, in: 1))?.height, 90)
  }

  func testBackToBackUpdatesAddUp() {
    let engine = makeEngine(rows(0..<100))
    engine.set(sections: [rows([100] + (0..<100))])
    engine.set(sections: [rows([101, 100] + (0..<100))])
    XCTAssertEqual(engine.shown.prefix(3), [101, 100, 0])
    XCTAssertEqual(engine.numberOfItems(inSection: 0), 102)
    XCTAssertEqual(engine.contentSize.height, 5100)
  }

  func testDataThatShrinksBelowTheOffsetLeavesNoBlankScreen() {
    let engine = makeEngine(rows(0..<100), at: 4500)
    engine.set(sections: [rows(0..<20)])
    XCTAssertEqual(engine.contentOffset, 500)
    XCTAssertEqual(engine.shown, Array(10...19))
    engine.set(sections: [rows(0..<3)])
    XCTAssertEqual([engine.contentOffset, Double(engine.liveCells.count)], [0, 3])
    engine.set(sections: [rows([])])
    XCTAssertEqual([engine.contentSize.height, Double(engine.liveCells.count)], [0, 0])
  }

  func testAnItemThatChangesIdentifierSwapsOneCell() {
    func content(special: Int?) -> CollectionSection<Item> {
      rows(0..<100).cell(view: Row.self, for: "b", when: { $0.id == special })
        .cell(view: Row.self, for: "a", when: { _ in true })
    }
    let engine = makeEngine(content(special: nil))
    XCTAssertEqual(binds { engine.set(sections: [content(special: 3)]) }, 1)
    XCTAssertEqual(engine.pool.statistics(for: "a")?.idle, 1)
    XCTAssertEqual(engine.pool.statistics(for: "b")?.inUse, 1)
    XCTAssertEqual(engine.cell(at: at(3))?.frame.y, 150)
  }

  func testOnlyChangedItemsAreBoundAgainUnlessTheyCannotBeCompared() {
    let engine = makeEngine(notes(repeated(50)))
    XCTAssertEqual(binds { engine.set(sections: [notes([50, 51] + repeated(50, 98))]) }, 1)

    struct Opaque { let id: Int }
    let opaque = CollectionSection(
      id: 1, items: (0..<3).map(Opaque.init), itemID: \.id, layout: .list(extent: 50)
    )
    .cell(view: Row.self) { Item(id: $0.id) }
    engine.set(sections: [opaque])
    XCTAssertEqual(binds { engine.set(sections: [opaque]) }, 3)
  }

  func testAddingAPageAtEitherEndHashesNoUnchangedID() {
    struct Key: Hashable {
      nonisolated(unsafe) static var hashed: Set<Int> = []
      let id: Int
      func hash(into hasher: inout Hasher) {
        Key.hashed.insert(id)
        hasher.combine(id)
      }
    }
    func content(_ ids: Range<Int>) -> CollectionSection<Item> {
      CollectionSection(
        id: 0, items: ids.map { Item(id: $0) }, itemID: { Key(id: $0.id) }, cell: RowCell.self,
        layout: .list(extent: 50))
    }
    let engine = makeEngine(content(0..<1000))
    for ids in [0..<1050, -50..<1050, -51..<1050, -3000..<1050] {
      let old = -(engine.numberOfItems(inSection: 0) - 1050)..<1000
      Key.hashed = []
      engine.set(sections: [content(ids)])
      XCTAssertEqual(Key.hashed.filter { old.contains($0) && $0 < 1000 }, [])
    }
  }

  func testTheSameArrayOfIdentifiableItemsIsNotRead() {
    struct Counted: Identifiable, Equatable {
      nonisolated(unsafe) static var reads = 0
      var number = 0
      var id: Int {
        Counted.reads += 1
        return number
      }
    }
    final class View: ReusableView, HasModel { var model = Counted() }
    var items = (0..<1_000).map(Counted.init)
    func content() -> [any BaseSection] {
      [CollectionSection(id: 0, items: items, view: View.self, layout: .list(extent: 50))]
    }
    let engine = makeEngine(content(), at: 1_000)
    engine.set(sections: content())
    XCTAssertEqual(Counted.reads, 0)
    items.removeFirst(2)
    engine.set(sections: content())
    XCTAssertEqual(engine.contentOffset, 900)
  }

  func testAConfigureClosureRunsAfterTheModelIsSet() {
    var seen: [Int] = []
    _ = makeEngine(
      CollectionSection(
        id: 0, items: [Item(id: 7)], itemID: \.id, cell: RowCell.self, layout: .list(extent: 50)
      ) { cell, item in seen = [cell.model.id, item.id] })
    XCTAssertEqual(seen, [7, 7])
  }

  func testAViewWithoutAnInitialiserNeedsAFactory() {
    final class Badge: CellView, HasModel {
      var model: Int
      init(model: Int) { self.model = model }
    }
    let badges = CollectionSection(
      id: 0, items: [5], itemID: \.self, cell: CollectionViewCell<Badge, Int>.self,
      layout: .list(extent: 50))
    let engine = makeEngine(badges)
    engine.scroll(by: 0)
    XCTAssertEqual(takeKinds(), [.cellUnavailable])
    engine.pool.register(CollectionViewCell<Badge, Int>.self) { Badge(model: 0) }
    engine.set(sections: [badges])
    XCTAssertEqual((engine.cell(at: at(0))?.view as? Badge)?.model, 5)
  }

  func testASliceIsReadFromItsOwnStart() {
    let items = (0..<10).map { Item(id: $0) }
    XCTAssertEqual(makeEngine(section(items[7...], layout: .list(extent: 50))).shown, [7, 8, 9])
  }
}
