#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// What a screen reader has been told about a cell, so that only changes are passed on.
  struct CellSpeech {
    /// Older versions of GTK keep a row's place in its list from screen readers. None passes on a table's indexes.
    private static let tellsPlaceInList: Bool = gtk_check_version(4, 18, 0) == nil
    private static let plainRoles: [GtkAccessibleRole] = [
      GTK_ACCESSIBLE_ROLE_WIDGET, GTK_ACCESSIBLE_ROLE_GENERIC, GTK_ACCESSIBLE_ROLE_GROUP,
      GTK_ACCESSIBLE_ROLE_LABEL, GTK_ACCESSIBLE_ROLE_IMG,
      GTK_ACCESSIBLE_ROLE_LIST_ITEM, GTK_ACCESSIBLE_ROLE_GRID_CELL, GTK_ACCESSIBLE_ROLE_HEADING,
      GTK_ACCESSIBLE_ROLE_COLUMN_HEADER,
    ]

    /// Whether the widget is no control itself, so that the host gives it its role.
    let isPlain: Bool
    private(set) var role: GtkAccessibleRole
    private let widget: Widget
    private let isLabel: Bool
    private var name: String?
    private var place: CellPlace?
    private var isHeard: Bool = true

    init(of widget: Widget) {
      (self.widget, isLabel) = (widget, isInstance(widget, of: gtk_label_get_type()))
      role = gtk_accessible_get_accessible_role(OpaquePointer(widget))
      isPlain = Self.plainRoles.contains(role) && gtk_widget_get_focusable(widget) == 0
    }

    /// GTK allows it only while the widget has no parent.
    mutating func tellRole(_ new: GtkAccessibleRole) {
      if isPlain, exchange(&role, with: new) != new { cellwheel_set_accessible_role(widget, new) }
    }

    mutating func setHeard(_ new: Bool) {
      guard exchange(&isHeard, with: new) != new else { return }
      cellwheel_set_accessible_state(widget, GTK_ACCESSIBLE_STATE_HIDDEN, new ? 0 : 1)
    }

    func repeatSilence() {
      if !isHeard { cellwheel_set_accessible_state(widget, GTK_ACCESSIBLE_STATE_HIDDEN, 1) }
    }

    mutating func tellName(_ given: String?) {
      // Older versions of GTK would call an empty label by the name of its type.
      let new = given ?? (isLabel && text(ofLabel: widget) == nil ? " " : nil)
      // A label names itself by its text, and may do so over any name that it was given.
      guard isLabel ? name != nil || new != text(ofLabel: widget) : new != name else { return }
      name = new
      guard let new else {
        return gtk_accessible_reset_property(OpaquePointer(widget), GTK_ACCESSIBLE_PROPERTY_LABEL)
      }
      cellwheel_set_accessible_text(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, new)
    }

    /// - Parameter words: Says a place, for where GTK does not pass its numbers on.
    mutating func tellPlace(_ new: CellPlace?, words: (CellPlace) -> String) {
      let old = exchange(&place, with: new)
      guard old != new else { return }
      func relate(_ relation: GtkAccessibleRelation, _ number: (CellPlace) -> Int?) {
        let value = new.flatMap(number)
        guard value != old.flatMap(number) else { return }
        guard let value else {
          return gtk_accessible_reset_relation(OpaquePointer(widget), relation)
        }
        cellwheel_relate(widget, relation, Int32(clamping: value))
      }
      let isInTable = (new ?? old)?.column != nil
      if isInTable {
        relate(GTK_ACCESSIBLE_RELATION_ROW_INDEX) { $0.row }
        relate(GTK_ACCESSIBLE_RELATION_ROW_SPAN) { $0.rowSpan }
        relate(GTK_ACCESSIBLE_RELATION_COL_INDEX) { $0.column }
        relate(GTK_ACCESSIBLE_RELATION_COL_SPAN) { $0.columnSpan }
      } else {
        relate(GTK_ACCESSIBLE_RELATION_POS_IN_SET) { $0.row }
        relate(GTK_ACCESSIBLE_RELATION_SET_SIZE) { $0.rowCount }
      }
      if isInTable || !Self.tellsPlaceInList {
        cellwheel_set_accessible_text(
          widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, new.map(words) ?? "")
      }
      if new?.level != old?.level || new?.isExpanded != old?.isExpanded {
        tellNode(level: new?.level, isExpanded: new?.isExpanded)
      }
    }

    private func tellNode(level: Int?, isExpanded: Bool?) {
      cellwheel_set_accessible_number(
        widget, GTK_ACCESSIBLE_PROPERTY_LEVEL, Int32(clamping: level ?? 1))
      guard let isExpanded else {
        return gtk_accessible_reset_state(OpaquePointer(widget), GTK_ACCESSIBLE_STATE_EXPANDED)
      }
      cellwheel_set_accessible_state(widget, GTK_ACCESSIBLE_STATE_EXPANDED, isExpanded ? 1 : 0)
    }
  }

  /// Returns the texts of the visible labels in a widget, and those that stand for its pictures, or nil if it has none.
  func texts(in widget: Widget) -> String? {
    guard gtk_widget_get_visible(widget) != 0,
      gtk_accessible_get_accessible_role(OpaquePointer(widget)) != GTK_ACCESSIBLE_ROLE_PRESENTATION
    else { return nil }
    if isInstance(widget, of: gtk_label_get_type()) { return text(ofLabel: widget) }
    if isInstance(widget, of: gtk_picture_get_type()) {
      return nonEmpty(gtk_picture_get_alternative_text(OpaquePointer(widget)))
    }
    let parts = children(of: widget).compactMap(texts)
    return parts.isEmpty ? nil : parts.joined(separator: ", ")
  }

  private func text(ofLabel label: Widget) -> String? {
    nonEmpty(gtk_label_get_text(OpaquePointer(label)))
  }

  private func nonEmpty(_ text: UnsafePointer<CChar>?) -> String? {
    text.flatMap { $0.pointee == 0 ? nil : String(cString: $0) }
  }
#endif
