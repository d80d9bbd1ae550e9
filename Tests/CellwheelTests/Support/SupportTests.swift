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

  func testAConversionHoldsToItsLimit() {
    let values = [1e300, Double(Int.max), .infinity, 5.9, -1, .nan]
    XCTAssertEqual(values.map { $0.truncated(atMost: .max) }, [.max, .max, .max, 5, 0, 0])
    XCTAssertEqual(3e9.truncated(atMost: 7), 7)
  }

  func testPositionSetBehavesLikeASet() {
    var random = SeededGenerator(seed: 5)
    let sets = [PositionSet(), PositionSet()]
    var plain: [Set<ItemPosition>] = [[], []]
    for step in 0..<600 {
      let (section, start) = (
        Int.random(in: 0..<3, using: &random), Int.random(in: 0..<30, using: &random)
      )
      let items = start..<start + Int.random(in: 0..<9, using: &random)
      if Bool.random(using: &random) {
        sets[step % 2].insert(items, in: section)
        plain[step % 2].formUnion(items.map { at($0, in: section) })
      } else {
        sets[step % 2].remove(items, in: section)
        plain[step % 2].subtract(items.map { at($0, in: section) })
      }
      var search = PositionSet.Search()
      XCTAssertEqual(sets.map(\.positions), plain.map { $0.sorted() })
      XCTAssertEqual(
        sets[0].firstPosition(notIn: sets[1], after: &search), plain[0].subtracting(plain[1]).min())
      XCTAssertEqual(
        sets[0].contains(at(start, in: section)), plain[0].contains(at(start, in: section)))
    }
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
