import Cellwheel
import XCTest

/// What callbacks may rely on.
final class EventOrderTests: EngineTestCase {
  private final class Listener: CollectionDelegate {
    var events: [String] = []
    var onDeselect = {}
    var onSelect: (Int) -> Void = { _ in }

    func didSelect(at position: ItemPosition) { onSelect(position.item) }
    func didDeselect(at position: ItemPosition) { onDeselect() }
    func didHighlight(at position: ItemPosition) { events.append("press \(position.item)") }
    func didUnhighlight(at position: ItemPosition) { events.append("lift \(position.item)") }
    func didAppear(at position: ItemPosition) { events.append("+\(position.item)") }
    func didDisappear(at position: ItemPosition) { events.append("-\(position.item)") }
  }

  private final class Farewell {
    let body: () -> Void
    init(_ body: @escaping () -> Void) { self.body = body }
    deinit { body() }
  }

  private func remove(_ index: Int, from source: Source, in engine: CollectionEngine) {
    source.ids[0].remove(at: index)
    engine.performBatchEdits { $0.deleteItems(at: [at(index)]) }
  }

  func testASelectionIsHeardWhereItsItemIsAfterAnEarlierCallbacksEdit() {
    for (removed, expected) in [(0, [4]), (4, [])] {
      let (source, listener) = (Source(Array(0..<5)), Listener())
      let engine = makeEngine(source: source)
      var heard: [Int] = []
      listener.onDeselect = { [unowned engine] in self.remove(removed, from: source, in: engine) }
      listener.onSelect = { heard.append(source.ids[0][$0]) }
      engine.delegate = listener
      engine.select(at: at(1))
      engine.tap(at: at(4))
      XCTAssertEqual(heard, expected)
    }
  }

  func testEditsFromOneCallbackEndAsTheSameEditsOutsideOne() {
    let results = [false, true].map { isFromCallback in
      let source = Source(Array(0..<60))
      source.layout = .list(extents: { [unowned source] in Double(30 + source.ids[0][$0]) })
      let engine = makeEngine(source: source, at: 600)
      let calls = { [unowned engine] in
        engine.size.width = 300
        self.remove(59, from: source, in: engine)
        engine.scroll(by: 200)
        engine.focus(at: at(22))
        engine.invalidateSize(at: at(58))
        self.remove(58, from: source, in: engine)
        engine.moveFocus(.down)
        engine.select(at: at(57))
        self.remove(2, from: source, in: engine)
      }
      engine.onScroll = { [unowned engine] _ in
        engine.onScroll = nil
        if isFromCallback { calls() }
      }
      engine.scroll(by: 1)
      if !isFromCallback { calls() }
      return "\(engine.contentOffset) \(engine.shown) \(engine.selectedPositions) "
        + "\(engine.focusedPosition!) \(engine.contentSize)"
    }
    XCTAssertEqual(results[0], results[1])
  }

  func testAHighlightEndsThroughADeletionAndEveryKindOfScroll() {
    let endings: [(CollectionEngine) -> Void] = [
      { $0.set(sections: [cards(0, count: 1), rows(0..<50, id: 1)]) },
      { $0.scroll(to: at(40, in: 1)) }, { $0.scroll(section: 0, to: 5) },
      { $0.scroll(to: at(9)) }, { $0.scroll(toSection: 1) }, { $0.focus(at: at(40, in: 1)) },
    ]
    for end in endings {
      let (engine, listener) = (makeEngine(cards(0), rows(0..<50, id: 1)), Listener())
      engine.delegate = listener
      engine.press(at: point(150, 10))
      end(engine)
      XCTAssertEqual(listener.events.filter { $0.contains(" ") }, ["press 1", "lift 1"])
    }
  }

  func testAFormerDelegateHearsEverythingEnd() {
    let (engine, first, second) = (makeEngine(rows(0..<2)), Listener(), Listener())
    engine.delegate = first
    engine.press(at: point(5, 5))
    engine.delegate = second
    engine.delegate = nil
    XCTAssertEqual(first.events, ["+0", "+1", "press 0", "lift 0", "-0", "-1"])
    XCTAssertEqual(second.events.sorted(), first.events.sorted())
  }

  func testAReplacedValuesDeinitMayCallTheEngine() {
    let engine = makeEngine(rows(0..<100))
    func farewell() -> Farewell {
      Farewell { [unowned engine] in
        _ = (engine.onScroll, engine.onDiagnostic, engine.paginators, engine.frame(at: at(0)))
        engine.scroll(by: 10)
      }
    }
    engine.onScroll = { [kept = farewell()] _ in _ = kept }
    engine.onScroll = nil
    engine.onDiagnostic = { [kept = farewell()] _ in _ = kept }
    engine.onDiagnostic = nil
    engine.paginator = Paginator(threshold: 0) { [kept = farewell()] _ in _ = kept }
    engine.paginator = nil
    engine.set(sections: [
      rows(
        0..<100,
        layout: .list(extents: { [kept = farewell()] _ in withExtendedLifetime(kept) { 50 } }))
    ])
    engine.set(sections: [rows(0..<100)])
    XCTAssertEqual(engine.contentOffset, 40)
  }

  func testAnImpressionCountsTheClearAreaAndATallItemCanMakeOne() {
    var seen: [Int] = []
    let engine = makeEngine(
      rows(0..<9, layout: .list(extents: { $0 == 4 ? 2_000 : 50 }))
        .header(view: Title.self, model: "", extent: 60, pinned: true)
        .onBeginImpression { seen.append($0.id) }.onEndImpression { item in
          seen.removeAll { $0 == item.id }
        })
    engine.contentInsets.top = 40
    engine.scroll(to: 60)
    XCTAssertEqual(seen, [2, 3, 4])
  }

  func testADerivedModelIsBoundAgainOnlyWhenItChanges() {
    var title = "a"
    func content() -> [any BaseSection] {
      [
        CollectionSection(id: 0, items: [1], itemID: \.self, layout: .list(extent: 50))
          .cell(view: Title.self) { _ in title }
      ]
    }
    let engine = makeEngine(content())
    let before = Title.binds
    engine.set(sections: content())
    title = "b"
    engine.set(sections: content())
    XCTAssertEqual(Title.binds - before, 1)
    XCTAssertEqual((engine.cell(at: at(0)) as? TitleCell)?.model, "b")
  }
}
