import Cellwheel
import CellwheelTesting

extension Workload {
  static var updates: [Workload] {
    messageEdits + [
      Workload(
        name: "resize-row", summary: "One row above the viewport changes size",
        budget: Budget(allocationsPerFrame: 1, views: 21)
      ) { items in { resizeRow(items) } },
      Workload(
        name: "chat",
        summary: "A message arrives in a self-sizing chat of a hundredth of the items",
        budget: Budget(allocationsPerFrame: 120, views: 30), slowness: 100
      ) { items in { growing(from: items / 100, by: 1, anchoring: .end) { sizedRows($0) } } },
      Workload(
        name: "append-page", summary: "Fifty rows are added at the end",
        budget: Budget(allocationsPerFrame: 120, views: 21), slowness: 2_000
      ) { items in { growing(from: items, by: 50, anchoring: .start) { rows($0) } } },
      Workload(
        name: "insert-row", summary: "A row comes or goes among self-sizing rows of a data source",
        budget: Budget(allocationsPerFrame: 120, views: 30), slowness: 100
      ) { items in { editing(RowSource(counts: [items], layout: .list(estimatedExtent: 50))) } },
      Workload(
        name: "edit-among-sections", summary: "A row comes or goes, in sections of ten",
        budget: Budget(allocationsPerFrame: 120, views: 22), slowness: 10_000
      ) { items in { editing(RowSource(counts: Array(repeating: 10, count: max(1, items / 10)))) }
      },
      Workload(
        name: "reconfigure", summary: "One self-sizing row is bound again",
        budget: Budget(allocationsPerFrame: 120, views: 30), slowness: 100
      ) { items in { reconfiguring(items) } },
      Workload(
        name: "append-section", summary: "A section is added after a hundredth as many as items",
        budget: Budget(allocationsPerFrame: 120, views: 21), slowness: 100
      ) { items in { appendingSections(to: items / 100) } },
      Workload(
        name: "edit-one-section", summary: "A row comes or goes, and only its section is read",
        budget: Budget(allocationsPerFrame: 120, views: 22), slowness: 100
      ) { items in
        {
          editing(
            RowSource(counts: Array(repeating: 10, count: max(1, items / 10))),
            reading: .editedSections)
        }
      },
      Workload(
        name: "toggle-folder", summary: "A node of 99 opens or closes in an outline",
        budget: Budget(allocationsPerFrame: 700, views: 21), slowness: 1_000,
        prepare: togglingFolder),
      Workload(
        name: "scroll-and-update",
        summary: "Steady over 1,000 rows, with ten replaced every 100 frames",
        budget: Budget(allocationsPerFrame: 2.5, views: 30, bytesGrown: 8_192)
      ) { _ in scrollAndUpdate },
      diff("diff", "ContentChanges of a tenth of the items, with 2% moved") {
        keep(ContentChanges(from: $0, to: $1))
      },
      diff("diff-5000", "ContentChanges of 5,000 ids, with 2% moved", ids: 5_000) {
        keep(ContentChanges(from: $0, to: $1))
      },
      diff(
        "diff-5000-stdlib", "Baseline: the same by difference(from:)", ids: 5_000,
        baselineOf: "diff-5000"
      ) {
        keep($1.difference(from: $0).inferringMoves())
      },
    ]
  }

  private static func resizeRow(_ items: Int) -> Scene {
    var extra = 0.0
    let row = items / 4
    let engine = makeEngine([
      rows(0..<items, layout: .list(extents: { $0 == row ? 44 + extra : 44 }))
    ])
    engine.scroll(to: engine.contentSize.height / 2)
    return Scene(engine.pool) {
      extra = 100 - extra
      engine.invalidateSize(at: ItemPosition(section: 0, item: row))
    }
  }

  private static func editing(_ source: RowSource, reading: BatchEdits.Reading = .allSections)
    -> Scene
  {
    for _ in 0..<1_000 { source.engine.scroll(by: 800) }
    let position = ItemPosition(section: source.counts.count / 2, item: source.counts[0] / 200)
    var change = -1
    return Scene(source.engine.pool) {
      change = -change
      source.counts[position.section] += change
      source.engine.performBatchEdits(reading: reading) {
        if change > 0 { $0.insertItems(at: [position]) } else { $0.deleteItems(at: [position]) }
      }
    }
  }

  private static func reconfiguring(_ items: Int) -> Scene {
    let source = RowSource(counts: [items], layout: .list(estimatedExtent: 50))
    return Scene(source.engine.pool) {
      source.engine.reconfigureItems(at: CollectionOfOne(ItemPosition(section: 0, item: 0)))
    }
  }

  private static func appendingSections(to count: Int) -> Scene {
    let engine = makeEngine((0...count).map { rows(0..<10, id: $0) })
    return Scene(engine.pool) {
      engine.set(sections: [rows(0..<10, id: engine.numberOfSections)], append: true)
    }
  }

  private static func togglingFolder(_ items: Int) -> () -> Scene {
    var outline = folders(items)
    return {
      let engine = makeEngine([rows(of: outline)])
      return Scene(engine.pool) {
        outline.setExpanded(!outline[0].isExpanded, at: 0, id: { $0 }, children: files(in:))
        engine.set(sections: [rows(of: outline)])
      }
    }
  }

  private static func growing(
    from start: Int, by page: Int, anchoring: Anchoring,
    section: @escaping (Range<Int>) -> CollectionSection<Int>
  ) -> Scene {
    var count = start
    let engine = makeEngine([])
    engine.anchoring = anchoring
    engine.set(sections: [section(0..<count)])
    return Scene(engine.pool) {
      count += page
      engine.set(sections: [section(0..<count)])
    }
  }

  /// What it holds varies a little with the screen. A leak of one object an update exceeds that.
  private static func scrollAndUpdate() -> Scene {
    var frame = 0
    func section() -> CollectionSection<Int> {
      sizedRows(frame / 10..<frame / 10 + 1_000).onAppear { keep($0) }.onDisappear { keep($0) }
    }
    let engine = makeEngine([section()])
    let scrolling = Scene.steady(engine)
    return Scene(engine.pool) {
      frame += 1
      if frame % 100 == 0 { engine.set(sections: [section()]) }
      scrolling.step()
    }
  }

  private static func diff(
    _ name: String, _ summary: String, ids: Int? = nil, baselineOf rival: String? = nil,
    run: @escaping ([Int], [Int]) -> Void
  ) -> Workload {
    Workload(
      name: name, summary: summary,
      budget: rival == nil ? Budget(allocationsPerFrame: 120, views: 0) : nil,
      slowness: 5_000, rival: rival
    ) { items in
      var random = SeededGenerator(seed: 1)
      let old = Array(0..<(ids ?? items / 10))
      var order = old.map(Double.init)
      for _ in 0..<old.count / 50 {
        order[Int.random(in: old.indices, using: &random)] = Double.random(
          in: 0..<Double(old.count), using: &random)
      }
      let new = old.sorted { order[$0] < order[$1] }
      return {
        run(old, new)
        return Scene { run(old, new) }
      }
    }
  }
}
