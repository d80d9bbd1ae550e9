#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// The widgets of all cells. A list's are children of the host's widget. A table's are in strips, one
  /// for each row, and only what lies over the table is not.
  final class Children {
    /// Whether a group draws the lifted cell, above all its lists.
    var skipsLiftedCell: Bool = false
    /// Called with the cell's widget that GTK's focus has entered.
    var didFocus: (Widget) -> Void = { _ in }
    /// How many widgets of cells have been allocated or tidied so far. A test holds a scroll to few.
    private(set) var visitCount: Int = 0

    private let engine: any ShownEngine
    private let root: Shelf
    private var strips: [Strip] = []
    private var all: [Widget: Child] = [:]
    /// The measured widgets that have been allocated since their sizes were last checked.
    private var unchecked: [Child] = []
    private let band: Band
    private var unusableTypes: Set<ObjectIdentifier> = []
    private var lookout: Lookout?

    init(of parent: Widget, showing engine: any ShownEngine) {
      (root, band, self.engine) = (Shelf(parent), Band(in: parent), engine)
      lookout = Lookout(in: parent) { [weak self] in self?.cells(under: $0) ?? [] }
      connect(OpaquePointer(parent), "notify::css-classes", to: self) { this, _ in
        this.strips.forEach(this.style)
      }
    }

    func child(of cell: ReusableCell) -> Child? { cell.hostStorage as? Child }
    func child(showing widget: Widget) -> Child? { all[widget] }

    /// Returns the cell's widget that a widget is, or is inside.
    func child(around widget: Widget) -> Child? {
      sequence(first: widget) { gtk_widget_get_parent($0) }.lazy.compactMap { self.all[$0] }.first
    }

    /// The cell's widget that has GTK's focus in it.
    var focused: Child? {
      gtk_widget_get_root(root.widget).flatMap(gtk_root_get_focus).flatMap(child(around:))
    }

    // MARK: Coming and going

    func adopt(_ cell: ReusableCell) {
      guard let view = cell.view as? any GTKView else {
        return refuse(cell.view, "does not conform to GTKView")
      }
      guard gtk_widget_get_parent(view.widget) == nil else {
        return refuse(view, "has a widget that already has a parent")
      }
      let child = Child(view)
      (cell.hostStorage, all[child.widget]) = (child, child)
      move(child, of: cell, to: shelf(for: cell))
    }

    func discard(_ view: any CellView) {
      guard let child = (view as? any GTKView).flatMap({ all.removeValue(forKey: $0.widget) })
      else { return }
      child.shelf?.remove(child)
    }

    func attach(_ cell: ReusableCell) -> Child? {
      guard let child = child(of: cell), let shelf = child.shelf else { return nil }
      if engine.isInStrip(cell) == (shelf === root) {
        move(child, of: cell, to: self.shelf(for: cell))
      }
      child.attach(cell)
      return child
    }

    func touch(_ cell: ReusableCell) {
      child(of: cell)?.shelf?.isTouched = true
    }

    func detach(_ cell: ReusableCell) {
      guard let child = child(of: cell), let shelf = child.shelf else { return }
      child.detach()
      shelf.isTouched = true
      // What is typed next must not go to another item.
      guard gtk_widget_get_focus_child(shelf.widget) == child.widget, focused === child else {
        return
      }
      gtk_widget_grab_focus(root.widget)
    }

    func removeAll() {
      for child in all.values {
        child.detach()
        child.shelf?.remove(child)
      }
      while let widget = gtk_widget_get_first_child(root.widget) { gtk_widget_unparent(widget) }
      (all, strips, unchecked, lookout) = ([:], [], [], nil)
    }

    /// Returns where a widget goes that has no place yet: with any that shows at the same height.
    private func shelf(for cell: ReusableCell) -> Shelf {
      guard engine.isInStrip(cell) else { return root }
      return strips.last {
        $0.members.isEmpty
          || ($0.members.first { $0.cell != nil }?.cell?.frame.y ?? 0) == cell.frame.y
      } ?? makeStrip()
    }

    private func move(_ child: Child, of cell: ReusableCell, to shelf: Shelf) {
      shelf.add(child, as: engine.role(of: cell), before: shelf === root ? band.widget : nil)
    }

    private func makeStrip() -> Strip {
      let strip = Strip { [weak self] in
        self?.didAllocate($0)
      } didFocus: { [weak self] in
        self?.didFocus($0)
      }
      style(strip)
      gtk_widget_insert_before(strip.widget, root.widget, band.widget)
      strips.append(strip)
      return strip
    }

    /// A strip has the CSS name and classes of the host's widget, so that a rule for that one's children finds the cells.
    private func style(_ strip: Strip) {
      let classes = gtk_widget_get_css_classes(root.widget)
      defer { g_strfreev(classes) }
      gtk_widget_set_css_classes(
        strip.widget,
        UnsafeMutableRawPointer(classes)?.assumingMemoryBound(to: UnsafePointer<CChar>?.self))
      gtk_widget_add_css_class(strip.widget, "cellwheel-strip")
    }

    private func refuse(_ view: any CellView, _ reason: String) {
      guard unusableTypes.insert(ObjectIdentifier(type(of: view))).inserted else { return }
      cellwheel_warn("The view \(type(of: view)) \(reason), so its cells stay empty.")
    }

    // MARK: A frame

    func allocate() {
      let (view, pixels) = (
        engine.visibleRect, PixelGrid(scale: Double(gtk_widget_get_scale_factor(root.widget)))
      )
      root.origin = LayoutPoint(x: pixels.rounded(view.x), y: pixels.rounded(view.y))
      root.allocateMembers(on: pixels)
      didAllocate(root)
      for strip in strips { strip.allocate(in: view, from: root.origin, on: pixels) }
      band.allocate(engine.bandFrame, in: view)
      // An app's own children come after ours. A popover among them is sized by its parent.
      for popover in sequence(first: band.widget, next: { gtk_widget_get_next_sibling($0) })
      where isInstance(popover, of: gtk_popover_get_type()) {
        gtk_popover_present(cast(popover))
      }
    }

    private func didAllocate(_ shelf: Shelf) {
      visitCount += shelf.members.count
      for child in shelf.members where child.isMeasured { unchecked.append(child) }
    }

    /// Has the engine measure again the views whose content or style has changed their size.
    func invalidateChangedSizes() {
      while let child = unchecked.popLast() {
        if child.hasOutgrownMeasurement(along: engine.mainAxis) {
          child.cell?.bindingToken.invalidateSize()
        }
      }
    }

    func draw(on snapshot: OpaquePointer?) {
      let lowest = strips.reduce(root.layers?.lowerBound ?? 0) {
        min($0, $1.layers?.lowerBound ?? 0)
      }
      let highest = strips.reduce(root.layers?.upperBound ?? 0) {
        max($0, $1.layers?.lowerBound ?? 0)
      }
      for layer in lowest...highest {
        for strip in strips where strip.layers?.lowerBound == layer {
          gtk_widget_snapshot_child(root.widget, strip.widget, snapshot)
        }
        for child in root.members
        where child.layer == layer
          && !(skipsLiftedCell && child.cell?.state.contains(.lifted) == true)
        {
          child.draw(on: snapshot)
        }
      }
      band.draw(on: snapshot)
    }

    private func cells(under point: LayoutPoint) -> [(child: Child, isHit: Bool)] {
      let point = engine.contentPoint(point)
      return ([root] + strips).flatMap { shelf in
        shelf.members.compactMap { child in
          guard let cell = child.cell, cell.frame.contains(point), !cell.role.isDecoration else {
            return nil
          }
          return (child, cell.clip?.contains(point) ?? true)
        }
      }
    }

    // MARK: At rest

    /// Gives each row a strip of its own, puts the widgets in reading order and in their roles, and unmaps
    /// the idle ones. That asks GTK for a new size, so it must not be done during an allocation.
    func tidy() {
      let (focused, rows) = (focused, engine.cellsByRow)
      var (order, claimed): ([Widget], Set<ObjectIdentifier>) = ([], [])
      // A widget loses the focus when it changes its parent, so its strip is kept for its row.
      if let shelf = focused?.shelf { claimed.insert(ObjectIdentifier(shelf)) }
      for cells in rows {
        let members = cells.compactMap(child(of:))
        guard let first = members.first?.cell else { continue }
        let own = members.contains { $0 === focused } ? focused?.shelf : nil
        let home =
          engine.isInStrip(first)
          ? own ?? members.lazy.compactMap(\.shelf).first {
            !claimed.contains(ObjectIdentifier($0))
          } ?? makeStrip() : root
        claimed.insert(ObjectIdentifier(home))
        for child in members where child !== focused {
          guard let cell = child.cell,
            child.shelf !== home
              || child.speech.isPlain && child.speech.role != engine.role(of: cell)
          else { continue }
          move(child, of: cell, to: home)
        }
        if home !== root { home.order(members.map(\.widget)) }
        order += home === root ? members.map(\.widget) : [home.widget]
      }
      root.order(order)
      for child in all.values where child.cell == nil { child.putAway() }
      for strip in strips where strip.members.isEmpty { gtk_widget_unparent(strip.widget) }
      strips.removeAll(where: \.members.isEmpty)
      visitCount += all.count
    }
  }
#endif
