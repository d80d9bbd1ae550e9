import Cellwheel
import CellwheelTesting
import XCTest

private func sizeOf(_ id: Int) -> LayoutSize {
  size(Double(50 + id * 29 % 70), Double(30 + id * 53 % 60))
}

/// A user's own layout: a staircase whose steps are as long as their items.
private struct Stairs: SectionLayout {
  final class Steps: PreparedLayout {
    var frames: [LayoutRect] = []
    var extent: Double { frames.last?.maxY ?? 0 }
    func frame(at index: Int) -> LayoutRect { frames[index] }
    func collectItems(in rect: LayoutRect, into found: ItemCollector) {
      found.insert(frames.indices)
    }
  }

  let ids: [Int]
  var asksWhatStandsWhere = true

  func prepare(in context: LayoutContext) -> any PreparedLayout {
    let steps = Steps()
    for place in 0..<(asksWhatStandsWhere ? context.placeCount : context.itemCount) {
      let item = asksWhatStandsWhere ? context.item(at: place) : place
      let length = item.map { sizeOf(ids[$0]).height } ?? context.visitorSize.height
      steps.frames.append(rect(Double(place % 4) * 20, steps.extent, 100, length))
    }
    return steps
  }
}

final class DropPreviewTests: EngineTestCase {
  private let layouts =
    everyLayout { _ in .zero }.indices.filter { ![10, 14, 15, 16].contains($0) }
    .map { kind in { (ids: [Int]) in everyLayout { sizeOf(ids[$0]) }[kind] } }
    + [{ Stairs(ids: $0) }]

  /// Drops the lifted item, and returns the other rows that this moves.
  private func movedByDrop(in engine: CollectionEngine) -> [Int] {
    let (lifted, before) = (engine.row(at: engine.liftedPosition!)!.model.id, engine.sights)
    engine.endMove()
    engine.settle()
    let after = engine.sights
    return before.keys.filter { $0 != lifted && after[$0] != before[$0] }.sorted()
  }

  func testADropMovesOnlyTheLiftedCellInEveryLayoutAndDirection() {
    for (kind, layout) in layouts.enumerated() {
      for way in 0..<4 {
        let engine = makeEngine(
          [], viewport: size(400, 400), axis: way < 2 ? .vertical : .horizontal)
        engine.layoutDirection = way % 2 == 0 ? .leftToRight : .rightToLeft
        let board = Board(
          Array(0..<120), engine: engine, usesSource: (kind + way) % 2 == 0, layout: layout)
        engine.scroll(to: at(30))
        let inner = engine.visiblePositions.filter {
          engine.visibleRect.contains(engine.frame(at: $0)!.centre)
        }
        for (from, to) in [(inner[1], inner[inner.count - 2]), (inner[inner.count / 2], inner[0])] {
          engine.carry(from, to: engine.frame(at: to)!.centre)
          XCTAssertEqual(movedByDrop(in: engine), [], "layout \(kind), way \(way)")
        }
        XCTAssertNotEqual(board.ids[0], Array(0..<120), "layout \(kind), way \(way)")
        assertWhole(engine)
      }
    }
  }

  func testThePreviewHoldsInAnotherSectionAlsoIfThatIsEmpty() {
    for (kind, layout) in layouts.enumerated() {
      for others in [[], [20], Array(20..<24)] {
        let engine = makeEngine([], viewport: size(320, 1_500))
        let board = Board(others, Array(0..<9), engine: engine, layout: layout)
        let alone = layout([5]).prepare(in: LayoutContext(itemCount: 1, size: engine.size))
        engine.carry(at(5, in: 1), to: point(alone.frame(at: 0).centre.x, -20))
        XCTAssertEqual(movedByDrop(in: engine), [], "layout \(kind), \(others)")
        XCTAssertEqual(board.ids[0].sorted(), [5] + others, "layout \(kind)")
      }
    }
  }

  func testALayoutThatDoesNotAskWhatStandsWhereStillOpensAGap() {
    let engine = makeEngine([], viewport: size(320, 900))
    let board = Board([0, 1, 2], [3, 4, 5], engine: engine) {
      Stairs(ids: $0, asksWhatStandsWhere: false)
    }
    engine.carry(at(0), to: engine.frame(at: at(1, in: 1))!.centre)
    let frames = (0..<6).map { engine.frame(at: at($0 % 3, in: $0 / 3))! }.sorted { $0.y < $1.y }
    XCTAssertEqual(frames.dropFirst().map(\.y), frames.dropLast().map(\.maxY))
    engine.endMove()
    XCTAssertEqual(board.ids.map(\.count), [2, 4])
  }

  func testSeparatorsAndSectionEndsAreThoseOfTheDrop() {
    let list = rows(0..<4, layout: .list(extents: { $0 == 0 ? 80 : 40 }))
    let engine = makeEngine(list.separators(view: Title.self, model: "", extent: 2).reorderable())
    engine.onMove = { _, _ in }
    engine.carry(at(0), to: point(9, 170))
    XCTAssertEqual(engine.frames(of: .separator).map(\.maxY).sorted(), [40, 80, 120])
    XCTAssertEqual((0..<4).map { engine.cell(at: at($0))?.sectionEnds }, [.last, .first, [], []])
  }

  func testTheFingerStaysInsideACellThatShrinks() {
    let engine = makeEngine(
      rows(0..<30, layout: .list(extents: { $0 == 1 ? 400 : 40 })).reorderable())
    engine.onMove = { _, _ in }
    XCTAssert(engine.beginMove(at: point(5, 420)))
    engine.set(sections: [rows(0..<30, layout: .list(extent: 40)).reorderable()])
    engine.settle()
    XCTAssertEqual(engine.cell(at: at(1))?.frame.contains(point(5, 420)), true)
  }

  func testAKeySkipsForbiddenPlacesAndStopsAtTheLastAllowed() {
    let engine = makeEngine([])
    let board = Board(Array(0..<7), engine: engine) { _ in .list(extent: 50) }
    engine.allowsMove = { $1.item == 4 }
    engine.focus(at: at(1))
    for _ in 0..<2 { engine.moveFocusedItem(.down) }
    XCTAssertEqual(board.ids, [[0, 2, 3, 4, 1, 5, 6]])
  }

  func testACancelledItemStartsBackFromTheFingerAndLosesItsHeight() throws {
    let engine = makeEngine([])
    let board = Board(Array(0..<200), engine: engine) { _ in .list(extent: 50) }
    engine.carry(at(3), to: point(5, 300))
    engine.scroll(by: 900)
    let (cell, before) = try (XCTUnwrap(engine.cell(at: at(3))), engine.sights[3])
    let raised = cell.zIndex
    engine.cancelMove()
    XCTAssertEqual(engine.sights[3], try XCTUnwrap(before))
    XCTAssertEqual(engine.faultsUntilRest(), [])
    engine.scroll(to: 0)
    XCTAssert(engine.liveCells.allSatisfy { $0.zIndex < raised })
    XCTAssertEqual(board.ids[0], Array(0..<200))
  }

  func testAnItemThatLosesItsCellIsPutBack() {
    let changes: [(CollectionEngine) -> Void] = [
      { $0.size = .zero },
      {
        $0.set(sections: [rows(0..<9, layout: .list(extents: { $0 == 2 ? 0 : 50 })).reorderable()])
      },
    ]
    for change in changes {
      let engine = makeEngine(rows(0..<9).reorderable())
      engine.onMove = { _, _ in XCTFail("It was dropped.") }
      engine.carry(at(2), to: point(5, 260))
      change(engine)
      XCTAssertNil(engine.liftedPosition)
      engine.endMove()
      XCTAssertEqual(engine.faultsUntilRest(), [])
    }
  }

  func testMirroredContentThatGrowsDuringADragStaysStill() {
    let engine = makeEngine([], viewport: size(600, 80), axis: .horizontal)
    engine.layoutDirection = .rightToLeft
    engine.set(sections: [rows(0..<40).reorderable()])
    engine.onMove = { _, _ in }
    engine.carry(at(2), to: engine.frame(at: at(6))!.centre)
    let before = engine.sights
    engine.set(sections: [rows(0..<90).reorderable()])
    XCTAssertEqual(engine.sights, before)
  }
}
