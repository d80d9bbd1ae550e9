#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// The widgets of all cells. They are siblings in reading order, and are drawn and hit by `zIndex`.
  final class Children {
    private let parent: Widget
    private let role: GtkAccessibleRole
    private var all: [Widget: Child] = [:]
    /// Those on screen in the last layout, in reading order.
    private var shown: [Child] = []
    /// Whether a group draws the lifted cell, above all its lists.
    var skipsLiftedCell: Bool = false
    private let band: Widget = WidgetClass.makeBand()
    private var unusableTypes: Set<ObjectIdentifier> = []
    /// GTK looks for the widget under the pointer from the last sibling to the first, which would
    /// find a row before the header that is pinned over it. This one comes last, and when it is
    /// asked, it leaves only the topmost cell there as a target.
    private let lookout: Widget = WidgetClass.makePlain()

    init(of parent: Widget, role: GtkAccessibleRole) {
      (self.parent, self.role) = (parent, role)
      var behavior = WidgetBehavior()
      behavior.contains = { [weak self] x, y in
        self?.targetTopmost(at: LayoutPoint(x: x, y: y))
        return false
      }
      behavior.install(in: lookout)
      gtk_widget_set_can_target(band, 0)
      gtk_widget_set_parent(band, parent)
      gtk_widget_set_child_visible(band, 0)
      gtk_widget_set_parent(lookout, parent)
    }

    func child(showing widget: Widget) -> Child? { all[widget] }

    // MARK: Coming and going

    func adopt(_ cell: ReusableCell) {
      guard let widget = (cell.view as? any GTKView)?.widget else {
        return refuse(cell.view, "does not conform to GTKView")
      }
      guard gtk_widget_get_parent(widget) == nil else {
        return refuse(cell.view, "has a widget that already has a parent")
      }
      let child = Child(widget, role: role)
      (cell.hostStorage, all[widget]) = (child, child)
      gtk_widget_insert_before(widget, parent, band)
      child.hide()
    }

    func discard(_ view: any CellView) {
      guard let widget = (view as? any GTKView)?.widget, let child = all.removeValue(forKey: widget)
      else { return }
      shown.removeAll { $0 === child }
      gtk_widget_unparent(widget)
    }

    func attach(_ cell: ReusableCell) {
      child(of: cell)?.attach(cell)
    }

    /// The widget stays mapped until the next layout, by when it usually shows another item.
    func detach(_ cell: ReusableCell) {
      guard let child = child(of: cell) else { return }
      child.detach()
      // What is typed next must not go to another item.
      if gtk_widget_get_focus_child(parent) == child.widget { gtk_widget_grab_focus(parent) }
    }

    func removeAll() {
      while let widget = gtk_widget_get_first_child(parent) { gtk_widget_unparent(widget) }
      (all, shown) = ([:], [])
    }

    // MARK: A frame

    /// Has the engine measure again the views whose content or style has changed their size.
    func invalidateChangedSizes(in engine: any ShownEngine) {
      for child in shown where child.hasOutgrownMeasurement(along: engine.mainAxis) {
        child.cell?.bindingToken.invalidateSize()
      }
    }

    /// Puts the widgets in reading order. That asks GTK for a new size, so it must not be done during
    /// an allocation.
    func order(for engine: any ShownEngine) {
      var (count, highestRank, previous): (Int, Int, Widget?) = (0, -1, nil)
      engine.forEachCellInReadingOrder { cell in
        guard let child = child(of: cell), child.cell != nil else { return }
        // Moving a widget restyles it, so those that are still in order stay.
        if let rank = child.rank, rank > highestRank {
          highestRank = rank
        } else {
          gtk_widget_insert_after(child.widget, parent, previous)
        }
        (child.rank, count, previous) = (count, count + 1, child.widget)
      }
    }

    func allocate(for engine: any ShownEngine) {
      for child in shown where child.cell == nil { child.hide() }
      shown.removeAll(keepingCapacity: true)
      let origin = engine.visibleRect.origin
      engine.forEachCellInReadingOrder { cell in
        guard let child = child(of: cell), child.cell != nil else { return }
        shown.append(child)
        child.allocate(cell, origin: origin)
      }
      allocateBand(engine.bandFrame, in: engine.visibleRect)
    }

    /// A band may be longer than GTK's lengths allow, so it is cut off just out of view.
    private func allocateBand(_ frame: LayoutRect?, in view: LayoutRect) {
      gtk_widget_set_child_visible(band, frame == nil ? 0 : 1)
      guard let frame else { return }
      func edge(_ distance: Double, _ length: Double) -> Int32 {
        Int32(min(max(distance, -8), length + 8))
      }
      var least: (width: Int32, height: Int32) = (0, 0)
      gtk_widget_measure(band, GTK_ORIENTATION_HORIZONTAL, -1, &least.width, nil, nil, nil)
      gtk_widget_measure(band, GTK_ORIENTATION_VERTICAL, -1, &least.height, nil, nil, nil)
      let (left, top) = (edge(frame.x - view.x, view.width), edge(frame.y - view.y, view.height))
      var area = GtkAllocation(
        x: left, y: top, width: max(least.width, edge(frame.maxX - view.x, view.width) - left),
        height: max(least.height, edge(frame.maxY - view.y, view.height) - top))
      gtk_widget_size_allocate(band, &area, -1)
    }

    func draw(on snapshot: OpaquePointer?) {
      var layer = shown.lazy.compactMap { $0.cell?.zIndex }.min()
      while let current = layer {
        for child in shown {
          guard let cell = child.cell, cell.zIndex == current,
            !(skipsLiftedCell && cell.state.contains(.lifted))
          else { continue }
          child.draw(in: parent, opacity: cell.opacity, on: snapshot)
        }
        layer = shown.lazy.compactMap { $0.cell?.zIndex }.filter { $0 > current }.min()
      }
      if gtk_widget_get_child_visible(band) != 0 {
        gtk_widget_snapshot_child(parent, band, snapshot)
      }
    }

    private func targetTopmost(at point: LayoutPoint) {
      let top = shown.lazy.filter { $0.bounds.contains(point) }.compactMap(\.cell)
        .filter { !$0.role.isDecoration }.map(\.zIndex).max()
      for child in shown {
        // Changing a widget far from the point would end a press or a hover there.
        let isCovered = child.bounds.contains(point) && child.cell?.zIndex != top
        gtk_widget_set_can_target(
          child.widget, isCovered || child.cell?.role.isDecoration != false ? 0 : 1)
      }
    }

    func child(of cell: ReusableCell) -> Child? { cell.hostStorage as? Child }

    private func refuse(_ view: any CellView, _ reason: String) {
      guard unusableTypes.insert(ObjectIdentifier(type(of: view))).inserted else { return }
      cellwheel_warn("The view \(type(of: view)) \(reason), so its cells stay empty.")
    }
  }
#endif
