import Cellwheel
import CellwheelTesting
import XCTest

final class DataSourceTests: EngineTestCase {
  private final class Listener: CollectionDelegate {
    var events: [String] = []
    var onAppear: ((ItemPosition) -> Void)?

    func canSelect(at position: ItemPosition) -> Bool { position.item != 9 }
    func didSelect(at position: ItemPosition) { events.append("select \(position.item)") }
    func didDisappear(at position: ItemPosition) { events.append("-\(position.item)") }
    func didAppear(at position: ItemPosition) {
      events.append("+\(position.item)")
      onAppear?(position)
    }
  }

  func testEditsUseOldIndexesToRemoveAndNewOnesToAdd() {
    let source = Source([0, 1, 2, 3, 4])
    let engine = makeEngine(source: source)
    engine.select(at: at(4))
    source.ids = [[4, 9, 0, 2, 3]]
    let count = binds {
      engine.performBatchEdits {
        $0.insertItems(at: [at(1)])
        $0.reloadItems(at: [at(3)])
        $0.moveItem(from: at(4), to: at(0))
        $0.deleteItems(at: [at(1)])
      }
    }
    XCTAssertEqual(count, 2)
    XCTAssertEqual(engine.shown, [4, 9, 0, 2, 3])
    XCTAssertEqual(engine.selectedPositions, [at(0)])
  }

  func testAReconfiguredItemIsBoundAgainInItsOwnCell() {
    let source = Source([0, 1, 2])
    let (engine, host) = (makeEngine(source: source), RecordingHost())
    engine.host = host
    let view = engine.row(at: at(1))!
    let token = view.token!
    source.ids = [[9, 0, 7, 2]]
    engine.performBatchEdits {
      $0.insertItems(at: [at(0)])
      $0.reconfigureItems(at: [at(1)])
    }
    XCTAssertTrue(engine.row(at: at(2)) === view)
    XCTAssertEqual([view.model.id, view.resets], [7, 0])
    XCTAssertFalse(token.isCurrent || host.events.contains { $0.kind == .detach })
    assertWhole(engine)
  }

  func testAReconfiguredItemThatNeedsAnotherKindOfCellGetsOne() {
    final class Changing: Source {
      var identifier: ReuseIdentifier = "row"
      override func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
        try pool.dequeue(RowCell.self, for: identifier)
      }
    }
    let source = Changing([0])
    let (engine, host) = (makeEngine(source: source), RecordingHost())
    engine.host = host
    engine.pool.register(RowCell.self, for: "other")
    source.identifier = "other"
    engine.performBatchEdits { $0.reconfigureItems(at: [at(0)]) }
    XCTAssertEqual(engine.cell(at: at(0))?.reuseIdentifier, "other")
    XCTAssertEqual(host.events.count { $0.kind == .detach }, 1)
    assertWhole(engine)
  }

  func testSectionsAreEditedAndAnItemMovesBetweenThem() {
    let source = Source([0, 1], [2], [3, 4], [5])
    let engine = makeEngine(source: source)
    engine.select(at: at(0))
    source.ids = [[3, 0, 4], [8], [1], [6, 7]]
    let count = binds {
      engine.performBatchEdits {
        $0.deleteSections([1])
        $0.insertSections([1])
        $0.moveSection(from: 2, to: 0)
        $0.reloadSections([3])
        $0.moveItem(from: at(0), to: at(1))
      }
    }
    XCTAssertEqual(count, 3)
    XCTAssertEqual(engine.shown, [3, 0, 4, 8, 1, 6, 7])
    XCTAssertEqual(engine.selectedPositions, [at(1)])
  }

  func testCountsThatDoNotAddUpGetTheNumbersAndAReload() {
    let source = Source(Array(0..<100))
    let engine = makeEngine(source: source)
    source.ids[0].insert(contentsOf: [101, 100], at: 0)
    engine.performBatchEdits { $0.insertItems(at: [at(0)]) }
    XCTAssertEqual(engine.shown.prefix(3), [101, 100, 0])
    XCTAssertEqual(
      takeDiagnostics().map(\.message),
      [
        "There were 100 items in section 0 and there are 102, but the edits insert 1 and delete 0. "
          + "Everything is reloaded."
      ])
  }

  func testEditsThatCannotBeGetAReload() {
    let batches: [(inout BatchEdits) -> Void] = [
      { $0.reloadItems(at: [at(3)]) }, { $0.reloadSections([-1]) },
      { $0.reloadHeader(inSection: 4) },
      { $0.moveItem(from: at(0), to: at(0, in: .max)) }, { $0.moveSection(from: 0, to: .min) },
      { $0.deleteSections([0]) },
      {
        $0.deleteItems(at: [at(1), at(1)])
        $0.insertItems(at: [at(0), at(1)])
      },
    ]
    let engine = makeEngine(source: Source([0, 1, 2]))
    for batch in batches {
      XCTAssertEqual(binds { engine.performBatchEdits(batch) }, 3)
      XCTAssertEqual(takeKinds(), [.inconsistentData])
    }
  }

  func testAnEditAmongABillionRowsKeepsTheScreenStill() {
    final class Huge: Source {
      var count = 1_000_000_000
      override func numberOfItems(inSection section: Int) -> Int { count }
      override func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
        try pool.dequeue(RowCell.self, for: "row")
      }
    }
    let source = Huge([])
    let engine = makeEngine(source: source, at: 1e10)
    source.count -= 1
    engine.performBatchEdits { $0.deleteItems(at: [at(5)]) }
    XCTAssertEqual(engine.contentOffset, 1e10 - 50)
  }

  func testAReloadKeepsThePlaceInASelfSizingListAndClearsTheSelection() {
    let source = Source(Array(0..<100))
    source.layout = .list(estimatedExtent: 20)
    let engine = makeEngine(source: source)
    for _ in 0..<20 { engine.scroll(by: 51) }
    engine.select(at: at(22))
    engine.reloadData()
    XCTAssertEqual(engine.screenY(at(20)), -20)
    XCTAssertEqual(engine.selectedPositions, [])
  }

  func testEditsFromACallbackNeverLetTheEngineAskForAStaleIndex() {
    let (source, listener) = (Source(Array(0..<100)), Listener())
    let engine = makeEngine(source: source)
    engine.delegate = listener
    listener.onAppear = { [unowned engine] position in
      XCTAssertLessThan(position.item, source.ids[0].count)
      guard position.item == 20 else { return }
      engine.scroll(by: 3000)
      for kept in [50, 3] {
        let doomed = (kept..<source.ids[0].count).map { at($0) }
        source.ids[0].removeSubrange(kept...)
        engine.performBatchEdits { $0.deleteItems(at: doomed) }
      }
    }
    engine.scroll(to: 1000)
    XCTAssertEqual(engine.shown, [0, 1, 2])
  }

  func testTheDelegateHearsByPosition() {
    let (source, listener) = (Source([0, 1]), Listener())
    let engine = makeEngine(source: source)
    engine.delegate = listener
    engine.tap(at: at(1))
    source.ids = [[1]]
    engine.performBatchEdits { $0.deleteItems(at: [at(0)]) }
    XCTAssertEqual(listener.events, ["+0", "+1", "select 1", "-0"])
    engine.set(sections: [rows(0..<10)])
    engine.tap(at: at(9))
    XCTAssertEqual(engine.selectedPositions, [])
  }

  func testWhicheverWayInCameLastSuppliesTheContent() {
    let engine = makeEngine(source: Source([1, 2]))
    engine.set(sections: [rows([7])], append: true)
    XCTAssertEqual(engine.shown, [7])
    engine.reloadData()
    XCTAssertEqual(engine.shown, [1, 2])
  }

  func testABadCellLeavesItsPlaceEmpty() {
    final class Careless: Source {
      var first: ReusableCell?
      override func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
        if position.item == 1 { return first! }
        if position.item == 2 { return try pool.dequeue(RowCell.self, for: "rwo") }
        first = try super.cell(at: position, from: pool)
        return first!
      }
    }
    let engine = makeEngine(source: Careless([0, 1, 2, 3]))
    XCTAssertEqual(engine.shown, [0, 3])
    XCTAssertEqual(takeDiagnostics().map(\.item), [1, 2])
  }

  func testASourceThatIsGoneOrCountsBadlyShowsNothing() {
    final class Odd: Source {
      var sections = 1
      override func numberOfSections() -> Int { sections }
      override func numberOfItems(inSection section: Int) -> Int { -1 }
    }
    var source: Odd? = Odd()
    let engine = makeEngine([])
    engine.dataSource = source
    engine.reloadData()
    source?.sections = .max
    engine.reloadData()
    source = nil
    engine.reloadData()
    XCTAssertEqual(takeKinds(), [.inconsistentData, .limitExceeded, .inconsistentData])
    XCTAssertEqual(engine.contentSize.height, 0)
  }
}
