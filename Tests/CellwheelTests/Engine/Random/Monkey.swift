import Cellwheel
import CellwheelTesting

/// Does random things to a world and its engine, some of them from inside callbacks.
final class Monkey {
  /// What a change did, as far as the screens before and after it cannot tell.
  struct Change {
    var editsItems = false
    var isResize = false
    var moved: Int?
    /// An item that went to another section as a deletion and an insertion.
    var replaced: Int?
    var newCell: Int?
    var kept: Int?
    /// Whether a diff could take it in more than one way.
    var isAmbiguous = false
  }

  /// What a step promises about the screen.
  enum Promise {
    case nothing
    /// A change that the oracle cannot follow, and why.
    case excused(String)
    /// The screen and the remembered place stay as they are.
    case stillness
    case step(Double)
    case change(Change)
    case shows(id: Int)
  }

  /// What callbacks may do in a step.
  enum Nesting {
    case never, anything
    /// Only add content well above the screen, which must not change what the step promises.
    case above
  }

  let world = World()
  let engine: CollectionEngine
  let recording: RecordingHost
  let scrollView: ScrollViewHost?
  let listener: Listener
  let usesSource: Bool
  var random: SeededGenerator
  var problems: [String] = []
  /// Whether a callback has acted during this step.
  private(set) var hasNested = false
  private(set) lazy var reader = makeReader()
  /// The reader's last frame, and the item whose move has been answered since.
  var lastFrame: Snapshot?
  var answeredID: Int?
  var checkedDrops = 0
  var excusedDrops = 0
  private(set) var onceFocused: Set<Int> = []
  private var nesting = Nesting.never
  private var nestingAllowance = 0
  private(set) var isInCallback = false
  private var isInBlock = false
  private var requests: [PageRequest] = []

  init(seed: UInt64) {
    random = SeededGenerator(seed: seed)
    usesSource = seed % 2 == 0
    engine = CollectionEngine(size: size(320, 500), scale: Double(1 + seed % 3))
    scrollView = seed % 5 < 2 ? ScrollViewHost(engine) : nil
    recording = scrollView?.recording ?? RecordingHost()
    listener = Listener(world: world, engine: engine)
    if scrollView == nil, seed % 5 != 4 { engine.host = recording }
    engine.onMove = { [unowned self] in answerMove(from: [$0], to: $1) }
    if seed % 3 != 0 { engine.onMoveItems = { [unowned self] in answerMove(from: $0, to: $1) } }
    if seed % 7 < 3 { engine.onDrop = { [unowned self] from, _ in answerRemoval(of: from) } }
    engine.moveTimeout = seed % 7 % 2 == 0 ? 0 : 0.2
    engine.allowsMultipleSelection = seed % 3 != 0
    engine.onContextMenu = { [unowned self] positions, _ in
      if !positions.allSatisfy(world.contains) { problems.append("A menu is for a stale item.") }
      callback()
    }
    listener.onFullSwipe = { [unowned self] in if !hasNested { answerRemoval(of: [$0]) } }
    engine.matchesItemsAcrossSections = seed % 4 == 1
    world.isDataSource = usesSource
    world.register(in: engine.pool)
    world.onCallback = { [unowned self] in callback() }
    engine.delegate = listener
    engine.dataSource = world
    engine.onScroll = { [unowned self] _ in callback() }
    engine.onDiagnostic = { [unowned self] in
      if $0.kind != .invalidSize { problems.append("\($0)") }
      callback()
    }
    engine.paginators = [[], [.end], [.start], [.start, .end]][pick(0..<4)].map { edge in
      Paginator(threshold: 200, edge: edge) { [unowned self] in
        requests.append($0)
        callback()
      }
    }
    world.sections = (0..<4).map { _ in newSection() }
    reload()
    _ = reader
  }

  deinit { world.onCallback = {} }

  var keepsIdentityAcrossSections: Bool {
    let isDropWaiting = engine.carriedPosition != nil && engine.liftedPosition == nil
    return usesSource || engine.matchesItemsAcrossSections || isDropWaiting
  }

  func step() -> Promise {
    nesting = [.anything, .above, .never, .never][pick(0..<4)]
    (hasNested, nestingAllowance) = (false, 3)
    if let focused = engine.focusedPosition { onceFocused.insert(world[focused].id) }
    let promise = chance(14) ? move() : act()
    defer { nesting = .never }
    guard hasNested, nesting == .anything else { return promise }
    if case .change = promise { return .excused("a callback has done anything at all") }
    return .nothing
  }

  func pick(_ range: Range<Int>) -> Int { Int.random(in: range, using: &random) }
  func chance(_ odds: Int) -> Bool { pick(0..<odds) == 0 }
  func length(_ range: Range<Int>) -> Double { Double(pick(range)) }

  func act() -> Promise {
    let position = world.positions.randomElement(using: &random)
    switch pick(0..<21) {
    case 0..<8: return scroll(towards: position)
    case 8..<14: return position.map(editItem) ?? editSections()
    case 14, 15: return editSections()
    case 16, 17: return changeSettings()
    case 18: return actInBlock()
    default: return interact(with: position)
    }
  }

  func actInsideBlock() {
    let wasInBlock = exchange(&isInBlock, with: true)
    for _ in 0..<pick(0..<4) { _ = act() }
    isInBlock = wasInBlock
  }

  private func actInBlock() -> Promise {
    guard !isInCallback, !isInBlock, chance(2),
      let kept = engine.visiblePositions.randomElement(using: &random)
    else {
      engine.performUpdates { actInsideBlock() }
      return .excused("a block of any calls")
    }
    let id = world[kept].id
    engine.performUpdates(keeping: .position(kept)) {
      _ = insertSection(at: pick(0..<world.sections.count + 1))
      engine.size = size(length(200..<600), length(200..<700))
      world.sections[pick(world.sections.indices)].layout = pick(0..<World.layoutCount)
      publish { _ in }
    }
    return .change(Change(editsItems: true, kept: id))
  }

  private func scroll(towards position: ItemPosition?) -> Promise {
    switch pick(0..<9) {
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
    case 3:
      if chance(2) { engine.scroll(toSection: pick(world.sections.indices)) }
      scrollView?.endDrag()
    default:
      guard let scrollView, chance(2) else {
        let distance = length(-400..<450)
        engine.scroll(by: distance)
        return .step(distance)
      }
      let distance = length(-150..<190)
      scrollView.drag(by: distance)
      return .step(distance)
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
    case 5: engine.anchoring = [.start, .end, .conversation, .visibleItems][pick(0..<4)]
    case 6: engine.layoutDirection = chance(2) ? .leftToRight : .rightToLeft
    case 7:
      engine.invalidateLayout()
      return .change(Change())
    default:
      let axis: ScrollAxis = chance(3) ? .horizontal : .vertical
      if chance(2) { engine.axis = axis } else { reload(axis: axis) }
      return .excused("the axis may have turned")
    }
    return .change(Change(isResize: true))
  }

  private func interact(with position: ItemPosition?) -> Promise {
    let view = engine.visibleRect
    let spot = point(view.x + length(0..<300), view.y + length(0..<300))
    switch pick(0..<12) {
    case 11:
      // The data must not change under the caller, who may be in the middle of an edit.
      guard !isInCallback, !isInBlock else { break }
      engine.moveFocusedItem([.up, .down, .left, .right, .nextPage, .end][pick(0..<6)])
    case 0: engine.tap(at: spot)
    case 1: engine.press(at: spot)
    case 2: if let position { engine.focus(at: position) }
    case 3:
      engine.moveFocus(
        [.up, .down, .left, .right, .nextPage, .previousPage, .start, .end][pick(0..<8)])
    default:
      interactWithoutMoving(at: spot, position)
      return .stillness
    }
    return .nothing
  }

  private func interactWithoutMoving(at spot: LayoutPoint, _ position: ItemPosition?) {
    switch pick(0..<9) {
    case 7: engine.selectAll()
    case 8: if let position { engine.extendSelection(to: position) }
    case 0: engine.release(at: spot)
    case 1: if let position { engine.select(at: position) }
    case 2: engine.allowsMultipleSelection = !chance(4)
    case 3: engine.clearFocus()
    case 4:
      if chance(2) { requests.popLast()?.finish(hasMore: true) } else { requests.popLast()?.fail() }
    case 5: if !isInCallback { recording.holdsExitingCells = chance(2) }
    default:
      guard !isInCallback, !isInBlock, !recording.heldCells.isEmpty, nesting == .never else {
        return
      }
      nesting = .above
      for cell in recording.heldCells { engine.finishExit(of: cell) }
    }
  }

  private func callback() {
    if isInCallback { return problems.append("Callbacks nested.") }
    guard nesting != .never, nestingAllowance > 0, chance(12) else { return }
    isInCallback = true
    defer { isInCallback = false }
    for position in engine.visiblePositions { _ = engine.frame(at: position) }
    if nesting == .anything {
      for _ in 0..<pick(1..<3) { _ = act() }
    } else {
      // On a blank screen there is nothing to hold, so the offset stays.
      guard engine.contentOffset > 1500, world.sections.count < 9,
        engine.visiblePositions.count > world.sections.count(where: \.isPinned),
        world.sections.allSatisfy(\.isAnchorable)
      else { return }
      _ = insertSection(at: 0)
    }
    (nestingAllowance, hasNested) = (nestingAllowance - 1, true)
  }
}
