#if GTK
  import Cellwheel
  @_exported import CellwheelCGTK

  /// A cell view that shows a GTK widget. It measures itself, and shows its state through CSS.
  public protocol GTKView: CellView {
    /// The widget, which is the same for the life of the view and has no parent of your making.
    /// The host takes its own reference, and keeps it for as long as the pool keeps the view.
    var widget: UnsafeMutablePointer<GtkWidget> { get }

    /// What a screen reader calls the row. With nil, the host leaves the name to you.
    var accessibleName: String? { get }
  }

  extension GTKView {
    /// The texts of the widget's labels and pictures, in order, or nil if it has none.
    public var accessibleName: String? { texts(in: widget) }

    /// Returns the widget's natural size in the proposed room, with its CSS applied. If that size
    /// changes while the view is on screen, the host has it measured again.
    public func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
      let ancestors = sequence(first: widget) { gtk_widget_get_parent($0) }.dropFirst()
      let presenter = ancestors.lazy.compactMap { owner(of: $0) as? any PresenterOwner }.first?
        .presenter
      return presenter?.children.child(showing: widget)?.measure(
        in: proposal, along: presenter?.engine.mainAxis)
        ?? proposal
    }

    /// Calls ``showState(_:)``.
    public func didChangeState(to state: CellState) {
      showState(state)
    }

    /// Tells CSS and screen readers the state: `:selected`, `.highlighted`, `.focused`,
    /// `.lifted` and `.drop-target`. Call it from your own `didChangeState(to:)`, if you write one.
    public func showState(_ state: CellState) {
      let isSelected = state.contains(.selected)
      if isSelected {
        gtk_widget_set_state_flags(widget, GTK_STATE_FLAG_SELECTED, 0)
      } else {
        gtk_widget_unset_state_flags(widget, GTK_STATE_FLAG_SELECTED)
      }
      cellwheel_set_accessible_state(widget, GTK_ACCESSIBLE_STATE_SELECTED, isSelected ? 1 : 0)
      setClass("highlighted", state.contains(.highlighted))
      setClass("focused", state.contains(.focused))
      setClass("lifted", state.contains(.lifted))
      setClass("drop-target", state.contains(.dropTarget))
    }

    private func setClass(_ name: String, _ isOn: Bool) {
      (isOn ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name)
    }
  }
#endif
