import Cellwheel
import XCTest

final class ReorderingTests: EngineTestCase {
  private var moves: [[ItemPosition]] = []

  private func recording(_ sections: any BaseSection...) -> CollectionEngine {
    let engine = makeEngine(sections)
    moves = []
    engine.onMove = { [unowned self] in moves.append([$0, $1]) }
    return engine
  }

  private func drag(_ engine: CollectionEngine, from source: ItemPosition, to target: ItemPosition)
  {
    let centres = [source, target].map { engine.frame(at: $0)! }.map {
      point($0.x + $0.width / 2, $0.y + $0.height / 2)
    }
    XCTAssertTrue(engine.beginMove(at: centres[0]))
    engine.updateMove(to: centres[1])
  }

  func testADropReportsOneMoveInEveryKindOfLayoutAndAnUnansweredOneGoesBack() {
    let layouts: [any SectionLayout] = [
      .list(extent: 50), .list(estimatedExtent: 30), .grid(columns: 3, extent: 50),
      .flow(itemSize: size(100, 50)), .waterfall(columns: 2, extents: { _ in 50 }),
    ]
    for layout in layouts {
      let engine = recording(rows(0..<30, layout: layout).reorderable())
      drag(engine, from: at(1), to: at(5))
      XCTAssertEqual(engine.row(at: at(1))?.state.contains(.lifted), true)
      engine.endMove()
      engine.settle()
      XCTAssertEqual(moves, [[at(1), at(5)]])
      XCTAssertEqual(engine.row(at: at(1))?.state, [])
      assertWhole(engine)
    }
  }

  func testAnItemGoesToAnotherSectionUnlessTheAppForbidsIt() {
    let engine = recording(rows(0..<3).reorderable { $0.id != 2 }, rows(3..<6, id: 1).reorderable())
    XCTAssertFalse(engine.beginMove(at: point(10, 110)))
    drag(engine, from: at(0), to: at(2, in: 1))
    engine.endMove()
    engine.settle()
    engine.allowsMove = { $0.section == $1.section }
    drag(engine, from: at(0), to: at(2, in: 1))
    engine.endMove()
    XCTAssertEqual(moves.first, [at(0), at(3, in: 1)])
    XCTAssert(moves.dropFirst().allSatisfy { $0[1].section == 0 })
  }

  func testAnUpdateIsFollowedAndADeletionCancels() {
    let engine = recording(rows(1..<9).reorderable())
    drag(engine, from: at(1), to: at(4))
    engine.set(sections: [rows(0..<9).reorderable()])
    XCTAssertEqual(engine.liftedPosition, at(2))
    engine.set(sections: [rows(3..<9).reorderable()])
    XCTAssertNil(engine.liftedPosition)
    engine.endMove()
    engine.settle()
    XCTAssertEqual(moves, [])
    assertWhole(engine)
  }

  func testCellsGoBackWithoutAnimationToo() {
    let engine = recording(rows(0..<9).reorderable())
    engine.allowsAnimation = false
    drag(engine, from: at(1), to: at(4))
    engine.cancelMove()
    assertWhole(engine)
    drag(engine, from: at(8), to: at(4))
    engine.set(sections: [rows(0..<8).reorderable()])
    assertWhole(engine)
  }

  func testTheContentScrollsUnderAFingerNearTheEdge() {
    let engine = recording(rows(0..<1_000).reorderable())
    XCTAssertTrue(engine.beginMove(at: point(10, 25)))
    engine.updateMove(to: point(10, 490))
    for _ in 0..<120 { engine.advance(by: 1 / 60) }
    let underFinger = (engine.contentOffset + 490) / 50
    XCTAssertGreaterThan(engine.contentOffset, 500)
    engine.endMove()
    XCTAssertEqual(Double(moves.first?[1].item ?? 0), underFinger, accuracy: 1.5)
  }

  func testAKeyMovesTheFocusedItemOfADataSource() {
    final class Movable: CollectionDataSource {
      let source = Source(Array(0..<9))
      func numberOfItems(inSection section: Int) -> Int { 9 }
      func layout(forSection section: Int) -> any SectionLayout { source.layout }
      func isReorderable(section: Int) -> Bool { true }
      func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
        try source.cell(at: position, from: pool)
      }
    }
    let movable = Movable()
    let engine = makeEngine(source: movable)
    engine.onMove = { [unowned engine] from, to in
      movable.source.ids[0].insert(movable.source.ids[0].remove(at: from.item), at: to.item)
      engine.performBatchEdits { $0.moveItem(from: from, to: to) }
    }
    engine.focus(at: at(0))
    engine.moveFocusedItem(.down)
    engine.settle()
    XCTAssertEqual(engine.shown.prefix(3), [1, 0, 2])
    XCTAssertEqual(engine.focusedPosition, at(1))
  }
}
