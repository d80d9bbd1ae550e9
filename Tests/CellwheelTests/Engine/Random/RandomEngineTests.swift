import Cellwheel
import CellwheelTesting
import Foundation
import XCTest

/// Set CELLWHEEL_SEEDS to a range such as 1-4000 for a longer run, or to one seed to replay it.
final class RandomEngineTests: XCTestCase {
  private static let steps = 250

  func testRandomUseKeepsTheScreenTrueToAPlainModel() {
    let bounds = (ProcessInfo.processInfo.environment["CELLWHEEL_SEEDS"] ?? "1-12")
      .split(separator: "-").compactMap { UInt64($0) }
    var tally = PlaceOracle.Tally()
    var (frames, excused, drops, excusedDrops) = (0, 0, 0, 0)
    for seed in bounds.first!...bounds.last! {
      let monkey = Monkey(seed: seed)
      let checker = ScreenChecker(monkey.engine, cell: World.Cell.self) { monkey.world[$0] }
      var (oracle, before) = (PlaceOracle(), Snapshot(monkey))
      for step in 0..<Self.steps {
        let promise = monkey.step()
        let after = Snapshot(monkey)
        let problems =
          Audit(monkey: monkey, after: after).problems + checker.faults().map(\.description)
          + oracle.problems(
            keeping: promise, from: before, to: after, monkey: monkey, tally: &tally)
        XCTAssertEqual(problems.first, nil, "seed \(seed), step \(step), \(promise)")
        if !problems.isEmpty { break }
        monkey.recording.clear()
        before = after
      }
      (frames, drops) = (frames + monkey.reader.frameCount, drops + monkey.checkedDrops)
      excused += monkey.reader.excusedFrameCount
      excusedDrops += monkey.excusedDrops
    }
    print(
      "\(frames) frames in motion, \(excused) excused by a measurement.",
      "\(drops) drops compared, and \(excusedDrops) excused by a size that was not known yet.",
      tally)
    // A single seed that is replayed is too small a sample.
    guard bounds.last! - bounds.first! >= 10 else { return }
    XCTAssertGreaterThanOrEqual(tally.share, 0.75)
    XCTAssertLessThan(excused, frames / 10)
  }
}
