#if GTK
  import Cellwheel
  import CellwheelGTK

  /// Groups of tasks, which can be ticked off, and dragged within a group or to another.
  final class ToDoScreen: Screen {
    private let host: GTKHost = GTKHost(CollectionEngine(size: .zero))
    private let titles: [String] = ["Today", "This week", "Some day"]
    private var groups: [[String]] = [
      ["Water the tomatoes", "Return the library books", "Buy bread and lemons"],
      ["Mend the bicycle's brakes", "Book the train", "Back up the photos", "Clear the gutters"],
      ["Learn to bake a sourdough", "Paint the shed", "Walk the coast path", "Sort the attic"],
    ]
    private var done: Set<String> = ["Water the tomatoes"]

    func makePage() -> Widget {
      host.engine.allowsSelection = false
      host.engine.contentInsets = LayoutInsets(bottom: 20)
      host.engine.onMove = { [unowned self] from, to in
        groups[to.section].insert(groups[from.section].remove(at: from.item), at: to.item)
        show()
      }
      show()
      _ = host.widget.styled("grouped")
      let hint = label("Drag a task, or move it with Alt and the arrow keys").styled("dim")
      return column(bar(hint), scrolled(host))
    }

    private func show() {
      host.engine.set {
        for (title, tasks) in zip(titles, groups) {
          CollectionSection(
            id: title, items: tasks.map { ToDo(id: $0, isDone: done.contains($0)) },
            view: ToDoView.self, layout: .list(extent: 42)
          ) { [unowned self] cell, task in
            cell.customView.onToggle = { [unowned self] in toggle(task.id) }
          }
          .header(view: HeadingView.self, model: title, extent: 48)
          .insets(LayoutInsets(leading: 24, trailing: 24))
          .background(view: FillView.self, model: "group")
          .separators(
            view: FillView.self, model: "rule", extent: 1, insets: LayoutInsets(leading: 44)
          )
          .reorderable()
        }
      }
    }

    private func toggle(_ task: String) {
      done.formSymmetricDifference([task])
      show()
    }
  }

  private struct ToDo: Identifiable, Equatable {
    let id: String
    let isDone: Bool
  }

  private final class ToDoView: ReusableView, HasModel, GTKView {
    let widget: Widget
    private let check: Widget = gtk_check_button_new()
    private let title: Widget = label().expanding()
    var onToggle: () -> Void = {}
    var model: ToDo? {
      didSet {
        title.setText(model?.id ?? "")
        title.setStyle("done", model?.isDone == true)
        gtk_check_button_set_active(check.cast(), model?.isDone == true ? 1 : 0)
      }
    }

    init() {
      widget = row(spacing: 8, check, title).styled("line")
      check.on("toggled") { [unowned self] in
        // Binding a model toggles the button too.
        if (gtk_check_button_get_active(check.cast()) != 0) != model?.isDone { onToggle() }
      }
    }
  }
#endif
