import CellwheelTesting
import XCTest

@testable import Cellwheel

final class ItemExtentsTests: XCTestCase {
  private func extents(
    _ count: Int, estimate: Double, after old: ItemExtents? = nil, runs: [IndexMap.Run] = []
  ) -> ItemExtents {
    let context = LayoutContext(itemCount: count, size: size(100, 100))
    context.history = old.map {
      LayoutContext.History(
        layout: ListLayout.list(extent: 1).prepare(in: context),
        map: IndexMap(oldCount: $0.count, newCount: count, runs: runs),
        hasChanged: { _, _ in false }, holdsStart: false)
    }
    return ItemExtents(estimate: estimate, spacing: Double(count % 2), carrying: old, in: context)
  }

  private func assertEqual(_ extents: ItemExtents, _ plain: [Double?], line: UInt = #line) {
    var starts = [0.0]
    for length in plain {
      starts.append(starts.last! + (length ?? extents.estimate) + Double(plain.count % 2))
    }
    XCTAssertEqual(plain.indices.map(extents.measurement), plain, line: line)
    XCTAssertEqual(starts.indices.reversed().map(extents.start), starts.reversed(), line: line)
    XCTAssertEqual(extents.total, max(0, starts.last! - Double(plain.count % 2)), line: line)
    for offset in stride(from: 0, through: starts.last! + 9, by: max(1, starts.last! / 23)) {
      XCTAssertEqual(
        extents.index(covering: offset), starts.lastIndex { $0 <= offset }, line: line)
    }
  }

  func testRandomEditsAgreeWithAPlainArrayAndLeaveTheOldVersionAlone() {
    var random = SeededGenerator(seed: 1)
    func pick(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &random) }
    for start in [0, 1, 33, 3_000] {
      var plain = [Double?](repeating: nil, count: start)
      var current = extents(start, estimate: 7)
      for _ in 0..<40 {
        let first = pick(0...plain.count)
        for index in first..<min(plain.count, first + pick(0...400)) where pick(0...9) > 0 {
          plain[index] = Double(pick(0...9))
          current.setMeasurement(plain[index]!, at: index)
        }
        // The list is cut in three; the middle is dropped or moved, and a gap is opened.
        let cut = pick(0...plain.count)
        let (end, gap) = (pick(cut...min(plain.count, cut + 50)), pick(0...60))
        let moved = pick(0...1) == 0 ? end - cut : 0
        let next =
          plain[cut..<cut + moved] + plain[..<cut] + repeatElement(nil, count: gap) + plain[end...]
        let runs = [
          IndexMap.Run(old: cut, new: 0, count: moved, isMoved: true),
          IndexMap.Run(old: 0, new: moved, count: cut),
          IndexMap.Run(old: end, new: moved + cut + gap, count: plain.count - end),
        ]
        let (old, oldPlain) = (current, plain)
        current = extents(next.count, estimate: Double(pick(1...9)), after: old, runs: runs)
        plain = Array(next)
        if let index = plain.indices.randomElement(using: &random) {
          plain[index] = 11
          current.setMeasurement(11, at: index)
        }
        assertEqual(current, plain)
        assertEqual(old, oldPlain)
      }
    }
  }

  func testBadLengthsAndIndexesAreHarmless() {
    let extents = extents(4, estimate: 10)
    XCTAssertEqual([-1, 4, .max].map { extents.setMeasurement(5, at: $0) }, [nil, nil, nil])
    extents.setMeasurement(.nan, at: 1)
    XCTAssertEqual([extents.total, extents[1], extents[9], extents.start(of: -3)], [30, 0, 10, 0])
    extents.invalidate(at: 1)
    XCTAssertEqual(extents.total, 40)
  }

  func testItemsBeyondTheLimitKeepTheEstimate() {
    let extents = extents(1_000_000_000, estimate: 2)
    extents.setMeasurement(12, at: 0)
    XCTAssertNil(extents.setMeasurement(12, at: 900_000_000))
    XCTAssertEqual(extents.start(of: 900_000_000), 1_800_000_010)
    XCTAssertEqual(extents.index(covering: 1_800_000_011), 900_000_000)
  }
}
