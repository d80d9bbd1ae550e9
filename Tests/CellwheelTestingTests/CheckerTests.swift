import Cellwheel
import CellwheelTesting
import XCTest

/// Rows of 50, with one fault built in.
private final class BrokenRows: SectionLayout, PreparedLayout {
  enum Flaw: CaseIterable { case none, missesTheLastRow, shortExtent, badFrame, strayIndex, drifts }

  let flaw: Flaw
  let count: Int
  var drift = 0.0

  init(_ flaw: Flaw, count: Int = 0) { (self.flaw, self.count) = (flaw, count) }

  func prepare(in context: LayoutContext) -> any PreparedLayout {
    BrokenRows(flaw, count: context.itemCount)
  }
  var extent: Double { Double(count) * (flaw == .shortExtent ? 10 : 50) }

  func frame(at index: Int) -> LayoutRect {
    if flaw == .drifts { drift += 0.001 }
    return LayoutRect(
      x: drift, y: Double(index) * 50, width: flaw == .badFrame ? .nan : 100, height: 50)
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    let end = Int(rect.maxY / 50) + (flaw == .missesTheLastRow ? 0 : 1)
    found.insert(min(count, Int(rect.y / 50))..<min(count, end))
    if flaw == .strayIndex { found.insert(count) }
  }
}

final class CheckerTests: XCTestCase {
  private func kinds(_ faults: [Fault]) -> Set<Fault.Kind> { Set(faults.map(\.kind)) }

  func testTheLayoutCheckerCatchesEachFlawAndPassesASoundLayout() {
    let found = BrokenRows.Flaw.allCases.map {
      kinds(LayoutChecker(rounds: 2, itemCounts: 30...60).faults(in: BrokenRows($0)))
    }
    XCTAssertEqual(
      found, [[], [.gap], [.gap], [.invalidLayout], [.invalidLayout], [.misplacedCell]])
  }

  func testAViewThatKeepsItsFirstModelIsStale() {
    final class Stubborn: ReusableView, HasModel {
      private var first: Int?
      var model: Int {
        get { first ?? 0 }
        set { first = first ?? newValue }
      }
    }
    let (engine, type) = (makeEngine([]), CollectionViewCell<Stubborn, Int>.self)
    engine.set(sections: [
      CollectionSection(id: 0, items: 0..<99, itemID: \.self, cell: type, layout: .list(extent: 50))
    ])
    let checker = ScreenChecker(engine, cell: type) { $0.item }
    XCTAssertEqual(checker.faults(), [])
    engine.scroll(by: 50)
    XCTAssertEqual(
      checker.faults().map(\.description),
      ["The cell at (section 0, item 10) does not show its item."])
  }

  func testAFactoryThatReturnsOneViewSharesIt() {
    let (engine, label) = (makeEngine([]), Label())
    engine.pool.register(LabelCell.self) { label }
    engine.set(sections: [labels(["a", "b"])])
    XCTAssertEqual(kinds(ScreenChecker(engine).faults()), [.sharedCell])
  }

  func testAnItemWithoutACellIsAGap() {
    let engine = makeEngine([])
    engine.onDiagnostic = { _ in }
    engine.set(sections: [
      CollectionSection(id: 0, items: 0..<100_000, itemID: \.self, layout: .list(extent: 250))
    ])
    engine.scroll(to: 1e7)
    XCTAssertEqual(ScreenChecker(engine).faults().map(\.kind), [.gap, .gap])
  }

  func testACellThatIsKeptOrMovedIsCaught() throws {
    let (engine, host) = (makeEngine(), RecordingHost())
    engine.host = host
    let kept = try engine.pool.dequeue(LabelCell.self)
    XCTAssertEqual(kinds(ScreenChecker(engine).faults()), [.unbalancedPool])
    try engine.pool.recycle(kept)
    engine.liveCells[0].frame.y += 1
    XCTAssertEqual(kinds(ScreenChecker(engine).faults()), [.misplacedCell, .hostMismatch])
  }
}
