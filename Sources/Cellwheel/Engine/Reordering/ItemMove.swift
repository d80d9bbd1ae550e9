/// What a drag carries, and where it would put it, as one engine sees it.
struct ItemMove: Equatable {
  /// The item under the finger, unless it is another engine's or has gone there.
  private(set) var held: ItemPosition?
  /// The items that go along with it, by section.
  private(set) var others: [Int: IndexRanges] = [:]
  /// The held item's size, if it is another engine's.
  private(set) var visitorSize: LayoutSize?
  /// The index at which they go in once they are all removed, unless no place here has them.
  var gap: ItemPosition?
  /// The item onto which they would be dropped. While there is one, all stand in their own places.
  var target: ItemPosition?
  /// The rows below the held node of an outline, and whether such rows go along.
  private(set) var ownRows: Range<Int> = 0..<0
  private var takesRows: Bool = false

  /// Creates the move that takes an item nowhere yet.
  ///
  /// - Parameter others: What goes along, with the rows below each open node. With nil, nothing does.
  init(holding held: ItemPosition, with others: PositionSet?, in stack: SectionStack) {
    (self.held, takesRows) = (held, others != nil)
    if let others { setOthers(others) }
    findRows(in: stack)
    gap = home
  }

  init(visitorSize: LayoutSize) {
    self.visitorSize = visitorSize
  }

  /// The gap in the held item's own place.
  var home: ItemPosition? { held.map(closedPlace) }

  /// Whether items other than the held one have left their places.
  var hidesOthers: Bool { !others.isEmpty && target == nil }

  /// Whether a drop into the gap would leave every item where it is.
  var changesNothing: Bool {
    guard let gap else { return true }
    return gap == home
      && others.allSatisfy { section, items in
        section == gap.section
          && items.ranges.allSatisfy {
            closedPlace(of: ItemPosition(section: section, item: $0.lowerBound)) == gap
          }
      }
  }

  /// All that it carries, ascending.
  var items: [ItemPosition] {
    let all = otherSet
    if let held { all.insert(held) }
    return all.positions
  }

  func carries(_ position: ItemPosition) -> Bool {
    position == held || others[position.section]?.contains(position.item) == true
  }

  func allItems(satisfy condition: (ItemPosition) -> Bool) -> Bool {
    held.map(condition) ?? true
      && others.allSatisfy { section, items in
        items.ranges.joined().allSatisfy { condition(ItemPosition(section: section, item: $0)) }
      }
  }

  func order(inSection index: Int, itemCount: Int) -> ItemOrder {
    ItemOrder(
      itemCount: itemCount, lifted: held?.section == index ? held?.item : nil,
      others: others[index] ?? IndexRanges(), gap: gap?.section == index ? gap?.item : nil)
  }

  /// Returns the gap that lies before an item.
  func closedPlace(of position: ItemPosition) -> ItemPosition {
    let order = order(inSection: position.section, itemCount: .max)
    return ItemPosition(section: position.section, item: order.closedPlace(of: position.item))
  }

  // MARK: Changing

  /// Hides the held item like the others, because another engine is about to show it.
  mutating func giveAway() {
    let all = otherSet
    if let held = held.take() { all.insert(held) }
    setOthers(all)
    (gap, target) = (nil, nil)
  }

  /// Returns the move with only some of its other items, and the rows below the open nodes among those.
  func keeping(_ kept: PositionSet, in stack: SectionStack) -> ItemMove {
    var new = self
    new.setOthers(kept)
    new.gap = gap.map { new.closedPlace(of: item(after: $0)) }
    new.findRows(in: stack)
    return new.others == others ? self : new
  }

  /// Reads which rows lie below the open nodes that it carries.
  ///
  /// - Complexity: O(carried rows of outlines).
  mutating func findRows(in stack: SectionStack) {
    guard let held else { return }
    ownRows = stack.contents[held.section].outline?.descendants(of: held.item) ?? 0..<0
    guard takesRows else { return }
    let rows = PositionSet()
    for (section, items) in others.sorted(by: { $0.key < $1.key }) {
      guard let shape = stack.contents[section].outline else { continue }
      var end = 0
      for item in items.ranges.joined() where item >= end {
        end = shape.descendants(of: item).upperBound
        rows.insert(item..<end, in: section)
      }
    }
    rows.insert(ownRows, in: held.section)
    rows.formUnion(otherSet)
    let next = gap.map(item(after:))
    setOthers(rows)
    gap = next.map(closedPlace)
  }

  /// Returns the move after an update, unless that has deleted the held item.
  func following(_ map: PositionMap) -> ItemMove? {
    var new = self
    new.held = held.flatMap(map.follow)
    guard (new.held == nil) == (held == nil) else { return nil }
    let followed = otherSet
    followed.follow(map)
    new.setOthers(followed)
    new.target = target.flatMap(map.follow)
    // The gap stays before the item that it was before.
    new.gap =
      gap == home ? new.home : gap.map { new.closedPlace(of: map.place(of: item(after: $0))) }
    return new
  }

  /// Returns whether an update is the app's answer to this move, and not some other news.
  func isAnswered(by map: PositionMap) -> Bool {
    guard let new = following(map) else { return true }
    if let held { return new.changesNothing || map.destination(of: .item(held))?.isMoved == true }
    guard let gap else { return new.others.isEmpty }
    return map.sections.destination(of: gap.section) == nil
      || map.items(ofSection: gap.section).map { $0.isReload || $0.firstInsertion != nil } == true
  }

  private func item(after gap: ItemPosition) -> ItemPosition {
    let order = order(inSection: gap.section, itemCount: .max)
    return ItemPosition(section: gap.section, item: order.item(atClosedPlace: gap.item))
  }

  var otherSet: PositionSet {
    let set = PositionSet()
    for (section, items) in others.sorted(by: { $0.key < $1.key }) {
      for range in items.ranges { set.insert(range, in: section) }
    }
    return set
  }

  private mutating func setOthers(_ set: PositionSet) {
    if let held { set.remove(held) }
    others = [:]
    for index in 0..<set.runs.count {
      others[set.runs[index].section, default: IndexRanges()].append(set.runs[index].items)
    }
  }
}
