/// Puts in the table, for the sections that a drag concerns, the layouts that a drop would give.
///
/// The app's positions stay as they are until the drop. Only where the items stand changes.
final class DropPreview {
  /// An item, and where it would be after a removal and then an insertion.
  struct Move: Equatable {
    var from: ItemPosition
    var to: ItemPosition
  }

  /// The move to show. The table has it after the next ``apply()``.
  private(set) var move: Move?
  private var sections: [Int: SectionPreviews] = [:]
  private let space: ScrollSpace

  init(space: ScrollSpace) {
    self.space = space
  }

  func show(_ new: Move?) {
    if new?.from != move?.from { forgetLayouts() }
    move = new
  }

  /// Follows an update. One that deletes the item ends the move.
  func follow(_ map: PositionMap) {
    forgetLayouts()
    guard let old = move.take(), let from = map.follow(old.from) else { return }
    // The gap stays before the item that it was before.
    var next = old.to
    if next.section == old.from.section, next.item >= old.from.item { next.item += 1 }
    var to = old.to == old.from ? from : map.place(of: next)
    if to.section == from.section, to.item > from.item { to.item -= 1 }
    move = Move(from: from, to: to)
  }

  /// Gives the table its sections in the app's order again, so that they can be changed.
  func withdraw() {
    arrange(nil)
    forgetLayouts()
  }

  /// Brings the table in line with the move. It prepares layouts, so the content must be readable.
  func apply() {
    let table = space.table
    if let from = move?.from, table.sections[from.section].isCarousel { move = nil }
    if let (from, to) = move.map({ ($0.from, $0.to) }), !hasPlace(to, for: from) { move?.to = from }
    arrange(move)
  }

  /// Returns the previews of a section, if any has been made for this move.
  func existingPreviews(of index: Int) -> SectionPreviews? { sections[index] }

  func previews(of index: Int, for from: ItemPosition) -> SectionPreviews {
    if let known = sections[index] { return known }
    let previews = SectionPreviews(at: index, in: space.table, lifting: from)
    sections[index] = previews
    return previews
  }

  private func hasPlace(_ to: ItemPosition, for from: ItemPosition) -> Bool {
    let sections = space.table.sections
    return to.section < sections.count && sections[to.section].canOpenGap
      && to.item <= sections[to.section].itemCount - (to.section == from.section ? 1 : 0)
  }

  private func arrange(_ move: Move?) {
    let table = space.table
    func arrange(section index: Int) {
      var section = table.sections[index].original
      if let move, index == move.from.section || index == move.to.section {
        let gap = index == move.to.section ? move.to.item : nil
        let lifted = index == move.from.section ? move.from.item : nil
        let order = ItemOrder(itemCount: section.itemCount, lifted: lifted, gap: gap)
        guard table.sections[index].order != order else { return }
        section = previews(of: index, for: move.from).section(withGapAt: gap)
      }
      if section !== table.sections[index] { table.replaceSection(at: index, with: section) }
    }
    if let (item, section) = table.lifted {
      arrange(section: item.section)
      arrange(section: section)
    }
    if let move {
      arrange(section: move.from.section)
      arrange(section: move.to.section)
    }
    table.setLifted(move.map { ($0.from, $0.to.section) })
  }

  private func forgetLayouts() {
    withExtendedLifetime(exchange(&sections, with: [:])) {}
  }
}
