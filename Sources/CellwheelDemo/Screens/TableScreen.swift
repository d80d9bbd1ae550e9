import Cellwheel
import CellwheelTerminal

/// A table whose layout is written from scratch. Its cells stay put, and the viewport moves.
final class TableScreen: DemoScreen {
  private struct TableLayout: SectionLayout {
    let rowHeight: Double

    func prepare(in context: LayoutContext) -> any PreparedLayout {
      let frames = (0..<context.itemCount).map {
        LayoutRect(x: 0, y: Double($0) * rowHeight, width: context.room, height: rowHeight)
      }
      return PreparedFrames(frames, in: context)
    }
  }

  let engine: CollectionEngine = CollectionEngine(size: .zero)
  private var rowHeight: Int = 1

  init() {
    show()
  }

  var hint: String { "offset \(Int(engine.contentOffset)), +/- row height, q quits" }

  func handle(_ key: TerminalKey) -> Bool {
    guard let step = ["+": 1, "=": 1, "-": -1][key.character] else { return false }
    rowHeight = min(max(1, rowHeight + step), 9)
    show()
    return true
  }

  private func show() {
    let rows = (0..<1_000).map { (id: $0, text: "Row \($0 + 1), at y = \($0 * rowHeight)") }
    engine.set(sections: [
      CollectionSection(
        id: "rows", items: rows, itemID: \.id, layout: TableLayout(rowHeight: Double(rowHeight))
      )
      .cell(view: Label.self, model: \.text)
    ])
  }
}
