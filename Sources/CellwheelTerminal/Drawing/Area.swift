import Cellwheel

/// A rectangle of character cells.
struct Area: Equatable {
  let columns: Range<Int>
  let rows: Range<Int>

  var size: LayoutSize { LayoutSize(width: Double(columns.count), height: Double(rows.count)) }

  func contains(column: Int, row: Int) -> Bool { columns.contains(column) && rows.contains(row) }

  func clamped(to other: Area) -> Area {
    Area(columns: columns.clamped(to: other.columns), rows: rows.clamped(to: other.rows))
  }
}

extension Area {
  /// Takes the character cells whose middles a frame covers, once that has been moved by a shift.
  init(_ frame: LayoutRect, shiftedBy shift: LayoutPoint = .zero) {
    let limit = Double(Int.max / 4)
    func edge(_ length: Double) -> Int { Int(max(-limit, min(limit, (length - 0.5).rounded(.up)))) }
    let (left, top) = (edge(frame.x + shift.x), edge(frame.y + shift.y))
    self.init(
      columns: left..<max(left, edge(frame.maxX + shift.x)),
      rows: top..<max(top, edge(frame.maxY + shift.y)))
  }
}
