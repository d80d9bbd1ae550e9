#if GTK
  import Cellwheel
  import CellwheelGTK

  /// A tree of folders in a table, with the keys, the clicks and the menu of a file manager.
  final class FilesScreen: Screen {
    private typealias Tree = Outline<File, File.ID>

    private let host: GTKTableHost = GTKTableHost(TableEngine(size: .zero))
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
      host.table.selectionMode = .rows
      host.table.onActivate = { [unowned self] in open(tree[$0.row]) }
      host.table.onContextMenu = { [unowned self] in showMenu(at: $1) }
      host.table.pool.register(CollectionViewCell<FileView, Tree.Row?>.self) { [unowned self] in
        FileView { [unowned self] in setExpanded(!$0.isExpanded, $0) }
      }
      host.describePlace = placeInWords
      show()
      let commands = column(
        command("Open") { [unowned self] in chosen.forEach(open) },
        command("Copy the path") { [unowned self] in
          gdk_clipboard_set_text(
            gtk_widget_get_clipboard(menu), chosen.map(\.item.path).joined(separator: "\n"))
        })
      gtk_popover_set_child(menu.cast(), commands)
      gtk_popover_set_has_arrow(menu.cast(), 0)
      gtk_widget_set_parent(menu, host.widget)
      return column(bar(status), scrolled(host.widget))
    }

    private func show() {
      func title(_ text: String, alignment: Float = 0) -> SlotView.Model {
        SlotView.Model(text: text, alignment: alignment, style: "head")
      }
      host.table.set(rows: tree, rowExtent: 30) {
        ItemColumn<Tree.Row>(id: "name", width: .flexible(minimum: 160), view: FileView.self) { $0 }
          .header(view: SlotView.self, model: title("Name"), extent: 34)
          .searchText(\.item.name)
          .onExpansionChange { [unowned self] in setExpanded($1, $0) }
        ItemColumn<Tree.Row>(
          id: "size", width: .fixed(170), view: GTKLabel.Trailing.self, model: \.item.detail
        )
        .header(view: SlotView.self, model: title("Size", alignment: 1), extent: 34)
        ItemColumn<Tree.Row>(
          id: "date", width: .fixed(140), view: GTKLabel.self, model: \.item.date
        )
        .header(view: SlotView.self, model: title("Changed"), extent: 34)
      }
    }

    private func open(_ row: Tree.Row) {
      status.setText(row.item.path)
      if row.hasChildren { setExpanded(!row.isExpanded, row) }
    }

    private func setExpanded(_ isExpanded: Bool, _ row: Tree.Row) {
      guard let index = host.table.row(withID: row.id) else { return }
      tree.setExpanded(isExpanded, at: index, children: \.contents)
      show()
    }

    private func showMenu(at point: LayoutPoint) {
      chosen = host.table.selectedRows.joined().map { tree[$0] }.filter { !$0.item.isNote }
      guard !chosen.isEmpty else { return }
      let view = host.table.visibleRect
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

  private final class FileView: HasModel, GTKView {
    let widget: Widget
    private let arrow: Widget = label().styled("dim")
    private let name: Widget = label().expanding()
    var model: Outline<File, File.ID>.Row? {
      didSet {
        guard let row = model else { return }
        gtk_widget_set_margin_start(arrow, Int32(22 * min(row.depth, 100)))
        arrow.setText(
          row.hasChildren
            ? (row.isExpanded
              ? "▾" : gtk_widget_get_direction(arrow) == GTK_TEXT_DIR_RTL ? "◂" : "▸") : "")
        name.setText(row.item.name)
        name.setStyle("strong", row.hasChildren)
        name.setStyle("dim", row.item.isNote)
      }
    }

    /// Without the arrow, which a screen reader says in its own words.
    var accessibleName: String? { model?.item.name }

    /// - Parameter toggle: Called for a click on a folder's arrow.
    init(toggle: @escaping (Outline<File, File.ID>.Row) -> Void) {
      gtk_widget_set_size_request(arrow, 16, -1)
      gtk_label_set_single_line_mode(OpaquePointer(name), 1)
      widget = row(arrow, name).styled("line")
      let click: OpaquePointer = gtk_gesture_click_new()
      gtk_widget_add_controller(arrow, click)
      connectSignal("pressed", of: gpointer(click)) { [unowned self] in
        guard let row = model, row.hasChildren else { return }
        gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED)
        toggle(row)
      }
    }
  }
#endif
