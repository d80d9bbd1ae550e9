/// Turns one press of a mouse button or a finger into what the reader means by it: a click, a drag of
/// a carousel, a swipe, a move of items, or a band. Points are measured from the viewport's corner.
public final class PointerGesture {
  private enum Phase {
    case idle, pressing, moving, banding
    /// With how far the pointer had gone across the axis at the last step.
    case swiping(Double)
    case scrolling(Double)
  }

  /// What lifts, carries and drops items: the engine itself, or a group around it.
  package struct Carrier {
    let begin: (LayoutPoint) -> Bool
    let update: (LayoutPoint) -> Void
    let end: () -> Void
    let cancel: () -> Void

    package init(
      begin: @escaping (LayoutPoint) -> Bool, update: @escaping (LayoutPoint) -> Void,
      end: @escaping () -> Void,
      cancel: @escaping () -> Void
    ) {
      (self.begin, self.update, self.end, self.cancel) = (begin, update, end, cancel)
    }
  }

  /// Its points are in the engine's content coordinates.
  package var carrier: Carrier?
  /// How far a press may wander and still be a click.
  public var tolerance: Double

  private let engine: CollectionEngine
  private var phase: Phase = .idle
  private var start: LayoutPoint = .zero
  private var isTouch: Bool = false
  private var effect: SelectionEffect?
  /// Whether the engine has yet to hear of the press. It would close the row that is about to be swiped.
  private var isOnOpenRow: Bool = false
  private var clickCount: Int = 1
  private var lastClick: ItemPosition?

  /// Creates a gesture for an engine.
  public init(_ engine: CollectionEngine, tolerance: Double) {
    (self.engine, self.tolerance) = (engine, tolerance)
  }

  /// Whether the press has become more than a click.
  public var isDragging: Bool {
    switch phase {
    case .idle, .pressing: false
    default: true
    }
  }

  /// Begins a press.
  ///
  /// - Parameters:
  ///   - point: Where the press is.
  ///   - isTouch: Whether it is a finger.
  ///   - effect: What a click does to the selection, or nil for what a tap does.
  ///   - clickCount: 2 for the second press of a double click.
  public func press(
    at point: LayoutPoint, isTouch: Bool, effect: SelectionEffect? = nil, clickCount: Int = 1
  ) {
    if isDragging { cancel() }
    self.clickCount = clickCount
    (phase, start, self.isTouch, self.effect) = (.pressing, point, isTouch, effect)
    isOnOpenRow =
      engine.swipedPosition != nil && engine.position(at: content(point)) == engine.swipedPosition
    if !isOnOpenRow { engine.press(at: content(point)) }
  }

  /// Moves the press.
  public func move(to point: LayoutPoint) {
    let (along, across) = split(LayoutPoint(x: point.x - start.x, y: point.y - start.y))
    if case .pressing = phase, max(abs(along), abs(across)) > tolerance {
      choose(across: abs(across) > abs(along) ? across : nil)
    }
    switch phase {
    case .idle, .pressing: break
    case .moving: (carrier?.update ?? engine.updateMove)(content(point))
    case .banding: engine.updateBand(to: content(point))
    case .swiping(let before):
      phase = .swiping(across)
      engine.updateSwipe(by: across - before)
    case .scrolling(let before):
      phase = .scrolling(across)
      if let carousel = engine.heldCarousel {
        engine.drag(by: forwards * (across - before), inSection: carousel)
      }
    }
  }

  /// A mouse lifts an item by dragging it. A finger, which scrolls by dragging, holds it.
  public func hold() {
    guard case .pressing = phase, (carrier?.begin ?? engine.beginMove)(content(start)) else {
      return
    }
    phase = .moving
    // The keys that move an item then go on with this one.
    if let lifted = engine.liftedPosition { engine.focus(at: lifted, scrolls: false) }
  }

  /// Ends the press, at a speed in points a second.
  public func release(at point: LayoutPoint, velocity: LayoutPoint = .zero) {
    let earlier = lastClick.take()
    switch exchange(&phase, with: .idle) {
    case .idle: break
    case .moving: (carrier?.end ?? engine.endMove)()
    case .banding: engine.endBand()
    case .swiping: engine.endSwipe(velocity: split(velocity).across)
    case .scrolling: letGo(velocity: forwards * split(velocity).across)
    case .pressing where isOnOpenRow: engine.closeSwipe()
    case .pressing:
      let (point, pressed) = (content(point), engine.position(at: content(start)))
      let position = pressed == engine.position(at: point) && !engine.showsSwipe ? pressed : nil
      let isDouble = clickCount == 2 && earlier == position
      // As one call, so that no callback can put another item under the pointer in between.
      engine.performUpdates {
        if let position, isTouch || effect == nil { engine.focus(at: position, scrolls: false) }
        if let effect {
          engine.release(at: point, selection: effect)
        } else {
          engine.release(at: point)
        }
        if let position, isDouble, effect == nil || effect == .follow {
          engine.activate(at: position)
        }
      }
      if !isDouble { lastClick = position }
    }
  }

  /// Undoes what the press has begun, as Escape does.
  public func cancel() {
    switch exchange(&phase, with: .idle) {
    case .idle, .pressing: break
    case .moving: (carrier?.cancel ?? engine.cancelMove)()
    case .banding: engine.cancelBand()
    case .swiping: engine.closeSwipe()
    case .scrolling: letGo(velocity: 0)
    }
    engine.cancelPress()
  }

  /// Decides what a press is that has begun to move.
  ///
  /// - Parameter across: How far it has gone across the axis, if that is further than along it.
  private func choose(across: Double?) {
    let point = content(start)
    if across != nil, let carousel = engine.carousel(at: point) {
      phase = .scrolling(0)
      return engine.drag(by: 0, inSection: carousel)
    }
    if across != nil, engine.beginSwipe(at: point) {
      phase = .swiping(0)
      return
    }
    guard !isTouch else { return }
    hold()
    if case .pressing = phase,
      engine.beginBand(at: point, adding: effect == .toggle || effect == .extend)
    {
      phase = .banding
    }
  }

  private func letGo(velocity: Double) {
    if let carousel = engine.heldCarousel { engine.fling(velocity: velocity, inSection: carousel) }
  }

  /// The change in a carousel's offset when the pointer goes a point to the right, or down.
  private var forwards: Double {
    engine.axis == .vertical && engine.layoutDirection == .rightToLeft ? 1 : -1
  }

  private func split(_ movement: LayoutPoint) -> (along: Double, across: Double) {
    engine.axis == .vertical ? (movement.y, movement.x) : (movement.x, movement.y)
  }

  private func content(_ point: LayoutPoint) -> LayoutPoint { engine.contentPoint(point) }
}
