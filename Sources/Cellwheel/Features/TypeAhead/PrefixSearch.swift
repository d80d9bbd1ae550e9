/// Finds the next item whose text starts with what was typed, whatever its case.
struct PrefixSearch {
  let prefix: TypedPrefix
  let contents: [any SectionContent]

  /// Searches once round, from an item or from the one after it, among at most 20 million.
  ///
  /// - Complexity: O(*n*), and no allocation.
  func firstMatch(from start: ItemPosition, isIncluded: Bool, where accepts: (ItemPosition) -> Bool)
    -> ItemPosition?
  {
    var allowance = Limits.trackedItems
    let split = start.item + (isIncluded ? 0 : 1)
    for step in 0..<(contents.isEmpty ? 0 : contents.count + 1) {
      let section = (start.section + step) % contents.count
      let content = contents[section]
      guard content.isSearchable else { continue }
      let all = 0..<content.itemCount(inSection: section)
      let items =
        step == 0 ? all.dropFirst(split) : step == contents.count ? all.prefix(split) : all
      for item in items.prefix(allowance) {
        let position = ItemPosition(section: section, item: item)
        if content.searchText(at: position).map(prefix.matches) == true, accepts(position) {
          return position
        }
      }
      allowance -= min(allowance, items.count)
    }
    return nil
  }

}
