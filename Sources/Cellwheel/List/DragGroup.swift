/// Lets the reader drag items from one engine to another, as between the columns of a board.
///
/// It holds its engines weakly. A drag takes along the selection, and the rows of an open node.
public final class DragGroup {
  /// What the reader has asked for.
  public struct Move {
    /// The engine that has the items.
    public let source: CollectionEngine
    /// The items, ascending.
    public let from: [ItemPosition]
    /// The engine in which they were let go, which may be the same.
    public let destination: CollectionEngine
    /// The index at which to insert them once they are all removed. For ``DragGroup/onDrop``, it is
    /// the item that they were dropped onto.
    public let to: ItemPosition
  }

  private struct Member {
    weak var engine: CollectionEngine?
  }

  /// One drag, from the lift to the drop.
  private final class Drag {
    weak var source: CollectionEngine?
    /// The engine under the finger, if that is another.
    weak var visited: CollectionEngine?
  }

  /// Called for every move in the group, within one engine too, in place of the engines' own
  /// callbacks. Update both engines from it, or within the longer of their `moveTimeout`s.
  public var onMove: ((Move) -> Void)?
  /// Called when items are dropped onto one that accepts drops. While it is set, such items are targets.
  public var onDrop: ((Move) -> Void)?

  private let members: [Member]
  private var drag: Drag?

  /// Creates a group of engines on one thread.
  public init(_ engines: [CollectionEngine]) {
    members = engines.map(Member.init)
  }

  deinit {
    cancelMove()
  }

  /// The engines that still exist, in the order given.
  public var engines: [CollectionEngine] { members.compactMap(\.engine) }

  /// The cell under the finger. It stays with its source engine, so a host draws it at the pointer.
  public var liftedCell: ReusableCell? {
    drag?.source?.liftedPosition.flatMap { drag?.source?.cell(at: $0) }
  }

  /// Lifts the item at a point in an engine's content coordinates.
  ///
  /// - Returns: Whether an item was lifted.
  @discardableResult
  public func beginMove(in engine: CollectionEngine, at point: LayoutPoint) -> Bool {
    guard require(engine) else { return false }
    cancelMove()
    let new = Drag()
    (drag, new.source) = (new, engine)
    let style = DragStyle(takesMany: true, hasTargets: onDrop != nil) { [weak self] in
      if self?.drag === new { self?.drag.take()?.visited?.cancelMove() }
    }
    if engine.beginMove(at: point, as: style) { return true }
    drag = nil
    return false
  }

  /// Moves the finger to a point in an engine's content coordinates. The gap is then only there.
  ///
  /// That engine's `allowsMove` is asked with the positions that the items have in their own.
  public func updateMove(in engine: CollectionEngine, to point: LayoutPoint) {
    guard require(engine), engine.accepts(point, of: "A drag"), let drag, let source = drag.source
    else { return }
    let visited = engine === source ? nil : engine
    if drag.visited !== visited { exchange(&drag.visited, with: visited)?.cancelMove() }
    guard visited != nil else { return source.updateMove(to: point) }
    source.perform(.step(source.dragging, nil))
    guard self.drag === drag, let own = source.dragging.visit else { return }
    let visit = engine.axis == source.axis ? own : own.transposed
    engine.perform(
      .onScreen { [dragging = engine.dragging, hasTargets = onDrop != nil] _ in
        dragging.receive(visit, at: point, hasTargets: hasTargets)
      })
  }

  /// Drops what is carried, and calls ``onDrop`` on a target, or else ``onMove`` if the gap is a new place.
  public func endMove() {
    drag?.source?.releaseImmovableItems()
    guard let source = drag?.source else { return cancelMove() }
    guard let destination = drag?.visited else {
      drag = nil
      return source.endMove { [unowned source] in self.answer($0, from: source, to: source) }
    }
    guard source.context.isCurrent, destination.context.isCurrent, var move = source.dragging.move,
      let visit = destination.dragging.move, let to = visit.target ?? visit.gap
    else { return cancelMove() }
    (drag, move.target) = (nil, visit.target)
    let timeout = move.target == nil ? max(source.moveTimeout, destination.moveTimeout) : 0
    answer(Drop(of: move, to: to), from: source, to: destination) {
      $0.letGo(waiting: timeout)
    }
  }

  /// Puts back what is carried.
  public func cancelMove() {
    guard let drag = drag.take() else { return }
    drag.visited?.cancelMove()
    drag.source?.cancelMove()
  }

  // MARK: Keys

  /// Moves an engine's focused item to its next allowed place in a direction, by calling ``onMove``.
  public func moveFocusedItem(in engine: CollectionEngine, _ direction: FocusDirection) {
    guard require(engine) else { return }
    engine.moveFocusedItem(direction, takesMany: true) { [unowned engine] in
      self.answer($0, from: engine, to: engine)
    }
  }

  /// Moves an engine's focused item to another engine, by calling ``onMove``, and gives it the focus
  /// there. It keeps its index if that place is allowed.
  ///
  /// - Returns: Whether there was a move to ask for.
  @discardableResult
  public func moveFocusedItem(in source: CollectionEngine, to destination: CollectionEngine) -> Bool
  {
    guard require(source), require(destination), source !== destination,
      let move = source.dragging.moveHoldingFocus(takesMany: true), let held = move.held,
      let to = destination.dragging.place(forVisitors: move, near: held.item)
    else { return false }
    let (drop, count) = (Drop(of: move, to: to), destination.numberOfItems(inSection: to.section))
    answer(drop, from: source, to: destination) { _ in }
    if destination.numberOfItems(inSection: to.section) > count { destination.focus(at: to) }
    return true
  }

  // MARK: Asking

  /// Asks the app inside an animated block of each engine, which begins with `prepare`.
  private func answer(
    _ drop: Drop, from source: CollectionEngine, to destination: CollectionEngine,
    prepare: @escaping (DragFeature) -> Void
  ) {
    destination.performUpdates(animated: true) {
      source.performUpdates(animated: true) {
        for engine in [source, destination] {
          engine.perform { [dragging = engine.dragging] _ in prepare(dragging) }
        }
        answer(drop, from: source, to: destination)
        for engine in [source, destination] {
          engine.perform { [dragging = engine.dragging] _ in dragging.didAnswer() }
        }
      }
    }
  }

  private func answer(_ drop: Drop, from source: CollectionEngine, to destination: CollectionEngine)
  {
    (drop.isOnto ? onDrop : onMove)?(
      Move(source: source, from: drop.from, destination: destination, to: drop.to))
  }

  private func require(_ engine: CollectionEngine) -> Bool {
    if members.contains(where: { $0.engine === engine }) { return true }
    engine.refuse(.invalidSetting, "The engine is not in the drag group. The call is ignored.")
    return false
  }
}
