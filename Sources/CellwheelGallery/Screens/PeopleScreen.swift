#if GTK
  import Cellwheel
  import CellwheelGTK

  /// A list of made-up accounts with columns, whose headers sort it.
  final class PeopleScreen: Screen {
    private struct Person: Identifiable {
      let id: Int
      var name: String {
        "\(["Guest", "Member", "Owner", "Visitor"][noise(id, below: 4)]) \(1_000 + id)"
      }
      var team: String {
        ["Archive", "Garden", "Kitchen", "Library", "Workshop"][noise(3 * id, below: 5)]
      }
      var joined: Int { 1_990 + noise(7 * id, below: 36) }
      var posts: Int { noise(11 * id, below: 5_000) }
    }

    private let host: GTKTableHost = GTKTableHost(TableEngine(size: .zero))
    private var people: [Person] = (0..<9_000).map(Person.init)
    private var order: (title: String, isAscending: Bool) = ("", true)

    func makePage() -> Widget {
      show()
      return column(
        bar(label("Click a header to sort, or drag its edge").styled("dim")), scrolled(host.widget))
    }

    private func show() {
      host.table.set(rows: people, rowExtent: 30) {
        field("Name", \.name, width: .flexible(minimum: 160))
        field("Team", \.team, width: .flexible(minimum: 120))
        field("Joined", \.joined, width: .fixed(110), alignment: 1)
        field("Posts", \.posts, width: .fixed(110), alignment: 1)
      }
    }

    private func field(
      _ title: String, _ value: @escaping (Person) -> some Comparable, width: ColumnWidth,
      alignment: Float = 0
    ) -> ItemColumn<Person> {
      let arrow = order.title != title ? "" : order.isAscending ? " ▴" : " ▾"
      return ItemColumn(id: title, width: width, view: SlotView.self) {
        SlotView.Model(text: "\(value($0))", alignment: alignment)
      }
      .header(
        view: SlotView.self,
        model: SlotView.Model(text: title + arrow, alignment: alignment, style: "head"), extent: 34
      )
      .onHeaderTap { [unowned self] in
        order = (title, order != (title, true))
        people.sort { order.isAscending ? value($0) < value($1) : value($1) < value($0) }
        show()
      }
    }
  }
#endif
