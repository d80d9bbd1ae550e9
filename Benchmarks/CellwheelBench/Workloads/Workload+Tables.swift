import Cellwheel

// Most have a row for each item by a thousand columns, in cells of 100 by 24. About 450 are on screen.
extension Workload {
  static var tables: [Workload] {
    [
      Workload(
        name: "table", summary: "A diagonal step of 7 by 16 points", budget: Budget(views: 460)
      ) { items in
        { diagonal(sheet(items)) }
      },
      Workload(
        name: "table-frozen", summary: "The same, under a frozen row and column",
        budget: Budget(views: 460)
      ) { items in
        {
          let table = sheet(items)
          table.frozen = FrozenLines(top: 1, leading: 1)
          return diagonal(table)
        }
      },
      Workload(
        name: "table-merges", summary: "The same, with a merge in each hundredth row",
        budget: Budget(views: 460)
      ) { items in
        let merges = stride(from: 0, to: items - 3, by: 100).map { row in
          TableRange(rows: row..<row + 3, columns: row / 10 % 998..<row / 10 % 998 + 2)
        }
        return {
          let table = sheet(items)
          table.merges = merges
          return diagonal(table)
        }
      },
      Workload(
        name: "table-sizing", summary: "The same, with rows that size themselves",
        budget: Budget(views: 460), slowness: 10
      ) { items in
        {
          let table = TableEngine(size: tableSize)
          table.set(
            rows: TableLines(count: items, estimatedExtent: 50),
            columns: TableLines(count: 1_000, extent: 100), view: SizedRow.self
          ) { $0.row }
          return diagonal(table)
        }
      },
      Workload(
        name: "table-insert", summary: "A row comes or goes in the middle of the screen",
        budget: Budget(allocationsPerFrame: 20, views: 460), slowness: 100
      ) { items in
        {
          let (table, row) = (sheet(items), min(items, 16))
          return Scene(table.pool) {
            if table.numberOfRows > items {
              table.removeRows(row..<row + 1)
            } else {
              table.insertRows(at: row, count: 1, extent: 30)
            }
          }
        }
      },
      Workload(
        name: "table-editing",
        summary: "A step with an editor open and every third of 30,000 rows selected",
        budget: Budget(views: 220)
      ) { items in
        {
          let table = TableEngine(size: tableSize)
          table.set(rows: TableLines(count: items, extent: 24)) { columns { $0 } }
          table.selectionMode = .rows
          table.beginEditing(at: TablePosition(row: 0, column: 0))
          table.selectRows(stride(from: 0, to: min(items, 30_000), by: 3).map { $0..<$0 + 1 })
          return diagonal(table)
        }
      },
      Workload(
        name: "table-change", summary: "One row of a DiffableArray changes, under five columns",
        budget: Budget(allocationsPerFrame: 350, views: 220), slowness: 100
      ) { items in
        var records = DiffableArray((0..<items).map { Record(id: $0, value: $0) })
        return {
          let table = TableEngine(size: tableSize)
          func show() {
            table.set(rows: records, rowExtent: 24) { columns(showing: \Record.value) }
          }
          show()
          return Scene(table.pool) {
            records[min(items - 1, 16)].value += 1
            show()
          }
        }
      },
    ]
  }

  private struct Record: Identifiable, Equatable {
    let id: Int
    var value: Int
  }

  private static func columns<Item>(showing value: @escaping (Item) -> Int) -> [ItemColumn<Item>] {
    (0..<5).map { column in
      ItemColumn(id: column, width: .flexible(), view: Row.self) { value($0) &+ column }
        .header(view: Row.self, model: column, extent: 30).editor(view: Row.self, model: value) {
          _, _ in true
        }
    }
  }

  private static let tableSize: LayoutSize = LayoutSize(width: 1_200, height: 800)

  private static func sheet(_ rows: Int) -> TableEngine {
    let table = TableEngine(size: tableSize)
    table.set(
      rows: TableLines(count: rows, extent: 24), columns: TableLines(count: 1_000, extent: 100),
      view: Row.self
    ) {
      $0.row &* 1_000 &+ $0.column
    }
    return table
  }

  private static func diagonal(_ table: TableEngine) -> Scene {
    let (across, along) = (Pacer(step: 7), Pacer(step: 16))
    return Scene(table.pool) {
      let (offset, size) = (table.contentOffset, table.contentSize)
      table.scroll(
        by: LayoutPoint(
          x: across.step(at: offset.x, in: 0...size.width - tableSize.width),
          y: along.step(at: offset.y, in: 0...max(0, size.height - tableSize.height))))
    }
  }
}
