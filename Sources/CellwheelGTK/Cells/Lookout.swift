#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Has the pointer find only the topmost cell.
  ///
  /// GTK looks for the widget under the pointer from the last sibling to the first, which would find a
  /// row before the header that is pinned over it. This widget comes last, and when it is asked, it
  /// takes the other cells there out of GTK's reach.
  final class Lookout {
    private var covered: [Child] = []

    /// - Parameter cells: Returns those whose frames hold a point of the parent, and whether each is drawn there.
    init(in parent: Widget, cells: @escaping (LayoutPoint) -> [(child: Child, isHit: Bool)]) {
      let (widget, behavior) = (WidgetClass.makePlain(), WidgetBehavior())
      behavior.contains = { [weak self] x, y in
        self?.cover(allButTopmostOf: cells(LayoutPoint(x: x, y: y)))
        return false
      }
      behavior.install(in: widget)
      gtk_widget_set_parent(widget, parent)
    }

    private func cover(allButTopmostOf cells: [(child: Child, isHit: Bool)]) {
      let top = cells.filter(\.isHit).compactMap(\.child.layer).max()
      let new = cells.filter { !$0.isHit || $0.child.layer != top }.map(\.child)
      for child in exchange(&covered, with: new)
      where child.cell?.role.isDecoration == false && !new.contains(where: { $0 === child }) {
        gtk_widget_set_can_target(child.widget, 1)
      }
      for child in new { gtk_widget_set_can_target(child.widget, 0) }
    }
  }
#endif
