#if GTK
  import CellwheelGTK
  import Foundation

  /// Returns "1 row" or "2 rows".
  func counted(_ count: Int, _ noun: String) -> String {
    "\(count) \(noun)\(count == 1 ? "" : "s")"
  }

  /// Returns what a screen reader hears of where a table's cell is.
  func placeInWords(_ place: CellPlace) -> String {
    [
      place.row.map { "row \($0)" }, place.column.map { "column \($0)" },
      place.level.map { "level \($0)" },
    ].compactMap { $0 }.joined(separator: ", ")
  }

  /// Returns what to sort a name by, and to search it by: its letters without case or accents.
  func folded(_ name: String) -> String {
    guard !name.utf8.allSatisfy({ $0 < 0x80 }) else { return name.lowercased() }
    return name.folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil)
  }
#endif
