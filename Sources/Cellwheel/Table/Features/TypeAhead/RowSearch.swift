/// Finds the next row whose text starts with what was typed.
struct RowSearch {
  fileprivate let text: (_ row: Int) -> String

  /// Returns the search of the first column that has one, if the rows have ids.
  static func of(_ table: DeclaredTable?) -> RowSearch? {
    table?.rows == nil
      ? nil : table?.columns.lazy.compactMap { $0.attached(RowSearch.self).last }.first
  }

  /// Searches once round from the focused row, among at most 20 million.
  func firstMatch(of prefix: TypedPrefix, from focus: Int?, in rows: LineLengths) -> Int? {
    let (start, count) = (focus.map { prefix.includesFocus ? $0 : $0 + 1 } ?? 0, rows.count)
    return (0..<min(count, Limits.trackedItems)).lazy.map { (start + $0) % count }.first {
      prefix.matches(text($0)) && !rows.isHidden($0)
    }
  }
}

extension ItemColumn {
  /// Gives the text by whose start typing finds a row, where rows have ids and whole rows are selected.
  public func searchText(_ text: @escaping (Item) -> String) -> ItemColumn {
    attaching { item in RowSearch { text(item($0)) } }
  }
}
