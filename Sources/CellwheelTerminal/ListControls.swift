import Cellwheel
import Foundation

/// What keys and the mouse do to a list.
final class ListControls: TerminalControls {
  var arrowsMoveFocus: Bool = true
  var selectionFollowsFocus: Bool = false
  private let engine: CollectionEngine
  private let gesture: PointerGesture
  private var typeAhead: TypeAhead = TypeAhead()

  init(_ engine: CollectionEngine) {
    self.engine = engine
    gesture = PointerGesture(engine, tolerance: 0.5)
  }

  // MARK: Keys

  func press(_ key: TerminalKey) -> Bool {
    // A name cannot start with the key that quits, or with the one that selects.
    if let character = key.character, typeAhead.isTyping(at: now) || !"q ".contains(character) {
      var next = typeAhead
      defer { typeAhead = next }
      return next.type(character, at: now, in: engine)
    }
    typeAhead.forget()
    if let direction = key.direction { return move(direction, with: key.modifiers) }
    switch key {
    case .enter: _ = engine.confirmFocusedItem(selection: effect(of: []))
    case .typing(" "), .typing(" ").with(.control):
      guard let position = engine.focusedPosition else { return false }
      engine.tap(at: position, selection: engine.allowsMultipleSelection ? .toggle : .follow)
    case .typing("a").with(.control): engine.selectAll()
    case .function(10).with(.shift): engine.requestContextMenu()
    case .escape:
      gesture.cancel()
      engine.cancelMove()
      engine.closeSwipe()
    default: return false
    }
    return true
  }

  private func move(_ direction: FocusDirection, with modifiers: TerminalModifiers) -> Bool {
    let isArrow = [.up, .down, .left, .right].contains(direction)
    switch modifiers {
    case []: move(direction, selection: selectionFollowsFocus ? .follow : .keep)
    case .shift where arrowsMoveFocus && engine.allowsMultipleSelection:
      move(direction, selection: .extend)
    case .alt where isArrow && engine.answersMoves: engine.moveFocusedItem(direction)
    case .control where engine.swipeFocusedItem(direction): break
    case .control where selectionFollowsFocus: move(direction, selection: .keep)
    default: return false
    }
    return true
  }

  private func move(_ direction: FocusDirection, selection: SelectionEffect) {
    let sign: Double = [.up, .left, .previousPage, .start].contains(direction) ? -1 : 1
    switch direction {
    case .previousPage, .nextPage:
      guard arrowsMoveFocus else { return scroll { engine.scroll(by: sign * pageLength) } }
      engine.turnPage(by: sign * pageLength, selection: selection)
    case _ where arrowsMoveFocus: engine.moveFocus(direction, selection: selection)
    case .start, .end: scroll { engine.scroll(to: sign * .infinity) }
    case _ where (direction == .up || direction == .down) == isVertical:
      engine.scroll(by: isVertical ? sign : sign * rightwards)
    default: break
    }
  }

  private var now: Double { ProcessInfo.processInfo.systemUptime }
  private var isVertical: Bool { engine.axis == .vertical }
  private var pageLength: Double { isVertical ? max(1, engine.size.height - 1) : engine.size.width }
  /// The change in an offset that moves the viewport one column to the right.
  private var rightwards: Double { engine.layoutDirection == .rightToLeft ? -1 : 1 }

  /// Scrolls, and drops a focus that is left behind, so that the next arrow starts on this screen.
  private func scroll(_ body: () -> Void) {
    body()
    if let focused = engine.focusedPosition, !engine.visiblePositions.contains(focused) {
      engine.clearFocus()
    }
  }

  // MARK: The mouse

  func handle(_ event: TerminalMouseEvent) {
    let point = event.point
    let isOnStatusLine = point.y >= engine.size.height
    switch (event.action, event.button) {
    case (.scrollUp, _): scroll { engine.scroll(by: -3) }
    case (.scrollDown, _): scroll { engine.scroll(by: 3) }
    case (.scrollLeft, _): scrollSideways(by: -3 * rightwards, at: point)
    case (.scrollRight, _): scrollSideways(by: 3 * rightwards, at: point)
    case (.press, 0) where !isOnStatusLine:
      gesture.press(at: point, isTouch: false, effect: effect(of: event.modifiers))
    case (.press, 2) where !isOnStatusLine && engine.onContextMenu != nil:
      engine.requestContextMenu(at: engine.contentPoint(point))
    case (.drag, 0): gesture.move(to: point)
    case (.release, 0) where isOnStatusLine && !gesture.isDragging: gesture.cancel()
    case (.release, 0):
      gesture.release(
        at: point, velocity: .zero, time: now, doubleClickTime: TerminalMouseEvent.doubleClickTime)
    default: break
    }
  }

  /// Returns what a click does to the selection, or nil for what a tap does.
  private func effect(of modifiers: TerminalModifiers) -> SelectionEffect? {
    modifiers.contains(.shift)
      ? .extend : modifiers.contains(.control) ? .toggle : selectionFollowsFocus ? .follow : nil
  }

  private func scrollSideways(by distance: Double, at point: LayoutPoint) {
    guard isVertical else { return scroll { engine.scroll(by: distance) } }
    guard let section = engine.carousel(at: engine.contentPoint(point)),
      let offset = engine.carouselOffset(inSection: section)
    else { return }
    engine.scroll(section: section, to: offset + distance)
  }
}
