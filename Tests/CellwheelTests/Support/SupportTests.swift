import CellwheelTesting
import XCTest

@testable import Cellwheel

final class SupportTests: XCTestCase {
  func testPrefixSumsAgreeWithAddingUp() {
    var random = SeededGenerator(seed: 1)
    for count in [0, 1, 15, 16, 17, 255, 256, 257, 4_096, 4_100] {
      let spacing = Double(count % 2)
      func length() -> Double { max(0, Double(Int.random(in: -3...9, using: &random))) }
      var lengths = (0..<count).map { _ in length() }
      let sums = PrefixSums(lengths, spacing: spacing)
      for _ in 0..<6 {
        let (added, value) = (Int.random(in: 0...20, using: &random), length())
        var starts = [0.0]
        for length in lengths { starts.append(starts.last! + length + spacing) }
        XCTAssertEqual((0...lengths.count).map(sums.start), starts)
        XCTAssertEqual(sums.nextStart, starts.last)
        let offset = Double(Int.random(in: 0...Int(starts.last!) + 5, using: &random))
        XCTAssertEqual(sums.index(covering: offset), starts.lastIndex { $0 <= offset })

        lengths += repeatElement(value, count: added)
        sums.append(value, count: added)
        guard let index = lengths.indices.randomElement(using: &random) else { continue }
        lengths[index] = length()
        sums.setLength(lengths[index], at: index)
      }
    }
  }

  func testAHugeLengthLeavesNoErrorBehind() {
    let sums = PrefixSums(Array(repeating: 0.1, count: 1_000), spacing: 0)
    let before = sums.total
    sums.setLength(1e15, at: 3)
    sums.setLength(0.1, at: 3)
    XCTAssertEqual(sums.total, before)
  }

  func testReachIndexFindsWhatAScanFinds() {
    var random = SeededGenerator(seed: 2)
    for count in 0..<40 {
      let ends = (0..<count).map { _ in Double.random(in: 0..<100, using: &random) }
      let limit = Int.random(in: 0...count + 1, using: &random)
      var found: [Int] = []
      ReachIndex(ends: ends).forEach(below: limit, past: 50) { found.append($0) }
      XCTAssertEqual(found, ends.indices.filter { $0 < limit && ends[$0] > 50 })
    }
  }

  func testRingBufferBehavesLikeAnArray() {
    var random = SeededGenerator(seed: 3)
    let ring = RingBuffer<String>()
    var array: [String] = []
    for step in 0..<600 {
      let index = Int.random(in: 0...array.count, using: &random)
      switch Int.random(in: 0..<8, using: &random) {
      case 0 where !array.isEmpty: XCTAssertEqual(ring.removeFirst(), array.removeFirst())
      case 1 where !array.isEmpty: XCTAssertEqual(ring.removeLast(), array.removeLast())
      case 2 where index < array.count:
        XCTAssertEqual(ring.remove(at: index), array.remove(at: index))
      default:
        ring.insert("an element that lives on the heap \(step)", at: index)
        array.insert("an element that lives on the heap \(step)", at: index)
      }
    }
    XCTAssertEqual((0..<ring.count).map { ring[$0] }, array)
  }

  func testItemCollectorSortsAndMergesRuns() {
    var random = SeededGenerator(seed: 4)
    for _ in 0..<50 {
      let found = ItemCollector()
      var expected: Set<Int> = []
      for _ in 0..<12 {
        let start = Int.random(in: 0..<60, using: &random)
        let run = start..<start + Int.random(in: 0..<8, using: &random)
        found.insert(run)
        expected.formUnion(run)
      }
      XCTAssertEqual((0..<found.runs.count).flatMap { found.runs[$0] }, expected.sorted())
    }
  }
}
