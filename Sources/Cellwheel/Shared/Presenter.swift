/// Tells the host, if there is one, what each ``FrameRecord`` says. Nothing else calls a host's
/// methods for a frame.
///
/// Reading a weak reference is slow, so a frame reads ``host`` once and passes it to each method.
final class Presenter {
  /// Whether a host was given, and has not been found to be gone.
  private(set) var isAttached: Bool = false
  /// Whether the host is being told of the viewport, so that a scroll from it is an answer to that.
  private(set) var isTellingViewport: Bool = false
  private(set) weak var host: (any CollectionHost)?

  private let link: EngineLink
  /// The cells that the host holds while it animates their exits.
  private var held: [ObjectIdentifier: ReusableCell] = [:]
  private var toldSize: LayoutSize = LayoutSize(width: .nan, height: 0)
  /// It holds NaN, which equals nothing, while the host must be told in any case.
  private var toldViewport: LayoutRect = LayoutRect(x: .nan, y: 0, width: 0, height: 0)
  private var toldNeedsFrames: Bool = false

  init(link: EngineLink) {
    self.link = link
  }

  var heldCells: [ReusableCell] { Array(held.values) }

  /// Takes the cells that the old host holds, and those in `shown`, from it.
  func setHost(_ new: (any CollectionHost)?, taking shown: [ReusableCell]) {
    for cell in heldCells { _ = finishExit(of: cell) }
    setNeedsFrames(false)
    for cell in shown { host?.detach(cell) }
    if new == nil || new !== host { link.host = new.map(HostLink.init) }
    (host, isAttached, toldSize.width) = (new, new != nil, .nan)
    forgetViewport()
  }

  /// Records that the host has scrolled by itself, so that it is told the viewport in any case.
  func forgetViewport() {
    toldViewport.x = .nan
  }

  func setNeedsFrames(_ needsFrames: Bool) {
    guard needsFrames != toldNeedsFrames else { return }
    toldNeedsFrames = needsFrames
    host?.setNeedsFrames(needsFrames)
  }

  // MARK: A frame

  /// Takes the cells that left off the screen and back to the pool, unless the host holds them.
  @inline(__always)
  func dismiss(_ record: FrameRecord, from host: (any CollectionHost)?) {
    if !record.exits.isEmpty { offerExits(record) }
    while !record.left.isEmpty { recycle(record.left.removeFirst(), from: host) }
  }

  /// Tells the content size and the viewport, if they have changed.
  @inline(__always)
  func tell(
    contentSize: LayoutSize, viewport: LayoutRect, correction take: @autoclosure () -> Double,
    to host: (any CollectionHost)?
  ) {
    if contentSize != toldSize {
      toldSize = contentSize
      host?.setContentSize(contentSize)
    }
    // Not before now: until it is taken, a bridge allows for it by itself.
    let correction = take()
    guard viewport != toldViewport || correction != 0 else { return }
    (toldViewport, isTellingViewport) = (viewport, true)
    host?.setViewport(viewport, correction: correction)
    isTellingViewport = false
  }

  /// Puts the cells that entered on the screen, and places those that moved.
  @inline(__always)
  func show(_ record: FrameRecord, on host: (any CollectionHost)?) {
    record.takePlaced { cell, isNew in
      if isNew {
        cell.offer(to: link)
        host?.attach(cell)
      }
      host?.place(cell)
    }
    if !record.transitions.isEmpty { offerTransitions(record) }
  }

  /// Recycles a cell that the host held, and returns whether it did hold it.
  func finishExit(of cell: ReusableCell) -> Bool {
    guard held.removeValue(forKey: ObjectIdentifier(cell)) != nil else { return false }
    recycle(cell, from: host)
    return true
  }

  @inline(never)
  private func offerTransitions(_ record: FrameRecord) {
    while !record.transitions.isEmpty {
      let transition = record.transitions.removeFirst()
      host?.animate(transition)
    }
  }

  @inline(never)
  private func offerExits(_ record: FrameRecord) {
    while !record.exits.isEmpty {
      let exit = record.exits.removeFirst()
      if host?.beginExit(exit) == true {
        held[ObjectIdentifier(exit.cell)] = exit.cell
      } else {
        recycle(exit.cell, from: host)
      }
    }
  }

  @inline(__always)
  private func recycle(_ cell: ReusableCell, from host: (any CollectionHost)?) {
    host?.detach(cell)
    cell.recycle()
  }
}
