#if GTK
  import Cellwheel
  import CellwheelGTK
  import Foundation

  /// A data grid of made-up accounts: its rows are selected, sorted, filtered and edited, and its columns move and fit.
  final class PeopleScreen: Screen {
    private enum Field: String, CaseIterable {
      case name = "Name"
      case team = "Team"
      case joined = "Joined"
      case posts = "Posts"

      var isNumber: Bool { self == .joined || self == .posts }
    }

    private struct Person: Identifiable {
      let id: Int
      var values: [Field: String]

      init(id: Int) {
        self.id = id
        values = [
          .name: "\(["Guest", "Member", "Owner", "Visitor"][noise(id, below: 4)]) \(1_000 + id)",
          .team: ["Archive", "Garden", "Kitchen", "Library", "Workshop"][noise(3 * id, below: 5)],
          .joined: "\(1_990 + noise(7 * id, below: 36))", .posts: "\(noise(11 * id, below: 5_000))",
        ]
      }

      subscript(field: Field) -> String { values[field] ?? "" }
    }

    private let host: GTKTableHost = GTKTableHost(TableEngine(size: .zero))
    private let filter: Widget = gtk_search_entry_new()
    private let status: Widget = label().styled("dim").expanding()
    /// By id.
    private var people: [Person] = (0..<9_000).map(Person.init)
    private var fields: [Field] = Field.allCases
    private var order: (field: Field, isAscending: Bool) = (.name, true)

    func makePage() -> Widget {
      let table = host.table
      table.selectionMode = .rows
      table.onSelectionChange = { [unowned self] in showStatus() }
      table.onColumnMove = { [unowned self] from, to in
        fields.insert(fields.remove(at: from), at: to)
        show()
      }
      host.describePlace = placeInWords
      show()
      return column(
        bar(filter.on("search-changed") { [unowned self] in show() }, status), scrolled(host.widget)
      )
    }

    private func show() {
      let wanted = folded(String(cString: gtk_editable_get_text(OpaquePointer(filter))))
      let keyed = people.filter {
        wanted.isEmpty || folded("\($0[.name]) \($0[.team])").contains(wanted)
      }
      .map { (key: (Int($0[order.field]) ?? 0, folded($0[order.field])), person: $0) }
      let rows = keyed.sorted { order.isAscending ? $0.key < $1.key : $0.key > $1.key }.map(
        \.person)
      host.table.set(rows: rows, rowExtent: 30) { fields.map(declare) }
      showStatus()
    }

    private func declare(_ field: Field) -> ItemColumn<Person> {
      let (alignment, arrow): (Float, String) = (
        field.isNumber ? 1 : 0, order.field != field ? "" : order.isAscending ? " ▴" : " ▾"
      )
      return ItemColumn(
        id: field, width: field.isNumber ? .fixed(110) : .flexible(minimum: 60), view: SlotView.self
      ) {
        SlotView.Model(text: $0[field], alignment: alignment)
      }
      .header(
        view: SlotView.self,
        model: SlotView.Model(text: field.rawValue + arrow, alignment: alignment, style: "head"),
        extent: 34
      )
      .onHeaderTap { [unowned self] in
        order = (field, order != (field, true))
        show()
      }
      .editor(view: GTKField.self) {
        $0[field]
      } onCommit: { [unowned self] person, text in
        guard field.isNumber ? UInt32(text) != nil : !text.isEmpty else {
          status.setText(
            "\(field.rawValue) must be \(field.isNumber ? "a whole number" : "given"). Escape cancels."
          )
          return false
        }
        people[person.id].values[field] = text
        show()
        return true
      }
    }

    private func showStatus() {
      let selected = host.table.selectedRows.reduce(0) { $0 + $1.count }
      status.setText(
        "\(counted(host.table.numberOfRows, "row")), \(selected) selected. Type to edit; click or drag a header."
      )
    }
  }
#endif
