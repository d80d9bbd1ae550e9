import Cellwheel
import XCTest

final class SafeDefaultTests: EngineTestCase {
  private final class Counter: Identifiable, Equatable {
    var value = 0
    static func == (first: Counter, second: Counter) -> Bool { first.value == second.value }
  }

  private final class CounterView: ReusableView, HasModel {
    var shown: Int?
    var model: Counter? { didSet { shown = model?.value } }
  }

  func testAnObjectThatWasChangedInPlaceIsBoundAgain() {
    let counter = Counter()
    var section: CollectionSection<Counter> {
      CollectionSection(id: 0, items: [counter], view: CounterView.self, layout: .list(extent: 50))
        .header(view: CounterView.self, model: counter, extent: 20)
    }
    let engine = makeEngine(section)
    counter.value = 5
    engine.set { section }
    XCTAssertEqual(engine.liveCells.map { ($0.view as? CounterView)?.shown }, [5, 5])
  }

  func testAnUpdateConfiguresTheCellsOnScreenWithoutBindingThem() {
    func section(isLiked: Bool) -> CollectionSection<Item> {
      CollectionSection(
        id: 0, items: (0..<50).map { Item(id: $0) }, itemID: \.id, view: Row.self,
        layout: .list(extent: 50)
      ) { cell, _ in cell.customView.isLiked = isLiked }
    }
    let engine = makeEngine(section(isLiked: false))
    XCTAssertEqual(binds { engine.set { section(isLiked: true) } }, 0)
    XCTAssertEqual(engine.visiblePositions.count { engine.row(at: $0)!.isLiked }, 10)
  }

  func testTwoHandlersForOneEventAreBothCalledInOrder() {
    var heard: [String] = []
    let engine = makeEngine(
      rows(0..<1).onDisappear { _ in heard.append("first") }.onDisappear { _ in
        heard.append("second")
      })
    engine.set(sections: [])
    XCTAssertEqual(heard, ["first", "second"])
  }

  func testCallsForADataSourceLeaveDeclaredSections() {
    let (engine, source) = (makeEngine(rows(0..<3)), Source([7]))
    engine.reloadData(axis: .horizontal)
    engine.performBatchEdits { _ in }
    engine.dataSource = source
    withExtendedLifetime(source) { engine.performBatchEdits { _ in } }
    XCTAssertEqual(takeKinds(), [.inconsistentData, .inconsistentData, .inconsistentData])
    XCTAssertEqual(engine.frame(at: at(2)), rect(0, 100, 320, 50))
  }

  func testARangeWithMoreItemsThanAnIntCanCountIsRefused() {
    let layout: any SectionLayout = .list(extent: 50)
    let engine = makeEngine(
      CollectionSection(id: 0, items: -1..<Int.max, layout: layout),
      CollectionSection(id: 1, items: 0...Int.max, itemID: { $0 }, layout: layout),
      CollectionSection(id: 2, items: 0..<UInt.max, itemID: { $0 }, layout: layout))
    XCTAssertEqual(takeKinds(), [.limitExceeded, .limitExceeded, .limitExceeded])
    XCTAssertEqual(engine.contentSize.height, 0)
  }

  func testManyInvalidationsFromOneCallbackAreNoFault() {
    let engine = makeEngine(notes(repeated(60)))
    engine.onScroll = { [unowned engine] _ in
      for height in 61...70 {
        engine.row(at: at(1))?.height = Double(height)
        engine.invalidateSize(at: at(1))
      }
    }
    engine.scroll(by: 1)
    XCTAssertEqual(engine.frame(at: at(1))?.height, 70)
  }

  func testThePoolLetsGoOfOneLargeScreenButNotOfWhatWasPrewarmed() throws {
    for (prewarmed, kept) in [(0, 512), (1_500, 1_500)] {
      let engine = makeEngine(rows(0..<9_000, layout: .grid(columns: 32, extent: 8)))
      try engine.pool.prewarm(prewarmed, for: ReuseIdentifier(view: Row.self))
      engine.set { rows(0..<9_000) }
      for _ in 0..<600 { engine.scroll(by: 50) }
      XCTAssertEqual(Double(engine.pool.statistics.idle), Double(kept), accuracy: 2)
    }
  }

  func testScatteredSelectionsAreAllKept() {
    let engine = makeEngine(rows(0..<20_000))
    engine.size = .zero
    engine.allowsMultipleSelection = true
    let picks = (0..<4_000).map { $0 * 7_919 % 20_000 }
    for item in picks { engine.select(at: at(item)) }
    for item in picks where item % 3 == 0 { engine.deselect(at: at(item)) }
    XCTAssertEqual(engine.selectedPositions.map(\.item), picks.filter { $0 % 3 != 0 }.sorted())
  }

  func testGenericCodeEditsADiffableArrayAndAnOutline() {
    func swapEnds<List: MutableCollection & BidirectionalCollection>(of list: inout List) {
      list.swapAt(list.startIndex, list.index(before: list.endIndex))
    }
    var numbers = DiffableArray(0..<5_000)
    swapEnds(of: &numbers)
    numbers[40] += 1
    XCTAssertEqual([numbers[0], numbers[40], numbers[4_999]], [4_999, 41, 0])
    var outline = Outline(
      Array(0..<40), id: { $0 }, children: { $0 < 40 ? [100 + $0] : [] }, expanded: [])
    outline.setExpanded(true, at: 3, id: { $0 }, children: { $0 < 40 ? [100 + $0] : [] })
    XCTAssertEqual(outline[4].id, 103)
  }

  func testASectionWithoutAViewGetsOneDiagnostic() {
    let engine = CollectionEngine(size: size(300, 500))
    var messages: [String] = []
    engine.onDiagnostic = { messages.append($0.message) }
    engine.set { CollectionSection(id: 0, items: 0..<100, layout: .list(extent: 50)) }
    engine.scroll(by: 500)
    XCTAssertEqual(messages.map { $0.contains("has no view") }, [true])
  }
}
