#if GTK
  import Cellwheel
  import CellwheelGTK

  /// A tree of folders, which open and close with a click or Enter.
  final class FilesScreen: Screen {
    private let host: GTKHost = GTKHost(CollectionEngine(size: .zero))
    private let roots: [File] = File.generate(in: "", depth: 0)
    private var expanded: Set<String> = ["/Documents", "/Documents/Drafts"]

    func makePage() -> Widget {
      show()
      return column(bar(label("Click a folder, or press Enter").styled("dim")), scrolled(host))
    }

    private func show() {
      host.engine.set {
        CollectionSection(
          id: "files", items: Outline(roots, children: \.children, expanded: expanded),
          view: FileView.self, layout: .list(extent: 30)
        )
        .onSelect { [unowned self] row in
          guard row.hasChildren else { return }
          expanded.formSymmetricDifference([row.id])
          host.engine.performUpdates(keeping: .item(row.id), animated: true) { show() }
        }
      }
    }
  }

  private struct File: Identifiable {
    let id: String
    let name: String
    var children: [File] = []

    static func generate(in path: String, depth: Int) -> [File] {
      let folders = [
        ["Documents", "Music", "Pictures", "Projects"], ["Archive", "Drafts", "Shared"],
        ["2024", "2025"], [],
      ][depth]
      let files = (1...(depth == 3 ? 200 : 3)).map {
        "\(["notes", "plan", "report"][$0 % 3])-\($0).\(["txt", "pdf", "md"][($0 + depth) % 3])"
      }
      return folders.map {
        File(
          id: "\(path)/\($0)", name: $0, children: generate(in: "\(path)/\($0)", depth: depth + 1))
      } + files.map { File(id: "\(path)/\($0)", name: $0) }
    }
  }

  private final class FileView: ReusableView, HasModel, GTKView {
    let widget: Widget
    private let arrow: Widget = label().styled("dim")
    private let name: Widget = label().expanding()
    private let detail: Widget = label().styled("dim", "small")
    var model: Outline<File, String>.Row? {
      didSet {
        guard let row = model else { return }
        gtk_widget_set_margin_start(arrow, Int32(22 * row.depth))
        arrow.setText(row.hasChildren ? (row.isExpanded ? "▾" : "▸") : "")
        name.setText(row.item.name)
        name.setStyle("strong", row.hasChildren)
        let size = 1 + noise(row.id.utf8.reduce(0) { $0 + Int($1) }, below: 900)
        detail.setText(row.hasChildren ? "\(row.item.children.count) items" : "\(size) kB")
      }
    }

    init() {
      gtk_widget_set_size_request(arrow, 16, -1)
      widget = row(arrow, name, detail).styled("line")
    }
  }
#endif
