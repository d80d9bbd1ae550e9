/// The cells that are out of the pool: how one enters, follows its element, and leaves.
final class LiveCells {
  /// The items that are live because they are in view.
  let items: CellWindow = CellWindow()
  /// What may be anywhere: headers, footers, decorations, banners, and an item held out of view.
  let floating: CellWindow = CellWindow()
  /// Whether some entry may have pending work.
  private(set) var hasPendingWork: Bool = false
  /// Whether anything but a scroll or a measurement has happened since the frames were read.
  private(set) var areAllFramesStale: Bool = false
  /// The first item that a measurement or a carousel's scroll may have moved since.
  private var firstStale: ElementID?
  /// Where pinned headers were held when their frames were last read.
  private var lastPinningStart: Double = .infinity
  /// Cells on their way out. The user's code runs only once the windows are whole again.
  private let swept: RingBuffer<LiveCell> = RingBuffer()
  /// Cells whose elements an update has deleted. They leave at the next layout.
  private let deleted: RingBuffer<LiveCell> = RingBuffer()

  let space: ScrollSpace
  let binder: CellBinder
  let placer: CellPlacer

  init(space: ScrollSpace, binder: CellBinder, placer: CellPlacer) {
    self.space = space
    self.binder = binder
    self.placer = placer
    items.forgetOrder(breadth: space.viewport.breadth)
  }

  var count: Int { items.count &+ floating.count }

  // MARK: Entering

  /// Dequeues and binds a cell for an element that has none, and returns its index in its window.
  ///
  /// - Parameter end: 1 if it is known to follow the last item in order and inside the breadth, -1 if
  ///   it precedes the first so, and otherwise zero.
  @inline(__always)
  func enter(_ id: ElementID, frame: LayoutRect, of section: PreparedSection, end: Int) -> Int {
    let live = LiveCell(
      frame: frame, cell: binder.dequeueCell(for: id, of: section), id: id,
      isSequential: section.isSequential && id.isItem)
    if end != 0 { return items.insert(live, at: end > 0 ? items.count : 0) }
    if id.role == .header { lastPinningStart = .infinity }
    return window(for: id, of: section).insert(live)
  }

  /// Returns the window that an element enters.
  func window(for id: ElementID, of section: PreparedSection) -> CellWindow {
    id.isItem && !section.isBanner ? items : floating
  }

  /// Lets an item that is being lifted have any frame, among those of any section.
  func float(_ id: ElementID) {
    if let index = items.index(of: id) { _ = floating.insert(items.remove(at: index)) }
  }

  /// Binds or configures an entry again, if that is pending. If the content gives another cell, the old
  /// one leaves.
  func refresh(at index: Int, in window: CellWindow) {
    guard window.cells[index].pendingWork > .measure else { return }
    let (id, old) = (window.cells[index].id, window.cells[index])
    guard let cell = old.cell else { return }
    window.cells[index].pendingWork = .measure
    guard old.pendingWork == .bind else {
      return space.content(at: id.section).configure(cell, as: id)
    }
    let new = binder.rebind(cell, to: id)
    guard new !== cell else { return }
    (window.cells[index].cell, window.cells[index].isShown) = (new, false)
    window.markAllUnplaced()
    placer.remove(old, survives: false)
  }

  // MARK: Leaving

  /// Removes the cells that belong outside `rect`, unless they are held.
  @inline(__always)
  func removeAll(outside rect: LayoutRect) {
    while items.count > 0, items.cells[0].frame.along.isBefore(rect.along) {
      leave { items.removeFirst() }
    }
    while items.count > 0, items.cells[items.count &- 1].frame.along.isAfter(rect.along) {
      leave { items.cells.removeLast() }
    }
    if !items.isOrdered { sweep(items, outside: rect) }
    if floating.count > 0 { sweep(floating, outside: rect) }
  }

  @inline(never)
  private func sweep(_ window: CellWindow, outside rect: LayoutRect) {
    window.sweep(outside: rect, except: window === floating ? binder.heldItems : nil, into: swept)
    while !swept.isEmpty { leave { swept.removeLast() } }
  }

  @inline(__always)
  private func leave(taking entry: () -> LiveCell) {
    if binder.isAnyStateSet {
      leaveUnlessHeld(entry())
    } else {
      placer.remove(entry(), survives: true)
    }
  }

  @inline(never)
  private func leaveUnlessHeld(_ live: consuming LiveCell) {
    if binder.heldItems.contains(live.id), !live.frame.isEmpty {
      _ = floating.insert(live)
    } else {
      placer.remove(live, survives: true)
    }
  }

  func removeDeleted() {
    while !deleted.isEmpty { placer.remove(deleted.removeFirst(), survives: false) }
  }

  /// Returns the cells that are on the screen, and has the next layout put them there again.
  func takeFromScreen() -> [ReusableCell] {
    var cells: [ReusableCell] = []
    forEachEntry { window, index in
      guard exchange(&window.cells[index].isShown, with: false) else { return }
      if let cell = window.cells[index].cell { cells.append(cell) }
    }
    markAllUnplaced()
    return cells
  }

  /// Removes every cell, as the engine goes.
  func removeAll() {
    for window in [items, floating] {
      while window.count > 0 { placer.remove(window.remove(at: 0), survives: false) }
    }
  }

  // MARK: Frames

  func markAllUnplaced() {
    items.markAllUnplaced()
    floating.markAllUnplaced()
  }

  func invalidateAllFrames() {
    areAllFramesStale = true
  }

  func invalidateFrames(from first: ElementID) {
    firstStale = min(first, firstStale ?? first)
  }

  /// Reads the frames that a scroll or a measurement may have changed, and returns how many items
  /// that were.
  @inline(__always)
  func refreshFrames() -> Int {
    if floating.count > 0 { followPinning() }
    return firstStale == nil ? 0 : refreshItemFrames()
  }

  @inline(never)
  private func followPinning() {
    let start = space.offset + space.viewport.insets.top
    // A scroll moves a header only if it is at the start, or has just been.
    let reach = max(start, exchange(&lastPinningStart, with: start)) + .tolerance
    for index in 0..<floating.count {
      let id = floating.cells[index].id
      let mayHaveMoved =
        switch id.role {
        case .header: floating.cells[index].frame.y <= reach || space.hasLooseElements
        case .item: space.hasLooseElements
        default: !id.isDecoration || Decorations.movesWithScroll(id.role)
        }
      guard mayHaveMoved || firstStale != nil else { continue }
      floating.setFrame(space.frame(of: id) ?? .zero, at: index)
    }
  }

  /// Reads every frame after a change. A cell whose room has changed is measured again.
  func refreshAllFrames() {
    (areAllFramesStale, firstStale, lastPinningStart) = (false, nil, .infinity)
    items.forgetOrder(breadth: space.viewport.breadth)
    floating.forgetOrder(breadth: space.viewport.breadth)
    forEachEntry { window, index in
      let id = window.cells[index].id
      let (frame, section) = (space.frame(of: id) ?? .zero, space.section(at: id.section))
      window.cells[index].isSequential = section.isSequential && id.isItem
      if let cell = window.cells[index].cell {
        let standIn = space.stack.standIn(for: id)
        binder.describe(cell, as: standIn, of: space.section(at: standIn.section))
      }
      if frame.size != window.cells[index].frame.size { requestMeasuring(at: index, in: window) }
      window.setFrame(frame, at: index)
    }
  }

  @inline(never)
  private func refreshItemFrames() -> Int {
    guard let first = firstStale.take() else { return 0 }
    let (stack, start) = (space.stack, items.lowerBound(of: first))
    for index in start..<items.count {
      items.setFrame(stack.frame(of: items.cells[index].id) ?? .zero, at: index)
    }
    return items.count - start
  }

  // MARK: Pending work

  func requestMeasuring(_ id: ElementID) {
    if let (window, index) = entry(of: id) { requestMeasuring(at: index, in: window) }
  }

  func requestBinding(_ id: ElementID) {
    guard let (window, index) = entry(of: id) else { return }
    (window.cells[index].pendingWork, hasPendingWork) = (.bind, true)
  }

  func requestMeasuringAll() {
    forEachEntry { requestMeasuring(at: $1, in: $0) }
  }

  func requestMeasuring(at index: Int, in window: CellWindow) {
    if window.cells[index].pendingWork == .none { window.cells[index].pendingWork = .measure }
    hasPendingWork = true
  }

  /// Hands each entry with pending work to `perform`, which says whether it has done the work.
  func performPendingWork(
    _ perform: (CellWindow, Int, LiveCell.Work) throws(LayoutGate.Closed) -> Bool
  ) throws(LayoutGate.Closed) {
    var isAnyLeft = false
    for rank in 0..<count {
      let (window, index) =
        rank < floating.count ? (floating, rank) : (items, rank - floating.count)
      guard case let work = window.cells[index].pendingWork, work != .none else { continue }
      if try perform(window, index, work) { window.cells[index].pendingWork = .none }
      isAnyLeft = isAnyLeft || window.cells[index].pendingWork != .none
    }
    hasPendingWork = isAnyLeft
  }

  // MARK: Updates

  /// Moves each cell to where its element is among new sections, which `switchStacks` puts in place.
  func follow(_ map: PositionMap, to entry: (Int) -> SectionStack.Entry, switchStacks: () -> Void) {
    // The user's code compares items before the switch, while look-ups still have an answer.
    var (survivors, lost): ([LiveCell], [LiveCell]) = ([], [])
    survivors.reserveCapacity(count)
    forEachInOrder {
      if let new = $0.following(map, from: space.stack, to: entry) {
        survivors.append(new)
      } else {
        lost.append($0)
      }
    }
    switchStacks()
    if !map.isIdentity || !map.transfers.isEmpty { survivors.sort { $0.id < $1.id } }
    for target in [items, floating] {
      target.replaceAll(
        with: survivors.lazy.filter {
          self.window(for: $0.id, of: self.space.section(at: $0.id.section)) === target
        })
    }
    for live in lost { deleted.append(live) }
    // A deleted cell fades in its section, which may be a carousel.
    for index in 0..<deleted.count {
      deleted[index].id.section =
        map.sections.destination(of: deleted[index].id.section)?.index ?? -1
    }
    hasPendingWork = true
  }

  // MARK: States

  /// Tells every cell whether its item is selected, pressed, focused or lifted.
  func refreshStates() {
    binder.noteStates()
    floating.forgetOrder(breadth: space.viewport.breadth)
    forEachEntry { window, index in
      if let cell = window.cells[index].cell {
        binder.setState(of: cell, as: window.cells[index].id)
      }
    }
  }

  /// The cells that have left the layout and are not yet back in the pool.
  var leavingCells: [ReusableCell] { departingCells + placer.record.leavingCells }

  var hasLeavingCells: Bool { placer.record.hasLeavingCells }

  private var departingCells: [ReusableCell] { (0..<deleted.count).compactMap { deleted[$0].cell } }
}
