#if GTK
  import Cellwheel
  import CellwheelGTK

  /// A board of three lists. Tasks are dragged within a list or to another, alone or several at once.
  final class ToDoScreen: Screen {
    private let titles: [String] = ["To do", "Doing", "Done"]
    private let hosts: [GTKHost] = (0..<3).map { _ in GTKHost(CollectionEngine(size: .zero)) }
    private var tasks: [[String]] = [
      [
        "Mend the bicycle's brakes", "Book the train", "Back up the photos", "Clear the gutters",
        "Paint the shed",
        "Walk the coast path", "Sort the attic",
      ],
      ["Return the library books", "Learn to bake a sourdough", "Buy bread and lemons"],
      ["Water the tomatoes"],
    ]

    func makePage() -> Widget {
      let board = row(spacing: 12).styled("board")
      gtk_box_set_homogeneous(board.cast(), 1)
      for (index, host) in hosts.enumerated() {
        host.engine.allowsMultipleSelection = true
        gtk_box_append(board.cast(), scrolled(host).styled("lane").clipped())
        show(index)
      }
      let drags = GTKDragGroup(hosts, in: board)
      drags.group.onMove = { [unowned self] in move($0) }
      let hint = label("Drag tasks, or move them with Alt and the arrow keys").styled("dim")
      return column(bar(hint), drags.widget)
    }

    private func move(_ move: DragGroup.Move) {
      guard let source = hosts.firstIndex(where: { $0.engine === move.source }),
        let destination = hosts.firstIndex(where: { $0.engine === move.destination })
      else { return }
      let moved = move.from.reversed().map { tasks[source].remove(at: $0.item) }
      tasks[destination].insert(contentsOf: moved.reversed(), at: move.to.item)
      Set([source, destination]).forEach(show)
    }

    private func show(_ index: Int) {
      hosts[index].engine.set {
        CollectionSection(
          id: 0, items: tasks[index], itemID: \.self, view: TaskView.self,
          layout: .list(extent: 52, spacing: 8)
        )
        .header(
          view: HeadingView.self, model: "\(titles[index]) · \(tasks[index].count)", extent: 44,
          pinned: true
        )
        .insets(LayoutInsets(top: 2, leading: 10, bottom: 10, trailing: 10))
        .reorderable()
      }
    }
  }

  private final class TaskView: ReusableView, HasModel, GTKView {
    let widget: Widget = label().styled("line", "task")
    var model: String = "" { didSet { widget.setText(model) } }
  }
#endif
