import Cellwheel

/// A pane that shows a list, or any other layout of a `CollectionEngine`.
public final class TerminalListPane: TerminalPane {
  /// The engine that is shown. The pane sets its size.
  public let engine: CollectionEngine
  /// Whether the arrows and the page keys move the focus. If not, they scroll.
  public var arrowsMoveFocus: Bool = true
  /// Whether a move of the focus or a click selects that item alone, as on a desktop. If not, moves
  /// leave the selection as it is, and a click is a tap.
  public var selectionFollowsFocus: Bool = false

  private let gesture: PointerGesture
  private let typeAhead: TypeAhead

  /// Becomes the engine's host.
  public init(_ engine: CollectionEngine) {
    (self.engine, gesture, typeAhead) = (
      engine, PointerGesture(engine, tolerance: 0.5), TypeAhead(engine)
    )
    engine.autoscrollMargin = 2
    super.init(showing: engine)
  }

  // MARK: Keys

  override func press(_ key: TerminalKey) -> Bool {
    // A name cannot start with the key that quits, or with the one that selects.
    if let character = key.character, typeAhead.isTyping(at: uptime) || !"q ".contains(character) {
      return typeAhead.type(character, at: uptime)
    }
    typeAhead.forget()
    if let direction = key.direction { return move(direction, with: key.modifiers) }
    switch key {
    case .enter: _ = engine.confirmFocusedItem(selection: effect(of: []))
    case .typing(" "), .typing(" ").with(.control):
      guard let position = engine.focusedPosition else { return false }
      engine.tap(at: position, selection: engine.allowsMultipleSelection ? .toggle : .follow)
    case .typing("a").with(.control): engine.selectAll()
    case .menu, .function(10).with(.shift): engine.requestContextMenu()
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

  override func handle(_ event: TerminalMouseEvent, clickCount: Int) {
    let point = point(of: event)
    switch (event.action, event.button) {
    case (.scrollUp, _): scroll { engine.scroll(by: -3) }
    case (.scrollDown, _): scroll { engine.scroll(by: 3) }
    case (.scrollLeft, _): scrollSideways(by: -3 * rightwards, at: point)
    case (.scrollRight, _): scrollSideways(by: 3 * rightwards, at: point)
    case (.press, 0):
      gesture.press(
        at: point, isTouch: false, effect: effect(of: event.modifiers), clickCount: clickCount)
    case (.press, 2) where engine.onContextMenu != nil:
      engine.requestContextMenu(at: engine.contentPoint(point))
    case (.drag, 0): gesture.move(to: point)
    case (.release, 0)
    where !gesture.isDragging && !area.contains(column: event.column, row: event.row):
      gesture.cancel()
    case (.release, 0): gesture.release(at: point)
    default: break
    }
  }

  /// Returns what a click does to the selection, or nil for what a tap does.
  private func effect(of modifiers: TerminalModifiers) -> SelectionEffect? {
    modifiers.clickEffect ?? (selectionFollowsFocus ? .follow : nil)
  }

  private func scrollSideways(by distance: Double, at point: LayoutPoint) {
    guard isVertical else { return scroll { engine.scroll(by: distance) } }
    guard let section = engine.carousel(at: engine.contentPoint(point)),
      let offset = engine.carouselOffset(inSection: section)
    else { return }
    engine.scroll(section: section, to: offset + distance)
  }
}
