/// Puts an engine's cells on a real screen. Every requirement has a default.
///
/// After a layout the engine tells the content size, then the viewport, then the cells that came or
/// moved. The engine holds its host weakly. A call back into the engine from here is queued.
public protocol CollectionHost: AnyObject {
  /// The pool has made a view, or a view that it made earlier has come to this host.
  ///
  /// It is called before the view is measured or attached. A toolkit that styles only the views in
  /// a window can add the view here, hidden. The call comes once, unless hosts share a pool.
  func adopt(_ cell: ReusableCell)

  /// The pool has let go of a view that this host adopted, or another host is about to adopt it.
  func discard(_ view: any CellView)

  /// Add the cell's view to the screen. ``place(_:)`` follows.
  func attach(_ cell: ReusableCell)

  /// Move the cell's view to the cell's `frame`, stack it by its `zIndex`, and set its `opacity`.
  func place(_ cell: ReusableCell)

  /// Take the cell's view off the screen. It is also called when the engine is released.
  func detach(_ cell: ReusableCell)

  /// The content has a new size.
  func setContentSize(_ size: LayoutSize)

  /// The viewport has moved or changed size.
  ///
  /// - Parameters:
  ///   - rect: The viewport, in content coordinates.
  ///   - correction: The part of the change in offset that no scroll asked for, which keeps content
  ///     still. Add it to the target of a running fling.
  func setViewport(_ rect: LayoutRect, correction: Double)

  /// An update has placed a cell that is on screen after it. Animate the change if you like.
  ///
  /// Neither this nor ``beginExit(_:)`` is called for an update that the engine animates.
  func animate(_ transition: CellTransition)

  /// An update takes a cell off the screen.
  ///
  /// - Returns: True to keep the cell attached and out of the pool, until you pass it to
  ///   ``CollectionEngine/finishExit(of:)``. The default is false.
  func beginExit(_ transition: CellTransition) -> Bool

  /// A call other than a scroll along the axis may have changed what views show. A host whose views do not redraw
  /// themselves should draw again.
  func setNeedsRedraw()

  /// The engine has started to animate, or has stopped. While it is true, call
  /// ``CollectionEngine/advance(by:)`` for each frame of the display.
  func setNeedsFrames(_ needsFrames: Bool)
}

extension CollectionHost {
  /// Does nothing.
  public func adopt(_ cell: ReusableCell) {}
  /// Does nothing.
  public func discard(_ view: any CellView) {}
  /// Does nothing.
  public func attach(_ cell: ReusableCell) {}
  /// Does nothing.
  public func place(_ cell: ReusableCell) {}
  /// Does nothing.
  public func detach(_ cell: ReusableCell) {}
  /// Does nothing.
  public func setContentSize(_ size: LayoutSize) {}
  /// Does nothing.
  public func setViewport(_ rect: LayoutRect, correction: Double) {}
  /// Does nothing.
  public func animate(_ transition: CellTransition) {}
  /// Lets the cell go at once.
  public func beginExit(_ transition: CellTransition) -> Bool { false }
  /// Does nothing.
  public func setNeedsRedraw() {}
  /// Does nothing.
  public func setNeedsFrames(_ needsFrames: Bool) {}
}

/// What an update does to one cell.
///
/// Each frame is in the content coordinates of its time. To start an animation where the cell was
/// on screen, move the old frame as far as the viewport's origin moved.
public struct CellTransition {
  /// The cell.
  public let cell: ReusableCell
  /// Where its item was, on screen or off, or nil if the update inserted it.
  public let oldFrame: LayoutRect?
  /// Where its item is, on screen or off, or nil if the update deleted it or gave it another cell.
  public let newFrame: LayoutRect?

  /// Creates a transition, as for a test of a host.
  public init(cell: ReusableCell, oldFrame: LayoutRect?, newFrame: LayoutRect?) {
    self.cell = cell
    self.oldFrame = oldFrame
    self.newFrame = newFrame
  }
}
