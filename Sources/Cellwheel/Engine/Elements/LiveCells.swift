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
  private let leaving: RingBuffer<LiveCell> = RingBuffer()
  /// Cells whose elements an update has deleted. They leave at the next layout.
  private let deleted: RingBuffer<LiveCell> = RingBuffer()

  let space: ScrollSpace
  let binder: CellBinder
  private let host: HostDriver

  init(space: ScrollSpace, binder: CellBinder, host: HostDriver) {
    self.space = space
    self.binder = binder
    self.host = host
    items.forgetOrder(breadth: space.viewport.breadth)
  }

  var count: Int { items.count &+ floating.count }

  @inline(never)
  func isHeld(_ id: ElementID) -> Bool { binder.heldItems.contains(id) }

  // MARK: Entering

  /// Dequeues and binds a cell for an element that has none, and returns its index in its window.
  @inline(__always)
  func enter(_ id: ElementID, frame: LayoutRect, of section: PreparedSection) -> Int {
    if floating.count == 0 { lastPinningStart = .infinity }
    return withBorrowed(window(for: id, of: section)) {
      $0.insert(
        LiveCell(
          frame: frame, cell: binder.dequeueCell(for: id, of: section), id: id,
          isSequential: section.isSequential && id.isItem))
    }
  }

  /// Does the same for the item of a sequential layout that follows the last, or precedes the first.
  @inline(__always)
  func enter(_ id: ElementID, frame: LayoutRect, of section: PreparedSection, isLast: Bool) -> Int {
    items.extend(
      with: LiveCell(
        frame: frame, cell: binder.dequeueCell(for: id, of: section), id: id, isSequential: true),
      isLast: isLast)
  }

  /// Returns the window that an element enters.
  func window(for id: ElementID, of section: PreparedSection) -> CellWindow {
    id.isItem && !section.isBanner ? items : floating
  }

  /// Does an entry's binding again. If the content gives another cell, the old one leaves.
  func rebind(at index: Int, in window: CellWindow) {
    let (id, old) = (window.cells[index].id, window.cells[index])
    guard let cell = old.cell else { return }
    let new = binder.rebind(cell, to: id)
    guard new !== cell else { return }
    (window.cells[index].cell, window.cells[index].isAttached) = (new, false)
    window.markAllUnplaced()
    host.retire(old, survives: false, from: host.current)
  }

  // MARK: Leaving

  /// Recycles the cells that are out of view, unless they are held.
  ///
  /// - Parameter step: 1 if nothing can have left at the end, -1 for the start, and otherwise zero.
  @inline(__always)
  func recycle(outside rect: LayoutRect, step: Int = 0, from screen: (any CollectionHost)?) {
    if items.isOrdered {
      while step >= 0, items.startsBefore(rect.along) { recycleItem(isLast: false, from: screen) }
      while step <= 0, items.endsAfter(rect.along) { recycleItem(isLast: true, from: screen) }
    } else {
      recycleAll(in: items, outside: rect, from: screen)
    }
    if floating.count > 0 { recycleAll(in: floating, outside: rect, from: screen) }
  }

  func recycleDeleted() {
    while !deleted.isEmpty {
      host.retire(deleted.removeFirst(), survives: false, from: host.current)
    }
  }

  /// Recycles a cell that has just entered, and that no host knows of.
  func discard(at index: Int, in window: CellWindow) {
    window.remove(at: index).cell?.recycle()
  }

  /// Gives every cell back to the pool, as the engine goes.
  func recycleAll() {
    recycleDeleted()
    for window in [items, floating] {
      while window.count > 0 {
        host.retire(window.remove(at: 0), survives: false, from: host.current)
      }
    }
  }

  @inline(never)
  private func recycleAll(
    in window: CellWindow, outside rect: LayoutRect, from screen: (any CollectionHost)?
  ) {
    let held = window === floating ? binder.heldItems : nil
    window.removeAll(outside: rect, except: held, into: leaving)
    while !leaving.isEmpty { leave(from: screen) { leaving.removeLast() } }
  }

  @inline(never)
  private func recycleItem(isLast: Bool, from screen: (any CollectionHost)?) {
    leave(from: screen) { items.removeEnd(isLast: isLast) }
  }

  @inline(__always)
  private func leave(from screen: (any CollectionHost)?, taking entry: () -> LiveCell) {
    guard !binder.isAnyStateSet else { return leaveUnlessHeld(entry(), from: screen) }
    host.retire(entry(), survives: true, from: screen)
  }

  @inline(never)
  private func leaveUnlessHeld(_ live: consuming LiveCell, from screen: (any CollectionHost)?) {
    if binder.heldItems.contains(live.id), !live.frame.isEmpty {
      _ = floating.insert(live)
    } else {
      host.retire(live, survives: true, from: screen)
    }
  }

  // MARK: Frames

  func markAllUnplaced() {
    items.markAllUnplaced()
    floating.markAllUnplaced()
  }

  var hasStaleFrames: Bool { firstStale != nil }

  func invalidateAllFrames() {
    areAllFramesStale = true
  }

  func invalidateFrames(from first: ElementID) {
    firstStale = min(first, firstStale ?? first)
  }

  /// Reads the frames that may have changed, and returns how many that were.
  @inline(__always)
  func refreshFrames() -> Int {
    refreshFloatingFrames()
    return firstStale == nil ? 0 : refreshItemFrames()
  }

  /// Reads the frames that a scroll may have changed.
  @inline(__always)
  func refreshFloatingFrames() {
    if floating.count > 0 { followPinning() }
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
        case .header: floating.cells[index].frame.y <= reach || !space.table.banners.isEmpty
        case .item: !space.table.banners.isEmpty
        case .footer, .background: true
        case .separator: false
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
      let (frame, section) = (space.frame(of: id) ?? .zero, space.table.sections[id.section])
      window.cells[index].isSequential = section.isSequential && id.isItem
      if let cell = window.cells[index].cell { binder.describe(cell, as: id, of: section) }
      if frame.size != window.cells[index].frame.size { requestMeasuring(at: index, in: window) }
      window.setFrame(frame, at: index)
    }
  }

  private func refreshItemFrames() -> Int {
    guard let first = firstStale.take() else { return 0 }
    let (table, start) = (space.table, items.lowerBound(of: first))
    for index in start..<items.count {
      items.setFrame(table.frame(of: items.cells[index].id) ?? .zero, at: index)
    }
    return items.count - start
  }

  // MARK: Pending work

  func requestMeasuring(_ id: ElementID) {
    if let (window, index) = entry(of: id) { requestMeasuring(at: index, in: window) }
  }

  func requestMeasuringAll() {
    forEachEntry { requestMeasuring(at: $1, in: $0) }
  }

  func requestMeasuring(at index: Int, in window: CellWindow) {
    if window.cells[index].pendingWork == .none { window.cells[index].pendingWork = .measure }
    hasPendingWork = true
  }

  /// Hands each entry with pending work to `perform`, which says whether it has done the work.
  func performPendingWork(_ perform: (CellWindow, Int, LiveCell.Work) -> Bool) {
    hasPendingWork = false
    forEachEntry { window, index in
      let work = exchange(&window.cells[index].pendingWork, with: .none)
      guard work != .none, !perform(window, index, work) else { return }
      window.cells[index].pendingWork = work
      hasPendingWork = true
    }
  }

  // MARK: Updates

  /// Moves each cell to where its element is in a new table, to which `switchTables` switches.
  func follow(
    _ map: PositionMap, from old: SectionTable, to table: SectionTable, switchTables: () -> Void
  ) {
    // The user's code compares items before the switch, while look-ups still have an answer.
    var (survivors, lost): ([LiveCell], [LiveCell]) = ([], [])
    survivors.reserveCapacity(count)
    forEachInOrder {
      if let new = $0.following(map, from: old, to: table) {
        survivors.append(new)
      } else {
        lost.append($0)
      }
    }
    switchTables()
    if !map.isIdentity || !map.transfers.isEmpty { survivors.sort { $0.id < $1.id } }
    for target in [items, floating] {
      target.replaceAll(
        with: survivors.lazy.filter {
          self.window(for: $0.id, of: table.sections[$0.id.section]) === target
        })
    }
    for live in lost { deleted.append(live) }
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

  var departingCells: [ReusableCell] { (0..<deleted.count).compactMap { deleted[$0].cell } }
}
