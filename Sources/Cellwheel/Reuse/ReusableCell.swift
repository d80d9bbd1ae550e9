/// A container for one view, which a pool recycles. Every cell is a ``CollectionViewCell``.
public class ReusableCell {
  /// Who has the cell.
  enum Owner {
    case pool, user, engine
  }

  /// The view, for code that does not know its type.
  public final let view: any CellView

  /// Whatever a host keeps for this view. It lives as long as the cell, even if the host does not.
  public final var hostStorage: AnyObject?

  @usableFromInline final let counter: BindingCounter
  final let bin: ReuseBin
  /// The bin's registration that made this cell.
  final var registration: Int = 0
  final var owner: Owner = .user
  /// The host that has adopted the view.
  @exclusivity(unchecked) private(set) final var adopter: HostLink?
  private final var recyclings: Int = 0
  final var layer: Int = 0
  final var kind: CellRole.Kind? = .item
  /// The last round of calls that invalidated this binding's size, and how many rounds have done so.
  @exclusivity(unchecked) @usableFromInline final var invalidations: (round: Int, count: Int) = (
    0, 0
  )
  /// Where its element belonged when an engine last placed it. ``frame`` is where it shows.
  @exclusivity(unchecked) package final var placedFrame: LayoutRect = .zero
  /// Whether the subclass keeps a model that ``forgetDerivedModel()`` must release.
  @exclusivity(unchecked) @usableFromInline final var hasDerivedModel: Bool = false
  private final var currentFrame: LayoutRect = .zero
  @exclusivity(unchecked) final var currentClip: LayoutRect?
  final var currentOpacity: Double = 1
  private final var currentEnds: SectionEnds = []
  private final var currentState: CellState = []

  init(erasing view: any CellView, bin: ReuseBin) {
    self.view = view
    self.counter = BindingCounter(pool: bin.pool)
    self.bin = bin
  }

  deinit {
    counter.generation &+= 1
    if owner != .pool { bin.recordLoss() }
    adopter?.host?.discard(view)
  }

  /// Has an engine's host adopt the view, unless it has it already.
  @inline(__always)
  final func offer(to engine: EngineLink) {
    if adopter !== engine.host { pass(to: engine.host) }
  }

  @inline(never)
  private final func pass(to link: HostLink?) {
    exchange(&adopter, with: link)?.host?.discard(view)
    link?.host?.adopt(self)
  }

  /// A closure that makes cells of this type, if their view is a ``ReusableView``.
  class var defaultFactory: ReuseBin.Factory? { nil }

  var erasedDerivedModel: Any? { nil }

  func forgetDerivedModel() {}

  /// Where the cell is shown now, in content coordinates. An engine sets it for its own cells.
  public final var frame: LayoutRect {
    get { currentFrame }
    set {
      let isResized = newValue.size != currentFrame.size
      currentFrame = newValue
      if isResized { view.didResize(to: newValue.size) }
    }
  }

  /// The stacking order: -1 for a background, 0 for an item, 1 for a separator, a header or a footer,
  /// 2 for a header or footer that pins, 3 for a pinned section, and 4 for an item that is being dragged.
  /// In a table it is 0, and 1 more for each axis on which the cell is frozen.
  public final var zIndex: Int { currentState.contains(.lifted) ? 4 : layer }

  /// The part of ``frame`` that may be drawn, or nil for all of it. It is set for a swiped cell, and for a
  /// table's cell that passes under frozen lines.
  public final var clip: LayoutRect? { currentClip }

  /// How opaque to draw it, from 0 to 1. It is below 1 only as an animated update fades it.
  public final var opacity: Double { currentOpacity }

  /// For the test kit: how often it has gone back to the pool.
  package final var recycleCount: Int { recyclings }

  /// What an engine is using the cell for.
  public final var role: CellRole { CellRole(kind: kind) }

  /// Whether the cell shows the first or the last item of its section. The pool clears it.
  public internal(set) final var sectionEnds: SectionEnds {
    get { currentEnds }
    set {
      guard newValue != currentEnds else { return }
      currentEnds = newValue
      view.didChangeSectionEnds(to: newValue)
    }
  }

  /// Whether the cell is selected, highlighted or focused. The pool clears it.
  public internal(set) final var state: CellState {
    get { currentState }
    set {
      guard newValue != currentState else { return }
      currentState = newValue
      view.didChangeState(to: newValue)
    }
  }

  /// Whether the cell shows a selected item.
  public final var isSelected: Bool { currentState.contains(.selected) }
  /// Whether the cell is being pressed.
  public final var isHighlighted: Bool { currentState.contains(.highlighted) }
  /// Whether the cell shows the focused item.
  public final var isFocused: Bool { currentState.contains(.focused) }

  /// The identifier under which the cell was dequeued.
  public final var reuseIdentifier: ReuseIdentifier { bin.identifier }

  /// A token for the current binding.
  public final var bindingToken: BindingToken {
    BindingToken(counter, generation: counter.generation)
  }

  /// Makes every token so far stale, and returns the generation of the next.
  @inlinable
  final func beginBinding() -> Int {
    invalidations.round = 0
    counter.generation &+= 1
    return counter.generation
  }

  /// Clears what belongs to the item, and goes back to the pool.
  @inline(__always)
  final func recycle() {
    // First, so that a hook which recycles the cell again is refused.
    owner = .pool
    recyclings &+= 1
    counter.generation &+= 1
    (state, sectionEnds, currentOpacity) = ([], [], 1)
    if hasDerivedModel { forgetDerivedModel() }
    view.prepareForReuse()
    bin.shelve(self)
  }
}
