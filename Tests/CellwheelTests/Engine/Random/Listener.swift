import Cellwheel

/// Hears every event, and checks each position against the world's data at that moment.
final class Listener: CollectionDelegate {
  /// The items for which one kind of event has begun and not ended.
  private struct Ledger {
    var open: Set<Int> = []
    /// The positions that open items had before the update that deleted them.
    var departed: [ItemPosition] = []
  }

  private let world: World
  private unowned let engine: CollectionEngine
  private var ledgers: [String: Ledger] = [:]
  /// Where each item was at the last update, and the id of its section.
  private var published: [Int: (position: ItemPosition, section: Int)] = [:]
  private var lastHighlighted: Set<Int> = []
  /// Beginnings less endings that the sections' own callbacks have heard.
  private var appeared: [Item: Int] = [:]
  private var highlighted: [Int: Int] = [:]
  var onFullSwipe: (ItemPosition) -> Void = { _ in }
  private var found: [String] = []

  init(world: World, engine: CollectionEngine) {
    self.world = world
    self.engine = engine
  }

  /// Notes which items the update that the engine is about to hear of deletes.
  func willUpdate(reloading sections: [Int], followsTransfers: Bool) {
    let now = Dictionary(
      uniqueKeysWithValues: world.positions.map {
        (world[$0].id, (position: $0, section: world.sections[$0.section].id))
      })
    for (name, ledger) in ledgers {
      for id in ledger.open {
        if let new = now[id], !sections.contains(new.position.section),
          followsTransfers || new.section == published[id]!.section
        {
          continue
        }
        ledgers[name]!.open.remove(id)
        ledgers[name]!.departed.append(published[id]!.position)
      }
    }
    published = now
  }

  func listening(to section: CollectionSection<Item>) -> CollectionSection<Item> {
    section.onAppear { [unowned self] in count($0, 1, in: \.appeared) }
      .onDisappear { [unowned self] in count($0, -1, in: \.appeared) }
      .onHighlight { [unowned self] in count($0.id, 1, in: \.highlighted) }
      .onUnhighlight { [unowned self] in count($0.id, -1, in: \.highlighted) }
      .onSelect { [world] _ in world.onCallback() }.onDeselect { [world] _ in world.onCallback() }
      .onCancelPrefetch { [world] _ in world.onCallback() }
  }

  func problems(after: Snapshot, isDeclared: Bool) -> [String] {
    let pressed = Set(engine.highlightedPosition.map { [world[$0].id] } ?? [])
    var problems =
      found + ledgers.filter { !$1.departed.isEmpty }.map { "A \($0.key) never ended." }
    for (name, wanted) in [("visit", Set(after.visible)), ("press", pressed)]
    where ledgers[name, default: Ledger()].open != wanted {
      problems.append("The delegate's \(name)s don't balance.")
    }
    // A pinned section whose item is dragged away is no longer pinned.
    let hasLostPin = engine.carriedPosition.map { world.sections[$0.section].isPinned } ?? false
    if ledgers["impression", default: Ledger()].open.subtracting(after.borderline)
      != after.impressed, !hasLostPin
    {
      problems.append("The impressions are not the items in the clear area.")
    }
    if isDeclared,
      appeared.keys.map(\.id).sorted() != after.visible.sorted() || Set(highlighted.keys) != pressed
        || !Set(Array(appeared.values) + highlighted.values).isSubset(of: [1])
    {
      problems.append("The sections' events don't balance.")
    }
    return problems
  }

  func canSelect(at position: ItemPosition) -> Bool {
    if !world.contains(position) { found.append("canSelect heard the stale \(position).") }
    world.onCallback()
    return position.item % 7 != 6
  }

  func didSelect(at position: ItemPosition) {
    if let id = id(at: position), !lastHighlighted.contains(id) {
      found.append("The selected \(position) is not what was pressed.")
    }
    world.onCallback()
  }

  func didHighlight(at position: ItemPosition) {
    if let id = id(at: position) { lastHighlighted.insert(id) }
    begin("press", at: position)
  }

  func didUnhighlight(at position: ItemPosition) { end("press", at: position) }
  func didAppear(at position: ItemPosition) { begin("visit", at: position) }
  func didDisappear(at position: ItemPosition) { end("visit", at: position) }
  func didBeginImpression(at position: ItemPosition) { begin("impression", at: position) }
  func didEndImpression(at position: ItemPosition) { end("impression", at: position) }
  func didActivate(at position: ItemPosition) { hear(position) }
  func didFullSwipe(_ side: SwipeSide, at position: ItemPosition) {
    hear(position)
    onFullSwipe(position)
  }
  func didDeselect(at position: ItemPosition) { world.onCallback() }
  func didFocus(at position: ItemPosition) { hear(position) }
  func prefetch(at position: ItemPosition) { hear(position) }

  func didScroll(section: Int, to offset: Double) {
    if !world.sections.indices.contains(section)
      || engine.carouselOffset(inSection: section) != offset
    {
      found.append("The offset of carousel \(section) is stale.")
    }
    world.onCallback()
  }

  /// Returns the item at a position, which the data and the engine must agree on.
  private func id(at position: ItemPosition) -> Int? {
    guard world.contains(position),
      (engine.cell(at: position) as? World.Cell).map({ $0.model.id == world[position].id }) ?? true
    else {
      found.append("\(position) is stale.")
      return nil
    }
    return world[position].id
  }

  private func hear(_ position: ItemPosition) {
    _ = id(at: position)
    world.onCallback()
  }

  private func begin(_ name: String, at position: ItemPosition) {
    if let id = id(at: position), !ledgers[name, default: Ledger()].open.insert(id).inserted {
      found.append("A \(name) of \(position) began twice.")
    }
    world.onCallback()
  }

  private func end(_ name: String, at position: ItemPosition) {
    if let index = ledgers[name]?.departed.firstIndex(of: position) {
      ledgers[name]!.departed.remove(at: index)
    } else if let id = id(at: position), ledgers[name]?.open.remove(id) == nil {
      found.append("A \(name) of \(position) ended and never began.")
    }
    world.onCallback()
  }

  private func count<Key>(
    _ key: Key, _ change: Int, in counts: ReferenceWritableKeyPath<Listener, [Key: Int]>
  ) {
    let count = self[keyPath: counts][key, default: 0] + change
    self[keyPath: counts][key] = count == 0 ? nil : count
    world.onCallback()
  }
}
