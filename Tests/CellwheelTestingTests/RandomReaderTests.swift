import Cellwheel
import CellwheelTesting
import XCTest

final class RandomReaderTests: XCTestCase {
  /// Returns a reader of a list that takes moves and now and then gets a new first row.
  private var engine: CollectionEngine!

  private func makeReader(seed: UInt64) -> RandomReader {
    var texts = (0..<60).map(String.init)
    let engine = makeEngine([])
    let show = { [unowned engine] in engine.set(sections: [labels(texts).reorderable()]) }
    show()
    engine.onMove = { from, to in
      texts.insert(texts.remove(at: from.item), at: to.item)
      show()
    }
    self.engine = engine
    let reader = RandomReader(engine, seed: seed)
    reader.add("receive") { random in
      texts.insert("new \(random.next())", at: 0)
      show()
    }
    reader.check = ScreenChecker(engine, view: Label.self) { texts[$0.item] }.faults
    return reader
  }

  func testASoundScreenPassesEveryKindOfStepAndComesToRest() {
    let reader = makeReader(seed: 1)
    XCTAssertEqual(reader.run(steps: 400), [])
    for step in ["receive", "drag", "fling", "press", "move the focus", "resize", "lift", "drop"] {
      XCTAssert(reader.history.contains { $0.hasPrefix(step) }, step)
    }
    XCTAssertEqual(reader.frameCount, reader.history.count)
    XCTAssertFalse(engine.isScrolling || engine.isAnimating)
    XCTAssertNil(engine.liftedPosition)
  }

  func testASeedRepeatsItsRun() {
    let histories = [5, 5, 6 as UInt64].map { seed in
      let reader = makeReader(seed: seed)
      _ = reader.run(steps: 60)
      return reader.history
    }
    XCTAssertEqual(histories[0], histories[1])
    XCTAssertNotEqual(histories[0], histories[2])
  }

  func testTheRunStopsAtTheStepThatBreaksACheckOfTheApps() {
    let reader = makeReader(seed: 2)
    var isBroken = false
    reader.add("break") { _ in isBroken = true }
    reader.check = { isBroken ? [Fault("The badge is wrong.")] : [] }
    XCTAssertEqual(reader.run(steps: 200).map(\.kind), [.custom])
    XCTAssertEqual(reader.history.firstIndex(of: "break"), reader.history.count - 1)
  }

  func testALayoutWhoseRowsShiftWhileTheyScrollLeaps() {
    final class Restless: SectionLayout, PreparedLayout {
      let extent = 50_000.0
      var x = 0.0
      func prepare(in context: LayoutContext) -> any PreparedLayout { self }
      func frame(at index: Int) -> LayoutRect {
        LayoutRect(x: x, y: Double(index) * 50, width: 99, height: 50)
      }
      func collectItems(in rect: LayoutRect, into found: ItemCollector) { found.insert(0..<100) }
    }
    let (engine, layout) = (makeEngine([]), Restless())
    engine.set(sections: [labels((0..<100).map(String.init), layout: layout)])
    engine.onScroll = { [unowned engine] _ in
      layout.x += 30
      for cell in engine.liveCells { cell.frame.x = layout.x }
    }
    let faults = (1...5).flatMap { RandomReader(engine, seed: $0).run(steps: 20) }
    XCTAssert(faults.contains { $0.kind == .leap })
  }
}
