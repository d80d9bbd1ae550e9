import Cellwheel
import CellwheelTesting
import XCTest

final class KeyboardTests: EngineTestCase {
  private func selected(_ engine: CollectionEngine) -> [Int] {
    engine.selectedPositions.map(\.item)
  }

  func testMovesFollowExtendOrKeepTheSelectionAndPassOverRowsThatRefuse() {
    let engine = makeEngine(rows(0..<20).focusable { $0.id != 3 })
    engine.allowsMultipleSelection = true
    let effects: [SelectionEffect] = [.follow, .follow, .extend, .extend, .keep, .follow]
    let selections = effects.map {
      engine.moveFocus(.down, selection: $0)
      return selected(engine)
    }
    XCTAssertEqual(selections, [[0], [1], [1, 2], [1, 2, 3, 4], [1, 2, 3, 4], [6]])
  }

  func testARunOfMovesKeepsItsColumnThroughAWideItem() {
    let engine = makeEngine(rows(0..<9, layout: .grid(columns: 3, extent: 50) { $0 == 3 ? 3 : 1 }))
    engine.focus(at: at(2))
    for _ in 0..<2 { engine.moveFocus(.down) }
    XCTAssertEqual(engine.focusedPosition, at(6))
  }

  func testAPageKeepsTheFocusWhereItIsOnScreen() {
    let engine = makeEngine(rows(0..<100))
    engine.focus(at: at(2))
    engine.turnPage(by: 450, selection: .follow)
    XCTAssertEqual([engine.contentOffset, engine.screenY(engine.focusedPosition!)], [450, 100])
    XCTAssertEqual(selected(engine), [11])
  }

  func testActivatingAndSettingTheSelectionEachSpeakOnce() {
    var (opened, changes) = ([Int](), 0)
    let engine = makeEngine(rows(0..<20).onActivate { opened.append($0.id) })
    engine.allowsMultipleSelection = true
    engine.onSelectionChange = { changes += 1 }
    engine.setSelection([at(5), at(1), at(99), at(2)])
    engine.activate(at: at(7))
    XCTAssertEqual([selected(engine), opened, [changes]], [[1, 2, 5], [7], [1]])
    XCTAssertEqual(takeKinds(), [.unknownPosition])
  }

  func testTypingIgnoresCaseWrapsAndGoesOnWithOneLetter() {
    let names = ["Éclair", "apple", "Apricot", "banana", "avocado"]
    let engine = makeEngine(rows(names.indices).searchText { names[$0.id] })
    let found = ["a", "a", "APR", "a", "a", "é", "zz"].map {
      engine.focusItem(withPrefix: $0) ? engine.focusedPosition?.item : nil
    }
    XCTAssertEqual(found, [1, 2, 2, 4, 1, 0, nil])
    XCTAssertEqual(selected(engine), [0])
  }

  func testLettersCollectForASecondAndARepeatedOneCycles() {
    let names = ["ant", "bat", "bee", "bison", "eel"]
    let engine = makeEngine(rows(names.indices).searchText { names[$0.id] })
    let typeAhead = TypeAhead(engine)
    let keys: [(Character, Double)] = [
      ("b", 0), ("e", 0.5), ("e", 2), ("b", 4), ("b", 4.1), ("b", 4.2),
    ]
    let found = keys.map {
      typeAhead.type($0, at: $1) ? engine.focusedPosition?.item : nil
    }
    XCTAssertEqual(found, [1, 2, 4, 1, 2, 3])
    XCTAssertFalse(TypeAhead(makeEngine(rows(0..<9))).type("b", at: 9))
  }

  func testArrowsOpenEnterLeaveAndCloseNodesInEitherReadingDirection() {
    for (direction, inward, outward) in [
      (ReadingDirection.leftToRight, FocusDirection.right, FocusDirection.left),
      (.rightToLeft, .left, .right),
    ] {
      let tree = Tree(in: makeEngine([]), expanded: [])
      tree.engine.layoutDirection = direction
      tree.engine.focus(at: at(0))
      let steps = [inward, inward, outward, outward].map {
        tree.engine.moveFocus($0)
        return [tree.outline.count, tree.engine.focusedPosition!.item]
      }
      XCTAssertEqual(steps, [[6, 0], [6, 1], [6, 0], [3, 0]])
    }
  }

  func testANodeThatClosesOverTheFocusTakesIt() {
    let tree = Tree(in: makeEngine([]), expanded: [1, 3])
    tree.engine.focus(at: at(3))
    tree.setExpanded(false, 1)
    XCTAssertEqual(tree.engine.row(at: at(0))?.state, .focused)
  }
}
