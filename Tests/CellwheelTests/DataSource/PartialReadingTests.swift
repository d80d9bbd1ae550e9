import Cellwheel
import CellwheelTesting
import XCTest

private final class WatchedSource: Source {
  var asked: Set<Int> = []

  override func numberOfItems(inSection section: Int) -> Int {
    asked.insert(section)
    return super.numberOfItems(inSection: section)
  }

  override func layout(forSection section: Int) -> any SectionLayout {
    asked.insert(section)
    return super.layout(forSection: section)
  }
}

final class PartialReadingTests: EngineTestCase {
  private let source = WatchedSource()

  private func makeEngine() -> CollectionEngine {
    source.ids = (0..<30).map { Array(10 * $0..<10 * $0 + 4) }
    source.layout = .list(estimatedExtent: 50)
    defer { source.asked = [] }
    return makeEngine(source: source, at: 1_000)
  }

  func testOnlyTheEditedSectionsAreAskedAboutAndThePlaceHolds() {
    let engine = makeEngine()
    let shown = engine.shown
    engine.performUpdates {
      source.ids[2].insert(source.ids[20].removeFirst(), at: 0)
      engine.performBatchEdits(reading: .editedSections) {
        $0.moveItem(from: at(0, in: 20), to: at(0, in: 2))
      }
      source.ids[2].append(900)
      engine.performBatchEdits(reading: .editedSections) { $0.insertItems(at: [at(5, in: 2)]) }
    }
    XCTAssertEqual(source.asked, [2, 20])
    XCTAssertEqual(engine.contentOffset, 1_100)
    XCTAssertEqual(engine.shown, shown)
    assertWhole(engine)
  }

  func testSectionsThatOnlyShiftAreNotAskedAbout() {
    let engine = makeEngine()
    source.ids.insert([800], at: 1)
    engine.performBatchEdits(reading: .editedSections) { $0.insertSections([1]) }
    XCTAssertEqual(source.asked, [1])
    XCTAssertEqual([engine.contentOffset, engine.contentSize.height], [1_050, 6_050])
  }

  func testEditsThatDoNotAddUpReloadEverything() {
    let engine = makeEngine()
    source.ids[5] = [7]
    engine.performBatchEdits(reading: .editedSections) { $0.deleteItems(at: [at(0, in: 5)]) }
    XCTAssertEqual(takeKinds(), [.inconsistentData])
    XCTAssertEqual(engine.shown.first, 7)
  }

  func testReconfiguringBindsTheSameCellAndAsksForNoCountOrLayout() {
    let engine = makeEngine()
    let row = engine.row(at: at(1, in: 5))
    source.ids[5][1] = 700
    XCTAssertEqual(
      measurements { engine.reconfigureItems(at: [at(1, in: 5), at(0), at(9)]) }, [700])
    XCTAssertEqual([row?.model.id, row?.resets], [700, engine.row(at: at(2, in: 5))?.resets])
    XCTAssertEqual(source.asked, [])
    XCTAssertEqual(takeKinds(), [.unknownPosition])
  }
}
