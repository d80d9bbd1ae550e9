/// A container for one view, which a pool recycles. Every cell is a ``CollectionViewCell``.
public class ReusableCell {
  /// Who has the cell.
  enum Custody {
    case pool, user, engine
  }

  /// The view, for code that does not know its type.
  public final let view: any CellView

  final let counter: BindingCounter = BindingCounter()
  final var bin: ReuseBin?
  /// The bin's registration that made this cell.
  final var registration: Int = 0
  final var custody: Custody = .user
  final var layer: Int = 0
  private final var currentFrame: LayoutRect = .zero
  private final var currentState: CellState = []

  init(erasing view: any CellView) {
    self.view = view
  }

  deinit {
    counter.generation &+= 1
    if custody != .pool { bin?.recordLoss() }
  }

  /// A closure that makes cells of this type, if their view is a ``ReusableView``.
  class var defaultFactory: (() -> ReusableCell)? { nil }

  /// Where the cell is, in content coordinates. An engine sets it for its own cells.
  public final var frame: LayoutRect {
    get { currentFrame }
    set {
      let isResized = newValue.size != currentFrame.size
      currentFrame = newValue
      if isResized { view.didResize(to: newValue.size) }
    }
  }

  /// The stacking order: 0 for an item, 1 for a header or footer, and 2 for one that pins.
  public final var zIndex: Int { layer }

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

  /// The identifier under which the cell was dequeued, or nil if no pool made it.
  public final var reuseIdentifier: ReuseIdentifier? { bin?.identifier }

  /// A token for the current binding.
  public final var bindingToken: BindingToken { BindingToken(counter) }

  /// Makes every token so far stale, and returns the next.
  @usableFromInline
  final func nextBinding() -> BindingToken {
    counter.generation &+= 1
    return BindingToken(counter)
  }
}
