#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Passes the engine the keys that no widget in a cell has a use for.
  final class ListKeys: KeyListener {
    /// Moves the focused item for a key, if a group around the engine does that.
    var moveInGroup: ((FocusDirection) -> Void)?
    private let engine: CollectionEngine
    private let focus: KeyboardFocus
    private let gesture: PointerGesture
    private let adjustments: Adjustments
    private var keys: KeyController?

    private let typeAhead: TypeAhead

    init(
      engine: CollectionEngine, widget: Widget, focus: KeyboardFocus, gesture: PointerGesture,
      adjustments: Adjustments
    ) {
      (self.engine, self.focus) = (engine, focus)
      (self.gesture, self.adjustments) = (gesture, adjustments)
      typeAhead = TypeAhead(engine)
      keys = KeyController(in: widget, focus: focus, listener: self)
    }

    func press(inEditor key: KeyPress) -> Bool { false }
    func type(_ character: Character) -> Bool { typeAhead.type(character, at: monotonicTime) }

    func press(_ key: KeyPress) -> Bool {
      let modifiers = key.modifiers
      if key.isMenu { return requestMenu() }
      if let direction = key.direction {
        typeAhead.forget()
        return move(direction, with: modifiers)
      }
      switch key.value {
      case _ where key.isEnter:
        typeAhead.forget()
        return focus.control == nil && engine.confirmFocusedItem(selection: modifiers.clickEffect)
      case GDK_KEY_space where !typeAhead.isTyping(at: monotonicTime):
        guard focus.control == nil, let position = engine.focusedPosition else { return false }
        return engine.tap(at: position, selection: modifiers.clickEffect)

      case GDK_KEY_Escape: return cancel()
      default: return selectAll(for: key)
      }
    }

    /// As in GTK's lists, the selection follows the focus. Shift extends it, and Control leaves it.
    private func move(_ direction: FocusDirection, with modifiers: Modifiers) -> Bool {
      guard !modifiers.hasAlt else {
        guard moveInGroup != nil || engine.answersMoves, engine.focusedPosition != nil else {
          return false
        }
        (moveInGroup ?? engine.moveFocusedItem)(direction)
        return true
      }
      if modifiers.hasControl, engine.swipeFocusedItem(direction) { return true }
      if direction == .previousPage || direction == .nextPage {
        let page = adjustments.page(along: engine.axis)
        engine.turnPage(
          by: direction == .nextPage ? page : -page,
          selection: modifiers.moveEffect)
      } else {
        engine.moveFocus(direction, selection: modifiers.moveEffect)
      }
      return true
    }

    private func selectAll(for key: KeyPress) -> Bool {
      guard engine.allowsMultipleSelection, key.isControlA else { return false }
      if key.modifiers.hasShift { engine.deselectAll() } else { engine.selectAll() }
      return true
    }

    private func requestMenu() -> Bool {
      guard engine.onContextMenu != nil else { return false }
      engine.requestContextMenu()
      return true
    }

    private func cancel() -> Bool {
      guard gesture.isDragging || engine.liftedPosition != nil || engine.swipedPosition != nil
      else { return false }
      gesture.cancel()
      engine.cancelMove()
      engine.closeSwipe()
      return true
    }
  }
#endif
