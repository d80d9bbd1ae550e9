#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// What a screen reader has been told about a row, so that only changes are passed on.
  struct RowSpeech {
    /// Older versions of GTK keep a row's place in its set from screen readers.
    private static let tellsPlace: Bool = gtk_check_version(4, 18, 0) == nil

    private var name: String?
    private var place: (item: Int, count: Int)?
    private var node: (depth: Int, isExpanded: Bool?)?

    /// Makes a widget a list item that can take the focus, and returns whether it has. A button, an
    /// entry or any other control stays what it is.
    static func adopt(_ widget: Widget) -> Bool {
      let plainRoles = [
        GTK_ACCESSIBLE_ROLE_WIDGET, GTK_ACCESSIBLE_ROLE_GENERIC, GTK_ACCESSIBLE_ROLE_GROUP,
        GTK_ACCESSIBLE_ROLE_LABEL,
        GTK_ACCESSIBLE_ROLE_IMG, GTK_ACCESSIBLE_ROLE_LIST_ITEM,
      ]
      let role = gtk_accessible_get_accessible_role(OpaquePointer(widget))
      guard plainRoles.contains(role), gtk_widget_get_focusable(widget) == 0 else { return false }
      if role != GTK_ACCESSIBLE_ROLE_LIST_ITEM {
        cellwheel_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_LIST_ITEM)
      }
      // A label has keys for its selection, and takes them even if it cannot have one.
      for controller in controllers(of: widget)
      where isInstance(widget, of: gtk_label_get_type())
        && isInstance(controller, of: gtk_shortcut_controller_get_type())
      {
        gtk_event_controller_set_propagation_phase(OpaquePointer(controller), GTK_PHASE_NONE)
      }
      return true
    }

    mutating func tellName(of view: any GTKView) {
      guard let new = view.accessibleName, new != name else { return }
      name = new
      cellwheel_set_accessible_text(view.widget, GTK_ACCESSIBLE_PROPERTY_LABEL, new)
    }

    mutating func tellPlace(of widget: Widget, item: Int, count: Int) {
      guard place.map({ $0 != (item, count) }) ?? true else { return }
      place = (item, count)
      cellwheel_set_accessible_place(widget, Int32(clamping: item + 1), Int32(clamping: count))
      if !Self.tellsPlace {
        cellwheel_set_accessible_text(
          widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "\(item + 1) of \(count)")
      }
    }

    mutating func tellNode(_ new: (depth: Int, isExpanded: Bool?)?, of widget: Widget) {
      guard new?.depth != node?.depth || new?.isExpanded != node?.isExpanded else { return }
      node = new
      cellwheel_set_accessible_number(
        widget, GTK_ACCESSIBLE_PROPERTY_LEVEL, Int32(clamping: (new?.depth ?? 0) + 1))
      guard let isExpanded = new?.isExpanded else {
        return gtk_accessible_reset_state(OpaquePointer(widget), GTK_ACCESSIBLE_STATE_EXPANDED)
      }
      cellwheel_set_accessible_state(widget, GTK_ACCESSIBLE_STATE_EXPANDED, isExpanded ? 1 : 0)
    }
  }

  /// Returns the texts of the visible labels in a widget, and those that stand for its pictures.
  func texts(in widget: Widget) -> [String] {
    guard gtk_widget_get_visible(widget) != 0,
      gtk_accessible_get_accessible_role(OpaquePointer(widget)) != GTK_ACCESSIBLE_ROLE_PRESENTATION
    else { return [] }
    let own =
      isInstance(widget, of: gtk_label_get_type())
      ? gtk_label_get_text(OpaquePointer(widget))
      : isInstance(widget, of: gtk_picture_get_type())
        ? gtk_picture_get_alternative_text(OpaquePointer(widget)) : nil
    if let own { return own.pointee == 0 ? [] : [String(cString: own)] }
    guard let first = gtk_widget_get_first_child(widget) else { return [] }
    return sequence(first: first) { gtk_widget_get_next_sibling($0) }.flatMap(texts)
  }
#endif
