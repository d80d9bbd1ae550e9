import Cellwheel
import CellwheelTesting
import XCTest

final class SwipeTests: EngineTestCase {
  private var swiped: [Int] = []

  private func mails(_ ids: some RandomAccessCollection<Int>, title: String? = "Delete")
    -> CollectionSection<Item>
  {
    rows(ids)
      .swipeActions(
        .trailing, view: Title.self, model: { item in title.map { "\($0) \(item.id)" } },
        extent: 120, onFullSwipe: { [unowned self] in swiped.append($0.id) }
      )
      .swipeActions(.leading, view: Title.self, model: { $0.id == 1 ? "Archive" : nil }, extent: 80)
  }

  private func swipe(
    _ item: Int, in engine: CollectionEngine, by distance: Double, velocity: Double = 0
  ) {
    XCTAssert(engine.beginSwipe(at: engine.frame(at: at(item))!.centre))
    engine.updateSwipe(by: distance)
    engine.endSwipe(velocity: velocity)
    XCTAssertEqual(engine.faultsUntilRest(), [])
  }

  private func titles(in engine: CollectionEngine) -> [String] {
    engine.liveCells.compactMap { ($0.view as? Title)?.model }
  }

  func testTheActionsStayOpaqueWhenAnAnimatedUpdateGivesTheirRowAnotherCell() throws {
    let engine = makeEngine(mails(0..<50))
    swipe(2, in: engine, by: -100)
    let actions = try XCTUnwrap(engine.liveCells.first { $0.role == .swipeActions })
    engine.pool.register(RowCell.self, for: "other")
    engine.performUpdates(animated: true) {
      engine.set(sections: [mails(0..<50).cell(view: Row.self, for: "other", when: { $0.id == 2 })])
    }
    XCTAssertEqual([engine.cell(at: at(2))?.opacity, actions.opacity], [0, 1])
  }

  func testARowThatIsSlidingOutOfViewCanBeSwipedAllTheWayAndKeepsItsCell() throws {
    let engine = makeEngine(mails(0..<50))
    let cell = try XCTUnwrap(engine.cell(at: at(2)))
    let width = engine.size.width
    let below = Int(1.5 * engine.size.height / cell.frame.height)
    engine.performUpdates(animated: true) {
      engine.set(sections: [mails([0, 1] + (3..<below) + [2] + (below..<50))])
    }
    engine.advance(by: 0.04)
    XCTAssert(engine.beginSwipe(at: cell.frame.centre))
    engine.updateSwipe(by: -width)
    XCTAssertEqual(engine.position(of: cell), at(below - 1))
    XCTAssertEqual(cell.frame.x, -width)
    XCTAssertEqual(titles(in: engine), ["Delete 2"])
  }

  func testAnOpenFocusedRowThatIsSentFarAwayLeavesFromWhereItShows() throws {
    let engine = makeEngine(mails(0..<500))
    engine.focus(at: at(2))
    swipe(2, in: engine, by: -100)
    let cell = try XCTUnwrap(engine.cell(at: at(2)))
    let before = cell.frame
    engine.performUpdates(animated: true) {
      engine.set(sections: [mails([0, 1] + (3..<500) + [2])])
    }
    XCTAssertEqual(cell.frame, before)
    XCTAssertEqual(engine.faultsUntilRest(), [])
    XCTAssertNil(engine.swipedPosition)
  }

  func testWhereARowRestsDependsOnItsSideItsDistanceAndItsSpeed() {
    let cases: [(item: Int, distance: Double, velocity: Double, rest: Double)] = [
      (2, -59, 0, 0), (2, -61, 0, -120), (2, -9, -300, -120), (2, -250, 300, 0), (2, 90, 900, 0),
      (1, 41, 0, 80), (1, 300, 0, 80),
    ]
    for (item, distance, velocity, rest) in cases {
      for sign in [1.0, -1] {
        let engine = makeEngine(mails(0..<50))
        engine.layoutDirection = sign > 0 ? .leftToRight : .rightToLeft
        swipe(item, in: engine, by: sign * distance, velocity: sign * velocity)
        XCTAssertEqual(engine.sights[item]?.x, sign * rest, "\(distance) at \(velocity)")
        XCTAssertEqual(engine.frames(of: .swipeActions).map(\.width), rest == 0 ? [] : [abs(rest)])
      }
    }
    XCTAssertEqual(swiped, [])
  }

  func testAFullSwipeCallsOnceAndClosesARowThatStays() {
    let engine = makeEngine(mails(0..<50))
    swipe(2, in: engine, by: -193)
    engine.endSwipe(velocity: -900)
    XCTAssertEqual(swiped, [2])
    XCTAssertEqual(engine.sights[2]?.x, 0)
  }

  func testInAHorizontalEngineTheTrailingSideIsTheBottom() {
    let engine = makeEngine(mails(0..<50), axis: .horizontal)
    swipe(2, in: engine, by: -100)
    XCTAssertEqual(engine.frames(of: .swipeActions), [rect(100, 380, 50, 120)])
  }

  func testTheActionsFollowTheirItemAndItsModelAndEndWithEither() {
    let engine = makeEngine(mails(0..<50))
    swipe(2, in: engine, by: -100)
    engine.performUpdates(animated: true) { engine.set { mails(1..<50, title: "Remove") } }
    engine.advance(by: 0.1)
    XCTAssertEqual(engine.frames(of: .swipeActions).first?.y, engine.sights[2]?.y)
    XCTAssertEqual(titles(in: engine), ["Remove 2"])
    for next in [mails(1..<50, title: nil), mails(3..<50)] {
      engine.set { next }
      engine.settle()
      XCTAssertEqual(titles(in: engine), [])
      XCTAssert(engine.sights.values.allSatisfy { $0.x == 0 } && engine.swipedPosition == nil)
      engine.set { mails(1..<50) }
      XCTAssert(engine.openSwipeActions(.trailing, at: at(1)))
    }
  }

  func testAnotherSwipeAScrollOrATouchElsewhereSlidesItShut() {
    let closers: [(CollectionEngine) -> Void] = [
      { $0.beginSwipe(at: point(9, 325)) }, { $0.scroll(by: 1) }, { $0.drag(by: 1) },
      { $0.tap(at: point(9, 325)) }, { $0.tap(at: point(9, 125)) },
    ]
    for close in closers {
      let engine = makeEngine(mails(0..<50))
      swipe(2, in: engine, by: -100)
      engine.tap(at: point(300, 125))
      XCTAssertEqual(engine.swipedPosition, at(2))
      close(engine)
      XCTAssertEqual(engine.sights[2]?.x, -120)
      XCTAssertEqual(engine.faultsUntilRest(), [])
      XCTAssertEqual([engine.sights[2]?.x, Double(engine.selectionCount)], [0, 0])
    }
  }

  func testACallOpensARowThatIsOutOfViewAndWithoutAnimationAtOnce() {
    let engine = makeEngine(mails(0..<50))
    engine.allowsAnimation = false
    XCTAssertFalse(engine.openSwipeActions(.leading, at: at(30)))
    XCTAssert(engine.openSwipeActions(.trailing, at: at(30)))
    XCTAssertEqual(engine.sights[30], rect(-120, 450, 320, 50))
    XCTAssertFalse(engine.isAnimating)
  }

  func testADataSourceGivesActionsAndItsDelegateHearsAFullSwipe() {
    final class Mailbox: CollectionDataSource, CollectionDelegate {
      var heard: [ItemPosition] = []
      func numberOfItems(inSection section: Int) -> Int { 20 }
      func layout(forSection section: Int) -> any SectionLayout { .list(extent: 50) }
      func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
        try pool.dequeue(RowCell.self, for: "row")
      }
      func swipeActions(_ side: SwipeSide, at position: ItemPosition) -> SwipeActionsLayout? {
        side == .leading ? SwipeActionsLayout(extent: 60, allowsFullSwipe: true) : nil
      }
      func swipeActionsCell(_ side: SwipeSide, at position: ItemPosition, from pool: ReusePool)
        throws -> ReusableCell
      {
        try cell(at: position, from: pool)
      }
      func didFullSwipe(_ side: SwipeSide, at position: ItemPosition) { heard.append(position) }
    }
    let mailbox = Mailbox()
    let engine = makeEngine(source: mailbox)
    engine.delegate = mailbox
    swipe(3, in: engine, by: 40)
    XCTAssertEqual(engine.frames(of: .swipeActions), [rect(0, 150, 60, 50)])
    swipe(3, in: engine, by: 150)
    XCTAssertEqual(mailbox.heard, [at(3)])
  }

  func testUncoveringWideActionsIsNoFullSwipe() {
    for (extent, distance, fires) in [(225.0, 225.0, false), (225, 318, true), (400, 400, false)] {
      swiped = []
      let engine = makeEngine(
        rows(0..<20).swipeActions(.leading, view: Title.self, model: { _ in "" }, extent: extent) {
          [unowned self] in swiped.append($0.id)
        })
      swipe(2, in: engine, by: distance)
      XCTAssertEqual(swiped, fires ? [2] : [])
    }
  }

  func testOneDragKeepsToItsSide() {
    let engine = makeEngine(mails(0..<50))
    engine.beginSwipe(at: point(160, 75))
    engine.updateSwipe(by: 30)
    engine.updateSwipe(by: -300)
    XCTAssertEqual(engine.sights[1]?.x, 0)
    engine.endSwipe()
    XCTAssertEqual(swiped, [])
  }

  func testASwipedCellIsDrawnAndHitOnlyInItsOwnPlace() {
    let engine = makeEngine(
      rows(0..<20, layout: .grid(columns: 2, extent: 50)).swipeActions(
        .trailing, view: Title.self, model: { _ in "" }, extent: 60))
    swipe(3, in: engine, by: -60)
    XCTAssertEqual(engine.cell(at: at(3))?.clip, rect(160, 50, 100, 50))
    XCTAssertEqual(engine.position(at: point(130, 75)), at(2))
    engine.closeSwipe()
    engine.settle()
    XCTAssertNil(engine.cell(at: at(3))?.clip)
  }

  func testAFullySwipedRowWaitsAsideForTheMoveTimeout() {
    let engine = makeEngine(mails(0..<50))
    engine.moveTimeout = 1
    engine.beginSwipe(at: point(300, 125))
    engine.updateSwipe(by: -260)
    engine.endSwipe()
    engine.advance(by: 0.9)
    XCTAssertEqual(engine.cell(at: at(2))?.frame.x, -320)
    XCTAssertEqual(engine.faultsUntilRest(), [])
    XCTAssertEqual(engine.sights[2]?.x, 0)
  }
}
