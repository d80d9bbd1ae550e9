#if GTK
  import Cellwheel
  import CellwheelGTK

  /// A tree of folders, with the keys, the clicks and the menu of a file manager.
  final class FilesScreen: Screen {
    private typealias Tree = Outline<File, File.ID>

    private let host: GTKHost = GTKHost(CollectionEngine(size: .zero))
    private let status: Widget = label("Use the arrows, type a name, double-click or right-click")
      .styled("dim")
    private let menu: Widget = gtk_popover_new()
    private var tree: Tree
    /// The rows that the open menu is for.
    private var chosen: [Tree.Row] = []

    /// Shows a folder, or with nil a made-up tree.
    init(root: File?) {
      tree = Outline(Array((root ?? .madeUp).contents), children: \.contents, expanded: [])
      if root == nil {
        for row in [0, 2] { tree.setExpanded(true, at: row, children: \.contents) }
      }
    }

    func makePage() -> Widget {
      host.engine.allowsMultipleSelection = true
      host.engine.onContextMenu = { [unowned self] in showMenu(for: $0, at: $1) }
      show()
      let commands = column(
        command("Open") { [unowned self] in chosen.forEach(open) },
        command("Copy the path") { [unowned self] in
          gdk_clipboard_set_text(
            gtk_widget_get_clipboard(menu), chosen.map(\.item.path).joined(separator: "\n"))
        })
      gtk_popover_set_child(menu.cast(), commands)
      gtk_popover_set_has_arrow(menu.cast(), 0)
      // The list's own children are its cells, so the menu hangs from a box around it.
      return column(bar(status), column(scrolled(host), menu))
    }

    private func show() {
      host.engine.set {
        CollectionSection(id: "files", items: tree, view: FileView.self, layout: .list(extent: 30))
          .selectable { !$0.item.isNote }
          .searchText(\.item.name)
          .onActivate { [unowned self] in open($0) }
          .onExpansionChange { [unowned self] in setExpanded($1, $0) }
      }
    }

    private func open(_ row: Tree.Row) {
      status.setText(row.item.path)
      if row.hasChildren { setExpanded(!row.isExpanded, row) }
    }

    private func setExpanded(_ isExpanded: Bool, _ row: Tree.Row) {
      guard let index = host.engine.position(ofItem: row.id)?.item else { return }
      tree.setExpanded(isExpanded, at: index, children: \.contents)
      host.engine.performUpdates(keeping: .item(row.id), animated: true) { show() }
    }

    private func showMenu(for positions: [ItemPosition], at point: LayoutPoint) {
      chosen = positions.map { tree[$0.item] }.filter { !$0.item.isNote }
      guard !chosen.isEmpty else { return }
      let view = host.engine.visibleRect
      var spot = GdkRectangle(
        x: Int32(point.x - view.x), y: Int32(point.y - view.y), width: 1, height: 1)
      gtk_popover_set_pointing_to(menu.cast(), &spot)
      gtk_popover_popup(menu.cast())
    }

    private func command(_ title: String, _ action: @escaping () -> Void) -> Widget {
      button(title) { [unowned self] in
        gtk_popover_popdown(menu.cast())
        action()
      }.styled("flat")
    }
  }

  private final class FileView: ReusableView, HasModel, GTKView {
    let widget: Widget
    private let arrow: Widget = label().styled("dim")
    private let name: Widget = label().expanding()
    private let detail: Widget = label().styled("dim", "small")
    var model: Outline<File, File.ID>.Row? {
      didSet {
        guard let row = model else { return }
        gtk_widget_set_margin_start(arrow, Int32(22 * min(row.depth, 100)))
        arrow.setText(row.hasChildren ? (row.isExpanded ? "▾" : "▸") : "")
        name.setText(row.item.name)
        name.setStyle("strong", row.hasChildren)
        name.setStyle("dim", row.item.isNote)
        detail.setText(row.item.detail)
      }
    }

    /// Without the arrow, which a screen reader says in its own words.
    var accessibleName: String? { model.map { "\($0.item.name) \($0.item.detail)" } }

    init() {
      gtk_widget_set_size_request(arrow, 16, -1)
      gtk_label_set_single_line_mode(OpaquePointer(name), 1)
      widget = row(arrow, name, detail).styled("line")
    }
  }
#endif
