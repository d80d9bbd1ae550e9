import Cellwheel
import CellwheelTesting
import XCTest

final class HostTests: EngineTestCase {
  private let host = RecordingHost()

  private func makeHosted(_ section: any BaseSection, at offset: Double = 0) -> CollectionEngine {
    let engine = makeEngine(section, at: offset)
    engine.host = host
    host.clear()
    return engine
  }

  private func moves() -> [[Double?]] { host.transitions.map { [$0.oldFrame?.y, $0.newFrame?.y] } }

  func testAScrollTellsOnlyOfWhatLeftAndEntered() {
    let engine = makeHosted(rows(0..<100))
    engine.scroll(by: 50)
    XCTAssertEqual(host.events.map(\.kind), [.detach, .setViewport, .attach, .place])
    XCTAssertEqual(host.corrections, [])
    XCTAssertEqual(moves(), [])
    assertWhole(engine)
  }

  func testTheHostHearsOfCorrections() {
    let engine = makeHosted(notes(repeated(80)))
    engine.scroll(to: at(50))
    engine.scroll(by: -10)
    engine.set(sections: [rows(0..<2, id: "new"), notes(repeated(80))])
    XCTAssertEqual(host.corrections, [30, 100])
  }

  func testAnUpdateGivesEachCellsOldAndNewFrame() {
    let engine = makeHosted(rows(0..<20, layout: .list(extent: 200)))
    engine.set(sections: [rows([50, 2] + (3..<20), layout: .list(extent: 200))])
    XCTAssertEqual(moves(), [[0, nil], [200, nil], [nil, 0], [400, 200], [600, 400]])
  }

  func testANewSizeGivesTransitionsFromTheEnginesOwnOldFrames() {
    var extents = repeated(200, 20)
    let engine = makeHosted(rows(0..<20, layout: .list(extents: { extents[$0] })))
    engine.cell(at: at(1))?.frame.y = -999
    extents[1] = 50
    engine.invalidateSize(at: at(1))
    XCTAssertEqual(moves(), [[0, 0], [200, 200], [400, 250], [600, 450]])
  }

  func testAnExitIsToldWhereItGoesOnceMeasuringIsOver() {
    let engine = makeHosted(rows(0..<100))
    engine.set(sections: [rows(0..<100).header(view: Title.self, model: "a", estimatedExtent: 300)])
    XCTAssertEqual(host.events.filter { $0.kind == .detach }.count, 0)
    host.clear()
    engine.set(sections: [
      rows([-1], id: 1, layout: .list(estimatedExtent: 400)),
      rows(0..<100).header(view: Title.self, model: "a", estimatedExtent: 300),
    ])
    XCTAssertEqual(moves().filter { $0[1]! >= 500 }, [[460, 510]])
  }

  func testTheCellsOfAHostThatIsGoneReturnToThePool() {
    let engine = makeEngine(rows(0..<100))
    var host: RecordingHost? = RecordingHost()
    host?.holdsExitingCells = true
    engine.host = host
    engine.set(sections: [rows(3..<100)])
    host = nil
    engine.scroll(by: 0)
    XCTAssertEqual([engine.liveCells.count, engine.pool.statistics.inUse], [10, 10])
  }

  func testAHeldCellStaysOutOfThePoolUntilItsExitEnds() {
    let engine = makeHosted(rows(0..<100))
    host.holdsExitingCells = true
    let leaving = engine.cell(at: at(3))!
    engine.set(sections: [rows((0..<100).filter { $0 != 3 })])
    XCTAssertEqual(host.attachedCount, 11)
    XCTAssertEqual((leaving as? RowCell)?.model.id, 3)
    engine.finishExit(of: leaving)
    XCTAssertEqual([host.attachedCount, engine.pool.statistics.idle], [10, 1])
    engine.finishExit(of: leaving)
    XCTAssertEqual(takeKinds(), [.cellUnavailable])
  }

  func testCellsAreDetachedWhenTheHostOrTheEngineGoes() {
    var engine: CollectionEngine? = makeHosted(rows(0..<100))
    let other = RecordingHost()
    engine?.host = other
    XCTAssertEqual([host.attachedCount, other.attachedCount], [0, 10])
    engine = nil
    XCTAssertEqual(other.attachedCount, 0)
  }
}
