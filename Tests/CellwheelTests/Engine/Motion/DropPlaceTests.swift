import Cellwheel
import CellwheelTesting
import XCTest

final class DropPlaceTests: EngineTestCase {
  func testAnItemThatIsHeldOnAPlaceInAFlowLandsThere() {
    for alignment in [FlowAlignment.leading, .center, .justified] {
      func layout(_ ids: [Int]) -> any SectionLayout {
        .flow(
          itemSizes: { size(Double(40 + ids[$0] * 37 % 71), 30) }, lineSpacing: 6,
          interitemSpacing: 6, alignment: alignment)
      }
      for from in 0..<12 {
        for to in 0..<12 where to != from {
          var wanted = Array(0..<12)
          wanted.insert(wanted.remove(at: from), at: to)
          let place = makeEngine(rows(wanted, layout: layout(wanted))).frame(at: at(to))!
          let board = Board(Array(0..<12), engine: makeEngine([]), layout: layout)
          board.engine.allowsAnimation = false
          board.engine.carry(at(from), to: place.centre)
          board.engine.endMove()
          XCTAssertEqual(board.engine.sights[from], place, "\(alignment), \(from) to \(to)")
        }
      }
    }
  }

  func testAnUpdateTakesWhatItLocksOutOfTheDrag() {
    for (locked, wanted) in [(0, []), (2, [[at(0), at(1)]])] {
      let engine = makeEngine(rows(0..<9).reorderable())
      var moves: [[ItemPosition]] = []
      engine.onMoveItems = { from, _ in moves.append(from) }
      engine.allowsMultipleSelection = true
      engine.setSelection([at(0), at(1), at(2)])
      engine.carry(at(0), to: point(9, 225))
      engine.set { rows(0..<9).reorderable { $0.id != locked } }
      engine.endMove()
      XCTAssertEqual(moves, wanted)
    }
  }

  func testTheLastChildCanLeaveTheLastNodeByDragOrByKey() {
    let outline = Outline([1, 2], id: { $0 }, children: { $0 == 2 ? [3, 4] : [] }, expanded: [2])
    let engine = makeEngine(
      CollectionSection(id: 0, items: outline, layout: .list(extent: 50)).cell(
        view: Row.self, model: { Item(id: $0.id) }
      ).reorderable())
    var places: [[Int?]] = []
    engine.onMoveItems = {
      let place = outline.destination(ofMoving: $0, to: $1)
      places.append([place.parentID, place.index])
    }
    for y in [185.0, 380] {
      engine.carry(at(3), to: point(160, y))
      engine.endMove()
      engine.settle()
    }
    engine.focus(at: at(3))
    engine.moveFocusedItem(.down)
    XCTAssertEqual(places, [[nil, 2], [nil, 2]])
  }
}
