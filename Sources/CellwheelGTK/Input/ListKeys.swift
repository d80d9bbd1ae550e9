#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Passes the engine the keys that no widget in a cell has a use for.
  final class KeyInput {
    /// Moves the focused item for a key, if a group around the engine does that.
    var moveInGroup: ((FocusDirection) -> Void)?
    private let engine: CollectionEngine
    private let focus: KeyboardFocus
    private let gesture: PointerGesture
    private let adjustments: Adjustments
    private var keys: KeyController?

    private var typeAhead: TypeAhead = TypeAhead()

    init(
      engine: CollectionEngine, widget: Widget, focus: KeyboardFocus, gesture: PointerGesture,
      adjustments: Adjustments
    ) {
      (self.engine, self.focus) = (engine, focus)
      (self.gesture, self.adjustments) = (gesture, adjustments)
      keys = KeyController(in: widget, focus: focus) { [weak self] in self?.press($0) ?? false }
    }

    private func press(_ key: KeyPress) -> Bool {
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
      default:
        return modifiers.hasControl
          ? selectAll(for: key) : !modifiers.hasAlt && type(key.value)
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

    private func type(_ key: Int32) -> Bool {
      guard let scalar = Unicode.Scalar(gdk_keyval_to_unicode(guint(truncatingIfNeeded: key))),
        scalar.properties.generalCategory != .control
      else { return false }
      // The engine's callbacks may run GTK's loop, and so bring another key.
      var next = typeAhead
      defer { typeAhead = next }
      return next.type(Character(scalar), at: monotonicTime, in: engine)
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
