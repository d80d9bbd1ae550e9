import Cellwheel
import CellwheelTesting
import XCTest

final class ContentChangesTests: XCTestCase {
  func testOneRotationIsOneMove() {
    let changes = ContentChanges(from: ["a", "b", "c", "d"], to: ["b", "x", "d", "a"])
    XCTAssertEqual(changes.deleted, [2])
    XCTAssertEqual(changes.inserted, [1])
    XCTAssertEqual(changes.moved.map { [$0.from, $0.to] }, [[0, 3]])
    XCTAssertTrue(ContentChanges(from: [1, 1], to: [1, 1]).isEmpty)
  }

  func testRepeatsPairInOrderEvenInASharedEnd() {
    XCTAssertEqual(ContentChanges(from: [1, 2, 3], to: [3, 1, 2, 3]).inserted, [3])
    let long = Array(0..<10_000)
    XCTAssertEqual(ContentChanges(from: long, to: [9_000] + long).inserted, [9_001])
  }

  func testRandomListsAgreeWithAQuadraticModel() {
    for seed in 0..<600 as Range<UInt64> {
      var random = SeededGenerator(seed: seed)
      let alphabet = 0..<(seed % 2 == 0 ? 6 : 400)
      let old = (0..<seed % 25).map { _ in Int.random(in: alphabet, using: &random) }
      var new = old
      for _ in 0..<seed % 7 {
        var id = Int.random(in: alphabet, using: &random)
        if Bool.random(using: &random), let index = new.indices.randomElement(using: &random) {
          id = new.remove(at: index)
          if Bool.random(using: &random) { continue }
        }
        new.insert(id, at: Int.random(in: 0...new.count, using: &random))
      }

      var free = Array(new.indices)
      let partners = old.map { id in free.firstIndex { new[$0] == id }.map { free.remove(at: $0) } }
      let paired = partners.compactMap { $0 }
      var rises: [Int] = []
      for index in paired.indices {
        rises.append(
          1 + ((0..<index).filter { paired[$0] < paired[index] }.map { rises[$0] }.max() ?? 0))
      }

      let changes = ContentChanges(from: old, to: new)
      let moved = Set(changes.moved.map(\.from))
      let steady = old.indices.filter { !moved.contains($0) }.compactMap { partners[$0] }
      XCTAssertEqual(changes.deleted, old.indices.filter { partners[$0] == nil }, "seed \(seed)")
      XCTAssertEqual(changes.inserted, free, "seed \(seed)")
      XCTAssertEqual(changes.moved.count, paired.count - (rises.max() ?? 0), "seed \(seed)")
      XCTAssertTrue(changes.moved.allSatisfy { partners[$0.from] == $0.to }, "seed \(seed)")
      XCTAssertEqual(steady, steady.sorted(), "seed \(seed)")
    }
  }
}
