#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Lets the pointer and the keys move items between the widgets of several hosts.
  ///
  /// Like a host, it and its widget keep each other alive. It holds the hosts weakly.
  public final class GTKDragGroup {
    private struct Member {
      weak var host: GTKHost?
    }

    /// The group of the hosts' engines. Set its `onMove`.
    public let group: DragGroup
    /// Shows the content, with the lifted cell above it. Like any new widget, it is floating.
    public let widget: UnsafeMutablePointer<GtkWidget> = gtk_overlay_new()

    private let members: [Member]
    private let layer: Widget = WidgetClass.makePlain()
    private weak var source: GTKHost?
    /// The pointer in the source's widget, and in the lifted cell as shares of its size.
    private var pointer: LayoutPoint = .zero
    private var grip: LayoutPoint = .zero

    /// Creates a group of hosts whose widgets are all inside `content`.
    ///
    /// Alt with an arrow across the axis moves a focused row to the next host, in the order given.
    public init(_ hosts: [GTKHost], in content: UnsafeMutablePointer<GtkWidget>) {
      (members, group) = (hosts.map(Member.init), DragGroup(hosts.map(\.engine)))
      let behavior = WidgetBehavior()
      behavior.snapshot = { [weak self] in self?.draw(on: $0) }
      behavior.install(in: layer)
      gtk_widget_set_can_target(layer, 0)
      gtk_overlay_set_child(OpaquePointer(widget), content)
      gtk_overlay_add_overlay(OpaquePointer(widget), layer)
      tie(widget, to: self)
      for host in hosts {
        host.pointer.gesture.carrier = PointerGesture.Carrier(
          begin: { [weak self, unowned host] in self?.begin(in: host, at: $0) ?? false },
          update: { [weak self] in self?.update(to: $0) },
          end: { [weak self] in self?.finish { $0.endMove() } },
          cancel: { [weak self] in self?.finish { $0.cancelMove() } })
        host.keys.moveInGroup = { [weak self, unowned host] in self?.move($0, in: host) }
      }
    }

    deinit {
      for host in hosts {
        (host.pointer.gesture.carrier, host.keys.moveInGroup, host.children.skipsLiftedCell) = (
          nil, nil, false
        )
      }
      untie(widget)
    }

    private var hosts: [GTKHost] { members.compactMap(\.host) }

    private func begin(in host: GTKHost, at point: LayoutPoint) -> Bool {
      guard group.beginMove(in: host.engine, at: point), let frame = group.liftedCell?.frame else {
        return false
      }
      grip = LayoutPoint(
        x: (point.x - frame.x) / frame.width, y: (point.y - frame.y) / frame.height)
      (source, host.children.skipsLiftedCell) = (host, true)
      update(to: point)
      return true
    }

    /// The gap is in the list under the pointer, or else in the nearest.
    private func update(to point: LayoutPoint) {
      guard let source else { return }
      pointer = LayoutPoint(
        x: point.x - source.engine.visibleRect.x, y: point.y - source.engine.visibleRect.y)
      let places = hosts.compactMap {
        host -> (host: GTKHost, point: LayoutPoint, distance: Double)? in
        guard gtk_widget_get_mapped(host.widget) != 0,
          let point = convert(pointer, from: source.widget, to: host.widget)
        else { return nil }
        let size = host.engine.size
        return (
          host, point,
          max(0, -point.x, point.x - size.width) + max(0, -point.y, point.y - size.height)
        )
      }
      if let (host, point, _) = places.min(by: { $0.distance < $1.distance }) {
        group.updateMove(in: host.engine, to: host.engine.contentPoint(point))
      }
      gtk_widget_queue_draw(layer)
    }

    private func finish(_ end: (DragGroup) -> Void) {
      source.take()?.children.skipsLiftedCell = false
      gtk_widget_queue_draw(layer)
      end(group)
    }

    private func draw(on snapshot: OpaquePointer?) {
      guard let source, let child = group.liftedCell.flatMap(source.children.child(of:)),
        let point = convert(pointer, from: source.widget, to: layer)
      else { return }
      let bounds = child.bounds
      var shift = graphene_point_t(
        x: Float((point.x - bounds.x - grip.x * bounds.width).rounded()),
        y: Float((point.y - bounds.y - grip.y * bounds.height).rounded()))
      gtk_snapshot_save(snapshot)
      gtk_snapshot_translate(snapshot, &shift)
      child.draw(on: snapshot)
      gtk_snapshot_restore(snapshot)
    }

    private func move(_ direction: FocusDirection, in host: GTKHost) {
      let (engine, hosts) = (host.engine, hosts)
      guard let step = engine.stepOutOfRow(toward: direction),
        let index = hosts.firstIndex(where: { $0 === host })
      else {
        return group.moveFocusedItem(in: engine, direction)
      }
      guard hosts.indices.contains(index + step),
        group.moveFocusedItem(in: engine, to: hosts[index + step].engine)
      else { return }
      hosts[index + step].focus.take()
    }

    private func convert(_ point: LayoutPoint, from widget: Widget, to other: Widget)
      -> LayoutPoint?
    {
      var (given, result) = (
        graphene_point_t(x: Float(point.x), y: Float(point.y)), graphene_point_t()
      )
      guard gtk_widget_compute_point(widget, other, &given, &result) != 0 else { return nil }
      return LayoutPoint(x: Double(result.x), y: Double(result.y))
    }
  }
#endif
