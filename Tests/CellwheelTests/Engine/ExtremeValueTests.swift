import Cellwheel
import CellwheelTesting
import XCTest

/// Extreme numbers in every parameter of motion, decorations, tags, spans and hosts, in seeded mixtures.
final class ExtremeValueTests: XCTestCase {
  private final class View: ReusableView, HasModel {
    var model = 0
  }

  private var random = SeededGenerator(seed: 0)

  private var length: Double {
    let extremes: [Double] = [
      .nan, .infinity, -.infinity, .greatestFiniteMagnitude, -1e300, 1e15, 1e-300,
      .leastNonzeroMagnitude, 0, -1,
    ]
    return Bool.random(using: &random)
      ? extremes.randomElement(using: &random)! : .random(in: 1...300, using: &random)
  }

  private var index: Int { [.min, -1, 0, 0, 1, 1, 2, 3, 40, .max].randomElement(using: &random)! }
  private var point: LayoutPoint { LayoutPoint(x: length, y: length) }
  private var position: ItemPosition { ItemPosition(section: index, item: index) }
  private var insets: LayoutInsets {
    LayoutInsets(top: length, leading: length, bottom: length, trailing: length)
  }

  private func section(_ id: Int) -> any BaseSection {
    let span = index
    let layouts: [any SectionLayout] = [
      .list(extent: 44), .list(estimatedExtent: length),
      .flow(
        estimatedItemSize: LayoutSize(width: length, height: length), lineSpacing: length,
        interitemSpacing: length, alignment: .justified),
      .flow(itemSize: LayoutSize(width: length, height: length), alignment: .center),
      .grid(columns: index, extent: length, spacing: length, spans: { $0 % 2 == 0 ? span : 1 }),
      .carousel(itemSize: LayoutSize(width: length, height: length), spacing: length),
    ]
    if index == 2 {
      return SingleSection(id: id, view: View.self, model: 0, extent: length).insets(insets)
        .pinned()
    }
    return CollectionSection(
      id: id, items: 0..<50, itemID: \.self, view: View.self,
      layout: layouts.randomElement(using: &random)!
    )
    .background(view: View.self, model: 0)
    .separators(view: View.self, model: 0, extent: length, insets: insets)
    .snapping(.center).reorderable().acceptsDrop { $0 % 3 == 0 }
    .swipeActions(.trailing, view: View.self, model: { $0 }, extent: length, onFullSwipe: { _ in })
  }

  private func act(on engine: CollectionEngine, _ bridge: ScrollViewBridge) {
    let carousel = Bool.random(using: &random) ? index : nil
    let places: [KeptPlace] = [
      .point(point), .position(position), .header(index), .item(index), .offset,
    ]
    switch Int.random(in: 0..<27, using: &random) {
    case 0: engine.drag(by: length, inSection: carousel)
    case 1: engine.fling(velocity: length, inSection: carousel)
    case 2, 3: engine.advance(by: Bool.random(using: &random) ? length : 0.1)
    case 4: engine.animateScroll(to: length, inSection: carousel)
    case 5: engine.animateScroll(to: position, alignment: .center, margin: length)
    case 6: engine.scroll(toSection: index, alignment: .end, margin: length)
    case 7: engine.beginMove(at: LayoutPoint(x: length, y: engine.contentOffset + length))
    case 8: engine.updateMove(to: point)
    case 9: engine.endMove()
    case 10: engine.autoscrollMargin = length
    case 11: engine.snapping = [nil, .item, .page, .center].randomElement(using: &random)!
    case 12: engine.extendSelection(to: position)
    case 13:
      engine.focus(at: position, scrolls: false)
      engine.moveFocusedItem(.nextPage)
    case 17: engine.beginSwipe(at: LayoutPoint(x: length, y: engine.contentOffset + length))
    case 18: engine.updateSwipe(by: -length)
    case 19: engine.endSwipe(velocity: length)
    case 20: engine.openSwipeActions(.trailing, at: position)
    case 21: engine.beginBand(at: point, adding: index == 0)
    case 22: engine.updateBand(to: point)
    case 23: engine.turnPage(by: length, selection: .extend)
    case 24: engine.moveTimeout = min(length, 100)
    case 25:
      engine.requestContextMenu(at: point)
      engine.setSelection([position, position, position])
      engine.reconfigureItems(at: [position])
      _ = engine.positions(in: LayoutRect(x: length, y: length, width: length, height: length))
    case 14:
      bridge.scrollViewDidScroll(to: length)
      bridge.engineDidCorrect(by: length)
      XCTAssertFalse(bridge.offset.isNaN || bridge.range.isEmpty)
      bridge.scrollViewDidRest()
    case 15:
      _ = (engine.carousel(at: point), engine.section(atOffset: length), engine.sectionFrame(index))
      _ = (
        engine.itemID(at: position), engine.sectionID(at: index),
        engine.selectedRanges(inSection: index)
      )
    default:
      engine.performUpdates(keeping: places.randomElement(using: &random)!, animated: true) {
        engine.set(sections: (0..<3).map(section))
      }
    }
  }

  /// `CELLWHEEL_EXTREMES` sets the number of seeds.
  func testNothingTrapsAndTheEngineRecovers() {
    for seed
      in 1...(ProcessInfo.processInfo.environment["CELLWHEEL_EXTREMES"].flatMap { UInt64($0) } ?? 30)
    {
      random = SeededGenerator(seed: seed)
      let engine = CollectionEngine(
        size: LayoutSize(width: 300, height: 400), axis: seed % 2 == 0 ? .vertical : .horizontal)
      let bridge = ScrollViewBridge(engine)
      engine.onDiagnostic = { _ in }
      engine.onMoveItems = { _, _ in }
      engine.onDrop = { _, _ in }
      engine.allowsMultipleSelection = true
      engine.layoutDirection = seed % 3 == 0 ? .rightToLeft : .leftToRight
      engine.set(sections: (0..<3).map(section))
      for _ in 0..<40 {
        act(on: engine, bridge)
        let frames = engine.liveCells.map(\.frame) + [engine.visibleRect]
        XCTAssertTrue(frames.allSatisfy { ($0.maxX + $0.maxY).isFinite }, "seed \(seed)")
      }
      engine.cancelMove()
      engine.cancelPress()
      engine.cancelBand()
      engine.closeSwipe()
      for _ in 0..<5 { engine.advance(by: 60) }
      XCTAssertFalse(engine.isAnimating, "seed \(seed)")
      engine.set {
        CollectionSection(
          id: 9, items: 0..<99, itemID: \.self, view: View.self, layout: .list(extent: 100))
      }
      engine.scroll(to: 0)
      XCTAssertEqual(engine.visiblePositions.count, seed % 2 == 0 ? 4 : 3, "seed \(seed)")
      XCTAssertEqual(ScreenChecker(engine).faults(), [], "seed \(seed)")
    }
  }
}
