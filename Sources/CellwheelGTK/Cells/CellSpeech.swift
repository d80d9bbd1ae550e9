#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// What a screen reader has been told about a cell, so that only changes are passed on.
  struct CellSpeech {
    /// Older versions of GTK keep a row's place in its set from screen readers.
    private static let tellsPlace: Bool = gtk_check_version(4, 18, 0) == nil

    let widget: Widget
    private var name: String?
    private var span: TableRange?
    private var place: (item: Int, count: Int)?
    private var node: (depth: Int, isExpanded: Bool?)?

    init(of widget: Widget) {
      self.widget = widget
    }

    /// Gives a widget the role of a list item or a grid cell, and returns whether it has. A button, an
    /// entry or any other control stays what it is.
    static func adopt(_ widget: Widget, as wanted: GtkAccessibleRole) -> Bool {
      let plainRoles = [
        GTK_ACCESSIBLE_ROLE_WIDGET, GTK_ACCESSIBLE_ROLE_GENERIC, GTK_ACCESSIBLE_ROLE_GROUP,
        GTK_ACCESSIBLE_ROLE_LABEL,
        GTK_ACCESSIBLE_ROLE_IMG, GTK_ACCESSIBLE_ROLE_LIST_ITEM, GTK_ACCESSIBLE_ROLE_GRID_CELL,
      ]
      let role = gtk_accessible_get_accessible_role(OpaquePointer(widget))
      guard plainRoles.contains(role), gtk_widget_get_focusable(widget) == 0 else { return false }
      // GTK lets a role be set only before the widget has first been shown.
      if role != GTK_ACCESSIBLE_ROLE_LIST_ITEM, role != GTK_ACCESSIBLE_ROLE_GRID_CELL {
        cellwheel_set_accessible_role(widget, wanted)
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

    mutating func tellPlace(item: Int, count: Int) {
      guard place.map({ $0 != (item, count) }) ?? true else { return }
      place = (item, count)
      cellwheel_relate(widget, GTK_ACCESSIBLE_RELATION_POS_IN_SET, Int32(clamping: item + 1))
      cellwheel_relate(widget, GTK_ACCESSIBLE_RELATION_SET_SIZE, Int32(clamping: count))
      if !Self.tellsPlace {
        cellwheel_set_accessible_text(
          widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "\(item + 1) of \(count)")
      }
    }

    /// GTK passes no indexes on to screen readers, so the description has them too.
    mutating func tellSpan(_ new: TableRange) {
      guard exchange(&span, with: new) != new else { return }
      let numbers = [
        (GTK_ACCESSIBLE_RELATION_ROW_INDEX, new.rows.lowerBound + 1),
        (GTK_ACCESSIBLE_RELATION_ROW_SPAN, new.rows.count),
        (GTK_ACCESSIBLE_RELATION_COL_INDEX, new.columns.lowerBound + 1),
        (GTK_ACCESSIBLE_RELATION_COL_SPAN, new.columns.count),
      ]
      for (relation, number) in numbers {
        cellwheel_relate(widget, relation, Int32(clamping: number))
      }
      let row = new.origin.row < 0 ? "header" : "row \(new.origin.row + 1)"
      cellwheel_set_accessible_text(
        widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "\(row), column \(new.origin.column + 1)")
    }

    mutating func tellNode(_ new: (depth: Int, isExpanded: Bool?)?) {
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
