import CellwheelTesting
import Foundation
import XCTest

@testable import Cellwheel

private struct Note: Identifiable, Equatable, Codable {
  var id: Int
  var version = 0
}

extension CountedTree {
  /// Whether the counts add up, the leaves are level, and each node is at least half full.
  fileprivate func isSound(height: Int, isRoot: Bool = true) -> Bool {
    guard (isRoot ? (isLeaf ? 0 : 2) : 16)...32 ~= width else { return false }
    if isLeaf { return height == 0 && count == elements.count }
    return elements.isEmpty && count == children.map(\.count).reduce(0, +)
      && children.allSatisfy { $0.isSound(height: height - 1, isRoot: false) }
  }
}

final class DiffableArrayTests: XCTestCase {
  private func changes(_ map: IndexMap) -> ContentChanges { ContentChanges(map) }

  func testRandomEditsMatchAnArrayKeepTheTreeSoundAndDiffAlike() {
    for seed in 1...6 as ClosedRange<UInt64> {
      var random = SeededGenerator(seed: seed)
      func pick(_ limit: Int) -> Int { Int.random(in: 0...limit, using: &random) }
      var plain = (0..<[0, 40, 1_500][Int(seed) % 3]).map { Note(id: $0) }
      var (list, next) = (DiffableArray(plain), 10_000)
      for step in 0..<120 {
        let (oldPlain, old) = (plain, list)
        for _ in 0...pick(2) {
          let start = pick(plain.count)
          let range = start..<min(plain.count, start + [0, 1, 40, 1_200][pick(3)])
          let new = (0..<[0, 1, 20, 700][pick(3)]).map { Note(id: next + $0) }
          let (moved, target) = (Array(plain[range]), pick(plain.count - range.count))
          func edit<List: RangeReplaceableCollection & MutableCollection>(_ notes: inout List)
          where List.Index == Int, List.Element == Note {
            switch step % 4 {
            case 0: for index in range.prefix(3) { notes[index].version += 1 }
            case 1:
              notes.removeSubrange(range)
              notes.insert(contentsOf: moved, at: target)
            default: notes.replaceSubrange(range, with: new)
            }
          }
          edit(&plain)
          edit(&list)
          next += new.count
        }
        XCTAssertEqual([Array(list), Array(old)], [plain, oldPlain], "seed \(seed), step \(step)")
        XCTAssert(list.tree.isSound(height: list.tree.height), "seed \(seed), step \(step)")
        XCTAssertEqual(
          changes(TreeMatcher(old: old.tree, new: list.tree).pairs().map(favouring: nil)),
          ContentChanges(from: oldPlain.map(\.id), to: plain.map(\.id)),
          "seed \(seed), step \(step)")
      }
    }
  }

  func testADiffReadsOnlyTheLeavesThatDiffer() {
    let old = DiffableArray((0..<50_000).map { Note(id: $0) })
    var new = old
    new.insert(new.remove(at: 45_000), at: 3)
    let matcher = TreeMatcher(old: old.tree, new: new.tree)
    XCTAssertLessThanOrEqual((matcher.old + matcher.new).map(\.node.count).reduce(0, +), 8 * 32)
    XCTAssertEqual(changes(matcher.pairs().map(favouring: nil)).moved, [.init(from: 45_000, to: 3)])
  }

  func testOneByOneAppendsAndRemovalsLeaveItShallow() {
    var list = DiffableArray<Int>()
    for number in 0..<5_000 { list.append(number) }
    XCTAssert(list.tree.isSound(height: 2))
    while list.count > 20 { list.remove(at: list.count / 3) }
    XCTAssert(list.tree.isSound(height: 0))
  }

  func testItBehavesAsACollectionAndAValue() throws {
    var list: DiffableArray = [3, 1, 2]
    list += 4..<600
    list.removeAll { $0 == 77 }
    XCTAssertEqual(list.filter { $0 > 75 && $0 < 79 }, [76, 78])
    list.removeAll { $0 > 4 }
    list.sort()
    list.reverse()
    list.swapAt(0, 1)
    list[2..<4] = list[0..<2]
    XCTAssertEqual("\(list)", "[3, 4, 3, 4]")
    XCTAssertEqual(Set([list, DiffableArray(list.map { $0 }), []]).count, 2)
    let data = try JSONEncoder().encode(list)
    XCTAssertEqual(String(decoding: data, as: UTF8.self), "[3,4,3,4]")
    XCTAssertEqual(try JSONDecoder().decode(DiffableArray<Int>.self, from: data), list)
  }
}
