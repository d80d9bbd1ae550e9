import Cellwheel
import CellwheelTesting

extension Workload {
  static var scrolling: [Workload] {
    [
      Workload(
        name: "steady", summary: "Rows of 44, 40 points a frame", budget: Budget(views: 21),
        rival: "floor"
      ) { items in { .steady(makeEngine([rows(0..<items)])) } },
      Workload(name: "no-reuse", summary: "Baseline: steady, with reuse off", rival: "steady") {
        items in { withoutReuse(items) }
      },
      Workload(name: "floor", summary: "Baseline: steady, by the least hand-written recycler") {
        items in { floor(items) }
      },
      Workload(name: "slow", summary: "Rows of 44, 2 points a frame", budget: Budget(views: 21)) {
        items in { .steady(makeEngine([rows(0..<items)]), step: 2) }
      },
      Workload(
        name: "hosted", summary: "Structs as models, with a host", budget: Budget(views: 21),
        prepare: hosted),
      Workload(
        name: "diffable", summary: "Structs in a DiffableArray", budget: Budget(views: 21)
      ) { items in
        let list = DiffableArray(Message.list(count: items))
        return { .steady(makeEngine([messages(list)])) }
      },
      Workload(name: "outline", summary: "The rows of an outline", budget: Budget(views: 21)) {
        items in
        let outline = folders(items)
        return { .steady(makeEngine([rows(of: outline)])) }
      },
      Workload(
        name: "generic", summary: "A section built in unspecialised code",
        budget: Budget(views: 21),
        prepare: generic),
      Workload(
        name: "reading-position", summary: "Steady, reading the position each frame",
        budget: Budget(views: 21)
      ) { items in { readingPosition(items) } },
      Workload(name: "flings", summary: "Flings that slow down", budget: Budget(views: 21)) {
        items in { flings(items) }
      },
      Workload(name: "jumps", summary: "A random offset each frame", budget: Budget(views: 21)) {
        items in { jumps(items) }
      },
      Workload(name: "mixed-cells", summary: "Three kinds of cell", budget: Budget(views: 24)) {
        items in { mixedCells(items) }
      },
      Workload(
        name: "strings", summary: "Long strings as models", budget: Budget(views: 21),
        prepare: strings),
      Workload(name: "data-source", summary: "Steady, by a data source", budget: Budget(views: 21))
      {
        items in { dataSource(items) }
      },
      Workload(
        name: "pool", summary: "One dequeue and recycle, no engine", budget: Budget(views: 1)
      ) {
        _ in barePool
      },
      Workload(name: "sections", summary: "Sections of ten rows", budget: Budget(views: 21)) {
        items in
        { .steady(makeEngine(sections(for: items) { rows(0..<10, id: $0) })) }
      },
      Workload(name: "self-sizing", summary: "Rows measured on the way", budget: Budget(views: 29))
      {
        items in { .steady(makeEngine([sizedRows(0..<items)])) }
      },
      Workload(
        name: "interaction",
        summary: "Steady, with a host, selection, focus, paging and every callback",
        budget: Budget(views: 22)
      ) { items in { interaction(items) } },
    ]
  }

  /// Returns one section for every ten items.
  static func sections(for items: Int, _ section: (Int) -> any BaseSection) -> [any BaseSection] {
    (0..<max(1, items / 10)).map(section)
  }

  private static func withoutReuse(_ items: Int) -> Scene {
    let engine = makeEngine([rows(0..<items)])
    try! engine.pool.setIdleLimit(0, for: ReuseIdentifier(RowCell.self))
    return .steady(engine)
  }

  private static func floor(_ items: Int) -> Scene {
    let (recycler, pacer) = (FloorRecycler(count: items), Pacer())
    return Scene(
      step: { recycler.scroll(by: pacer.step(at: recycler.offset, in: recycler.range)) },
      views: { (recycler.created, recycler.bound - recycler.created) })
  }

  private static func flings(_ items: Int) -> Scene {
    let engine = makeEngine([rows(0..<items)])
    var random = SeededGenerator(seed: 1)
    var fling = ScrollGesture.fling(velocity: 8_000)
    return Scene(engine.pool) {
      if let distance = fling.next() { return engine.scroll(by: distance) }
      fling = .fling(velocity: Double.random(in: -6_000...12_000, using: &random))
    }
  }

  private static func jumps(_ items: Int) -> Scene {
    let engine = makeEngine([rows(0..<items)])
    var random = SeededGenerator(seed: 1)
    return Scene(engine.pool) {
      engine.scroll(to: Double.random(in: engine.contentOffsetRange, using: &random))
    }
  }

  private static func mixedCells(_ items: Int) -> Scene {
    let section = rows(0..<items)
      .cell(view: TextRow.self) { $0 % 7 == 0 ? "Advertisement" : nil }
      .cell(view: Row.self, for: "wide", when: { $0 % 3 == 0 })
    return .steady(makeEngine([section]))
  }

  private static func strings(_ items: Int) -> () -> Scene {
    let texts = (0..<items).map { "A title too long to be stored inline, number \($0)" }
    return {
      .steady(
        makeEngine([
          CollectionSection(
            id: 0, items: texts, itemID: \.self, cell: CollectionViewCell<TextRow, String>.self,
            layout: .list(extent: 44))
        ]))
    }
  }

  private static func dataSource(_ items: Int) -> Scene {
    let source = RowSource(counts: [items])
    return .steady(source.engine, keeping: source)
  }

  private static func hosted(_ items: Int) -> () -> Scene {
    let list = Message.list(count: items)
    return {
      let (engine, host) = (makeEngine([messages(list)]), IdleHost())
      engine.host = host
      return .steady(engine, keeping: host)
    }
  }

  /// Builds its section in code that is not specialised, as a helper in another module would.
  private static func generic(_ items: Int) -> () -> Scene {
    @_optimize(none) @inline(never)
    func section<View: CellView & HasModel>(_ items: [View.Model], _ view: View.Type)
      -> any BaseSection where View.Model: Identifiable
    {
      CollectionSection(id: 0, items: items, view: view, layout: .list(extent: 44))
    }
    let list = Message.list(count: items)
    return { .steady(makeEngine([section(list, MessageRow.self)])) }
  }

  private static func readingPosition(_ items: Int) -> Scene {
    let engine = makeEngine([rows(0..<items)])
    let scrolling = Scene.steady(engine)
    return Scene(engine.pool) {
      scrolling.step()
      withExtendedLifetime(engine.readingPosition) {}
    }
  }

  private static func barePool() -> Scene {
    let pool = ReusePool()
    pool.register(RowCell.self, for: "row")
    return Scene(pool) {
      let cell = try! pool.dequeue(RowCell.self, for: "row")
      cell.model += 1
      try! pool.recycle(cell)
    }
  }

  private static func interaction(_ items: Int) -> Scene {
    final class Listener: CollectionDelegate, CollectionHost {
      var sum: Int = 0
    }
    let listener = Listener()
    let hear: (Int) -> Void = { listener.sum &+= $0 }
    let engine = makeEngine([
      rows(0..<items).onAppear(hear).onDisappear(hear).onBeginImpression(hear)
        .onEndImpression(hear).onPrefetch(hear).onCancelPrefetch(hear)
    ])
    engine.host = listener
    engine.delegate = listener
    engine.onScroll = { hear(Int($0)) }
    engine.paginator = Paginator(threshold: 100) { $0.finish(hasMore: false) }
    engine.select(at: ItemPosition(section: 0, item: min(6_000, items - 1)))
    engine.focus(at: ItemPosition(section: 0, item: 0))
    return .steady(engine, keeping: listener)
  }
}
