import Cellwheel

/// A host that draws nothing and writes down what it is told.
public final class RecordingHost: CollectionHost {
  /// One call from the engine.
  public struct Event: Equatable {
    /// Which method was called. Later versions may add more.
    public struct Kind: Hashable, Sendable, CustomStringConvertible {
      /// The name of the method.
      public let description: String

      /// A cell was attached.
      public static let attach: Kind = Kind(description: "attach")
      /// A cell was placed.
      public static let place: Kind = Kind(description: "place")
      /// A cell was detached.
      public static let detach: Kind = Kind(description: "detach")
      /// The content size was set.
      public static let setContentSize: Kind = Kind(description: "setContentSize")
      /// The viewport was set.
      public static let setViewport: Kind = Kind(description: "setViewport")
    }

    /// Which method was called.
    public let kind: Kind
    /// The identity of the cell, for a call about one.
    public let cell: ObjectIdentifier?
    /// The cell's frame, the viewport, or the content size at the origin.
    public let rect: LayoutRect
  }

  /// The calls since the last ``clear()``, in order.
  public private(set) var events: [Event] = []
  /// The offset corrections since the last ``clear()``, without those of zero.
  public private(set) var corrections: [Double] = []
  /// What updates did to cells since the last ``clear()``, leaving cells included.
  public private(set) var transitions: [CellTransition] = []
  /// Whether to hold the cells that an update takes off the screen.
  public var holdsExitingCells: Bool = false
  /// The cells that are being held. Pass each to the engine's `finishExit(of:)`.
  public private(set) var heldCells: [ReusableCell] = []
  /// Whether the engine wants frames, as last told.
  public private(set) var needsFrames: Bool = false
  /// The content size, as last told.
  public private(set) var contentSize: LayoutSize = .zero
  /// The viewport, as last told.
  public private(set) var viewport: LayoutRect = .zero

  /// Where each attached cell was last placed.
  private(set) var frames: [ObjectIdentifier: LayoutRect] = [:]
  /// Calls that came out of order.
  private(set) var misuses: [String] = []

  /// Creates a host. Keep it alive: the engine holds it weakly.
  public init() {}

  /// The number of cells that are attached.
  public var attachedCount: Int { frames.count }

  /// Forgets the events, corrections and transitions so far.
  public func clear() {
    (events, corrections, transitions) = ([], [], [])
  }

  /// Records the call.
  public func attach(_ cell: ReusableCell) {
    let old = frames.updateValue(.zero, forKey: ObjectIdentifier(cell))
    record(.attach, cell, isInOrder: old == nil)
  }

  /// Records the call.
  public func place(_ cell: ReusableCell) {
    let old = frames.updateValue(cell.frame, forKey: ObjectIdentifier(cell))
    record(.place, cell, isInOrder: old != nil)
  }

  /// Records the call.
  public func detach(_ cell: ReusableCell) {
    heldCells.removeAll { $0 === cell }
    record(.detach, cell, isInOrder: frames.removeValue(forKey: ObjectIdentifier(cell)) != nil)
  }

  /// Records the call.
  public func setContentSize(_ size: LayoutSize) {
    contentSize = size
    let rect = LayoutRect(x: 0, y: 0, width: size.width, height: size.height)
    events.append(Event(kind: .setContentSize, cell: nil, rect: rect))
  }

  /// Records the call.
  public func setViewport(_ rect: LayoutRect, correction: Double) {
    viewport = rect
    if correction != 0 { corrections.append(correction) }
    events.append(Event(kind: .setViewport, cell: nil, rect: rect))
  }

  /// Records the call.
  public func setNeedsFrames(_ needsFrames: Bool) {
    self.needsFrames = needsFrames
  }

  /// Records the transition.
  public func animate(_ transition: CellTransition) {
    transitions.append(transition)
  }

  /// Records the transition, and holds the cell if ``holdsExitingCells`` is set.
  public func beginExit(_ transition: CellTransition) -> Bool {
    transitions.append(transition)
    if holdsExitingCells { heldCells.append(transition.cell) }
    return holdsExitingCells
  }

  private func record(_ kind: Event.Kind, _ cell: ReusableCell, isInOrder: Bool) {
    events.append(Event(kind: kind, cell: ObjectIdentifier(cell), rect: cell.frame))
    if !isInOrder { misuses.append("The host was told to \(kind) a cell out of turn.") }
  }
}
