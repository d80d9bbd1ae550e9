import Cellwheel
import XCTest

final class ReusePoolTests: XCTestCase {
  func testEnginesShareAPoolAndEachHearsOfItsOwnCells() {
    let shared = ReusePool()
    var tabs = (0..<2).map { _ in CollectionEngine(size: size(320, 500), pool: shared) }
    for tab in tabs { tab.set(sections: [notes(repeated(50))]) }
    tabs[0].row(at: at(0))?.height = 70
    tabs[0].row(at: at(0))?.token?.invalidateSize()
    XCTAssertEqual(tabs.map { $0.frame(at: at(1))?.y }, [70, 50])
    tabs.removeFirst()
    XCTAssertEqual([shared.statistics.idle, shared.statistics.inUse], [10, 10])
  }

  private let pool = ReusePool()

  override func setUp() { pool.register(RowCell.self, for: "a") }

  private func books(_ statistics: ReuseStatistics?) -> [Int?] {
    [
      statistics?.created, statistics?.reused, statistics?.idle, statistics?.inUse,
      statistics?.discarded,
    ]
  }

  private func refusal(_ body: () throws -> Void) -> ReuseError? {
    let before = pool.statistics
    defer { XCTAssertEqual(pool.statistics, before) }
    do { try body() } catch { return error as? ReuseError }
    return nil
  }

  func testARecycledCellIsResetAndComesBack() throws {
    let cell = try pool.dequeue(RowCell.self, for: "a")
    try pool.recycle(cell)
    XCTAssertTrue(try pool.dequeue(RowCell.self, for: "a") === cell)
    XCTAssertEqual(cell.customView.resets, 1)
    XCTAssertEqual(books(pool.statistics), [1, 1, 0, 1, 0])
  }

  func testIdentifiersOfOneTypeKeepTheirCellsApart() throws {
    pool.register(RowCell.self, for: "b")
    try pool.prewarm(2, for: "a")
    let cell = try pool.dequeue(RowCell.self, for: "b")
    XCTAssertEqual(cell.reuseIdentifier, "b")
    XCTAssertEqual(books(pool.statistics(for: "a")), [2, 0, 2, 0, 0])
    XCTAssertEqual(books(pool.statistics(for: "b")), [1, 0, 0, 1, 0])
  }

  func testTypesWithOneNameHaveDifferentDefaultIdentifiers() throws {
    enum Other {
      final class Row: ReusableView, HasModel { var model = Item(id: 0) }
    }
    typealias OtherCell = CollectionViewCell<Other.Row, Item>
    pool.register(RowCell.self)
    pool.register(OtherCell.self)
    XCTAssertEqual("\(RowCell.self)", "\(OtherCell.self)")
    XCTAssertNotEqual(
      try pool.dequeue(RowCell.self).reuseIdentifier,
      try pool.dequeue(OtherCell.self).reuseIdentifier)
  }

  func testEachMisuseHasItsErrorAndChangesNothing() throws {
    let unknown = refusal { _ = try pool.dequeue(RowCell.self, for: "rwo") }
    XCTAssertEqual(unknown?.kind, .unknownIdentifier)
    XCTAssertTrue("\(unknown!)".hasPrefix(#"No cell is registered for "rwo". Registered: "a"."#))

    let wrong = refusal { _ = try pool.dequeue(TitleCell.self, for: "a") }
    XCTAssertEqual(wrong?.kind, .wrongType)
    XCTAssertTrue("\(wrong!)".contains("<Row, Item>, not CollectionViewCell<Title, String>"))

    let cell = try pool.dequeue(RowCell.self, for: "a")
    XCTAssertEqual(refusal { try ReusePool().recycle(cell) }?.kind, .foreignCell)
    try pool.recycle(cell)
    XCTAssertEqual(refusal { try pool.recycle(cell) }?.kind, .alreadyRecycled)
  }

  func testRegisteringAgainNeverHandsOutTheOldCells() throws {
    let lent = try pool.dequeue(RowCell.self, for: "a")
    try pool.prewarm(1, for: "a")
    pool.register(TitleCell.self, for: "a")
    try pool.recycle(lent)
    let fresh = try pool.dequeue(TitleCell.self, for: "a")
    XCTAssertEqual(fresh.model, "")
    XCTAssertEqual(books(pool.statistics), [3, 0, 0, 1, 2])
    withExtendedLifetime(fresh) {}
  }

  func testTheIdleLimitAndTrimmingDiscardCells() throws {
    let cells = try (0..<5).map { _ in try pool.dequeue(RowCell.self, for: "a") }
    try pool.setIdleLimit(3, for: "a")
    for cell in cells { try pool.recycle(cell) }
    XCTAssertEqual(books(pool.statistics), [5, 0, 3, 0, 2])
    pool.trim(keeping: 1)
    XCTAssertEqual(books(pool.statistics), [5, 0, 1, 0, 4])
    try pool.prewarm(.max, for: "a")
    XCTAssertEqual(pool.statistics.idle, 3)
  }

  func testACellThatIsDroppedLeavesTheBooks() throws {
    _ = try pool.dequeue(RowCell.self, for: "a")
    XCTAssertEqual(books(pool.statistics), [1, 0, 0, 0, 1])
  }

  func testAFactoryMakesViewsWithoutAnInitialiser() throws {
    final class Badge: CellView, HasModel {
      var model: Int
      init(model: Int) { self.model = model }
    }
    pool.register(CollectionViewCell<Badge, Int>.self) { Badge(model: 7) }
    XCTAssertEqual(try pool.dequeue(CollectionViewCell<Badge, Int>.self).model, 7)
  }

  func testTheViewFillsItsCell() throws {
    let cell = try pool.dequeue(RowCell.self, for: "a")
    cell.frame = rect(1, 2, 30, 40)
    XCTAssertEqual(cell.customView.size, size(30, 40))
  }

  func testATokenGoesStaleWhenItsCellIsBoundRecycledOrReleased() throws {
    var cell: RowCell? = try pool.dequeue(RowCell.self, for: "a")
    let first = cell!.bindingToken
    cell!.model = Item(id: 1)
    let second = cell!.customView.token!
    XCTAssertEqual([first.isCurrent, second.isCurrent], [false, true])
    try pool.recycle(cell!)
    XCTAssertFalse(second.isCurrent)
    let third = try pool.dequeue(RowCell.self, for: "a").bindingToken
    cell = nil
    XCTAssertFalse(third.isCurrent)
  }
}
