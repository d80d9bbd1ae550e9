/// A cell that a feature lays over the table. It is never bound again, and keeps its view off screen.
final class Overlay {
  let cell: ReusableCell
  /// The slot that it covers. It follows its lines, and is nil once one of them has gone.
  var slot: TablePosition?
  /// Where its left edge shows, from that of the viewport, if it does not lie on its slot.
  var left: Double?
  /// Whether it has been placed, and so a host has it.
  var isShown: Bool = false

  init(_ cell: ReusableCell, over slot: TablePosition) {
    (self.cell, self.slot) = (cell, slot)
    cell.owner = .engine
  }
}
