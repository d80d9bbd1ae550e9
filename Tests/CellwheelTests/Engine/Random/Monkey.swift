import Cellwheel
import CellwheelTesting

/// Does random things to a world and its engine, some of them from inside callbacks.
final class Monkey: CollectionDelegate {
  /// What a step promises about the screen.
  enum Promise {
    case nothing
    /// The first visible item that survives, and is not one of these, moves by this distance.
    case holds(distance: Double = 0, moved: Set<Int> = [])
    case shows(id: Int)
  }

  let world = World()
  let engine: CollectionEngine
  let host = RecordingHost()
  let usesSource: Bool
  var random: SeededGenerator
  /// Appearances less disappearances: by item for sections, and in all for the delegate.
  var appeared: [Item: Int] = [:]
  var delegateBalance = 0
  var problems: [String] = []
  /// Whether a callback has acted during this step.
  var hasNested = false
  private var nestingAllowance = 0
  private var isInCallback = false
  private var lastID = 0
  private var requests: [PageRequest] = []

  init(seed: UInt64) {
    random = SeededGenerator(seed: seed)
    usesSource = seed % 2 == 0
    engine = CollectionEngine(size: size(320, 500), scale: Double(1 + seed % 3))
    world.register(in: engine.pool)
    world.onCallback = { [unowned self] in callback() }
    engine.host = host
    engine.delegate = self
    engine.dataSource = world
    engine.onScroll = { [unowned self] _ in callback() }
    engine.onDiagnostic = { [unowned self] in
      if $0.kind != .invalidSize { problems.append("\($0)") }
      callback()
    }
    engine.paginator = Paginator(threshold: 200) { [unowned self] in
      requests.append($0)
      callback()
    }
    world.sections = (0..<4).map { _ in newSection() }
    if usesSource { engine.reloadData() } else { publish { _ in } }
  }

  deinit { world.onCallback = {} }

  func step() -> Promise {
    (hasNested, nestingAllowance) = (false, chance(4) ? 3 : 0)
    defer { nestingAllowance = 0 }
    return act()
  }

  func pick(_ range: Range<Int>) -> Int { Int.random(in: range, using: &random) }
  func chance(_ odds: Int) -> Bool { pick(0..<odds) == 0 }
  func length(_ range: Range<Int>) -> Double { Double(pick(range)) }

  func act() -> Promise {
    let position = world.positions.randomElement(using: &random)
    switch pick(0..<10) {
    case 0..<4: return scroll(towards: position)
    case 4..<7: return position.map(editItem) ?? editSections()
    case 7: return editSections()
    case 8: return changeSettings()
    default: return interact(with: position)
    }
  }

  private func scroll(towards position: ItemPosition?) -> Promise {
    switch pick(0..<8) {
    case 0: engine.scroll(to: length(-200..<4000), clamped: !chance(3))
    case 1:
      guard let position else { break }
      let id = world[position].id
      engine.scroll(to: position, alignment: [.start, .center, .end, .nearest][pick(0..<4)])
      return .shows(id: id)
    case 2:
      let carousels = world.sections.indices.filter {
        [10, 14, 15].contains(world.sections[$0].layout)
      }
      guard let section = carousels.randomElement(using: &random) else { break }
      engine.scroll(section: section, to: length(-50..<1500))
    default:
      let distance = length(-400..<450)
      engine.scroll(by: distance)
      return .holds(distance: distance)
    }
    return .nothing
  }

  private func changeSettings() -> Promise {
    switch pick(0..<9) {
    case 0: engine.size = chance(4) ? .zero : size(length(200..<600), length(200..<700))
    case 1: engine.size = size(length(200..<600), length(200..<700))
    case 2:
      engine.contentInsets = LayoutInsets(
        top: length(0..<50), leading: length(0..<9), bottom: length(0..<50))
    case 3: engine.sectionSpacing = length(0..<20)
    case 4: engine.overscan = chance(2) ? 0 : length(0..<150)
    case 5: engine.anchoring = [.start, .end, .visibleItems][pick(0..<3)]
    case 6: engine.layoutDirection = chance(2) ? .leftToRight : .rightToLeft
    case 7: engine.invalidateLayout()
    default:
      let axis: ScrollAxis = chance(3) ? .horizontal : .vertical
      if chance(2) {
        engine.axis = axis
      } else if usesSource {
        engine.reloadData(axis: axis)
      } else {
        declare(axis: axis)
      }
      return .nothing
    }
    return .holds()
  }

  private func interact(with position: ItemPosition?) -> Promise {
    let view = engine.visibleRect
    let spot = point(view.x + length(0..<300), view.y + length(0..<300))
    switch pick(0..<11) {
    case 0: engine.tap(at: spot)
    case 1: engine.press(at: spot)
    case 2: engine.release(at: spot)
    case 3: if let position { engine.select(at: position) }
    case 4: engine.allowsMultipleSelection = !chance(4)
    case 5: if let position { engine.focus(at: position) }
    case 6: engine.moveFocus([.up, .down, .left, .right][pick(0..<4)])
    case 7: engine.clearFocus()
    case 8:
      if chance(2) { requests.popLast()?.finish(hasMore: true) } else { requests.popLast()?.fail() }
    case 9: if !isInCallback { host.holdsExitingCells = chance(2) }
    default: if !isInCallback { for cell in host.heldCells { engine.finishExit(of: cell) } }
    }
    return .nothing
  }

  // MARK: Making data

  func newSize() -> LayoutSize {
    size(
      length(20..<150),
      chance(15) ? [0, -1, .nan, .infinity, 900, 33.3][pick(0..<6)] : length(15..<140))
  }

  func newItem() -> Item {
    lastID += 1
    world.sizes[lastID] = newSize()
    return Item(id: lastID)
  }

  func newSupplement() -> World.Supplement? {
    chance(2)
      ? nil : World.Supplement(version: newItem().id, isEstimated: chance(2), isPinned: chance(2))
  }

  func newSection() -> World.Section {
    World.Section(
      id: newItem().id, layout: chance(3) ? pick(0..<3) : pick(0..<World.layoutCount),
      items: (0..<pick(0..<25)).map { _ in newItem() },
      insets: LayoutInsets(all: chance(2) ? 0 : length(0..<12)),
      header: newSupplement(), footer: chance(2) ? nil : newSupplement())
  }

  /// Tells the engine of a change to the world: by the edits, or by declaring it all again.
  func publish(_ edits: (inout BatchEdits) -> Void) {
    if usesSource { engine.performBatchEdits(edits) } else { declare() }
  }

  private func declare(axis: ScrollAxis? = nil) {
    engine.set(
      sections: world.sections.indices.map {
        world.declared($0).onAppear { [unowned self] in count($0, 1) }.onDisappear {
          [unowned self] in count($0, -1)
        }
        .onSelect { [unowned self] _ in callback() }.onCancelPrefetch { [unowned self] _ in
          callback()
        }
      }, axis: axis)
  }

  // MARK: Callbacks

  private func count(_ item: Item, _ change: Int) {
    appeared[item, default: 0] += change
    if appeared[item] == 0 { appeared[item] = nil }
    callback()
  }

  private func callback() {
    if isInCallback { return problems.append("Callbacks nested.") }
    guard nestingAllowance > 0, chance(12) else { return }
    (nestingAllowance, hasNested, isInCallback) = (nestingAllowance - 1, true, true)
    for position in engine.visiblePositions { _ = engine.frame(at: position) }
    _ = act()
    if chance(2) { _ = act() }
    isInCallback = false
  }

  func didAppear(at position: ItemPosition) {
    if usesSource, !world.positions.contains(position) { problems.append("\(position) is stale.") }
    delegateBalance += 1
    callback()
  }

  func didDisappear(at position: ItemPosition) {
    delegateBalance -= 1
    callback()
  }

  func canSelect(at position: ItemPosition) -> Bool {
    callback()
    return position.item % 7 != 6
  }

  func didSelect(at position: ItemPosition) { callback() }
  func didDeselect(at position: ItemPosition) { callback() }
  func didHighlight(at position: ItemPosition) { callback() }
  func didUnhighlight(at position: ItemPosition) { callback() }
  func didFocus(at position: ItemPosition) { callback() }
  func didBeginImpression(at position: ItemPosition) { callback() }
  func didEndImpression(at position: ItemPosition) { callback() }
  func prefetch(at position: ItemPosition) { callback() }
  func didScroll(section: Int, to offset: Double) { callback() }
}
