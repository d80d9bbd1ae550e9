import Cellwheel

/// What keys and the mouse do to an engine, unless the app has taken them.
final class Controls {
  private static let arrows: [TerminalKey: FocusDirection] = [
    .up: .up, .down: .down, .left: .left, .right: .right,
  ]

  private let engine: CollectionEngine
  /// Where the left button went down or was last dragged to, and the carousel that it holds.
  private var grip: (event: TerminalMouseEvent, carousel: Int?)?

  init(_ engine: CollectionEngine) {
    self.engine = engine
  }

  // MARK: Keys

  /// Returns whether the key does anything.
  func press(_ key: TerminalKey, arrowsMoveFocus: Bool) -> Bool {
    if let direction = Self.arrows[key] {
      if arrowsMoveFocus { engine.moveFocus(direction) } else { step(direction) }
      return true
    }
    if key.modifiers == .alt, let direction = Self.arrows[key.with([])], engine.onMove != nil {
      engine.moveFocusedItem(direction)
      return true
    }
    switch key {
    case .pageUp: scroll { engine.scroll(by: -pageLength) }
    case .pageDown: scroll { engine.scroll(by: pageLength) }
    case .home: scroll { engine.scroll(to: -.infinity) }
    case .end: scroll { engine.scroll(to: .infinity) }
    case .enter: if let position = engine.focusedPosition { engine.tap(at: position) }
    case .escape: engine.cancelMove()
    default: return false
    }
    return true
  }

  private var isVertical: Bool { engine.axis == .vertical }
  private var pageLength: Double { isVertical ? max(1, engine.size.height - 1) : engine.size.width }
  /// The change in an offset that moves the viewport one column to the right.
  private var rightwards: Double { engine.layoutDirection == .rightToLeft ? -1 : 1 }

  private func step(_ direction: FocusDirection) {
    guard (direction == .up || direction == .down) == isVertical else { return }
    let sign: Double = direction == .up || direction == .left ? -1 : 1
    engine.scroll(by: isVertical ? sign : sign * rightwards)
  }

  /// Scrolls, and drops a focus that is left behind, so that the next arrow starts on this screen.
  private func scroll(_ body: () -> Void) {
    body()
    if let focused = engine.focusedPosition, !engine.visiblePositions.contains(focused) {
      engine.clearFocus()
    }
  }

  // MARK: The mouse

  func handle(_ event: TerminalMouseEvent) {
    switch event.action {
    case .scrollUp: scroll { engine.scroll(by: -3) }
    case .scrollDown: scroll { engine.scroll(by: 3) }
    case .scrollLeft: scrollSideways(by: -3 * rightwards, at: event)
    case .scrollRight: scrollSideways(by: 3 * rightwards, at: event)
    case .press where event.button == 0:
      guard !isOnStatusLine(event) else { return }
      grip = (event, nil)
      engine.press(at: point(of: event))
    case .drag where event.button == 0: drag(to: event)
    case .release where event.button == 0:
      grip = nil
      if engine.liftedPosition != nil { return engine.endMove() }
      if isOnStatusLine(event) {
        engine.cancelPress()
      } else {
        engine.release(at: point(of: event))
      }
    default: break
    }
  }

  private func scrollSideways(by distance: Double, at event: TerminalMouseEvent) {
    guard isVertical else { return scroll { engine.scroll(by: distance) } }
    guard let section = carousel(at: event), let offset = engine.carouselOffset(inSection: section)
    else { return }
    engine.scroll(section: section, to: offset + distance)
  }

  private func drag(to event: TerminalMouseEvent) {
    if let (start, held) = grip, let section = held ?? carousel(at: start) {
      let distance =
        isVertical
        ? (Double(start.column) - Double(event.column)) * rightwards
        : Double(start.row) - Double(event.row)
      engine.drag(by: distance, inSection: section)
      grip = (event, section)
      return
    }
    if let start = grip.take()?.event { engine.beginMove(at: point(of: start)) }
    if engine.liftedPosition != nil { engine.updateMove(to: point(of: event)) }
  }

  private func carousel(at event: TerminalMouseEvent) -> Int? {
    engine.carousel(at: point(of: event))
  }

  private func isOnStatusLine(_ event: TerminalMouseEvent) -> Bool {
    Double(event.row) >= engine.size.height
  }

  /// Returns the middle of a character cell in content coordinates.
  private func point(of event: TerminalMouseEvent) -> LayoutPoint {
    let view = engine.visibleRect
    return LayoutPoint(x: view.x + Double(event.column) + 0.5, y: view.y + Double(event.row) + 0.5)
  }
}
