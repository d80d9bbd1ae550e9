/// Where elements are shown while an item is out of its place and a gap is open for it.
///
/// It works from the frames that the layouts have, and prepares none again:
///
/// - In a list, the rows between shift by the lifted one's length.
/// - In a waterfall, the same happens in the two columns concerned.
/// - In a flow of differing sizes, or a grid with spans, the lines in view are packed again.
/// - Anywhere else, each item takes the frame of its neighbour.
final class MovePreview {
  private var source: ItemPosition = ItemPosition(section: 0, item: 0)
  private var gap: ItemPosition = ItemPosition(section: 0, item: 0)
  private let leaving: RepackedLines = RepackedLines()
  private let entering: RepackedLines = RepackedLines()
  private let space: ScrollSpace

  init(space: ScrollSpace) {
    self.space = space
  }

  private var table: SectionTable { space.table }

  func prepare(from source: ItemPosition, to gap: ItemPosition) {
    (self.source, self.gap) = (source, gap)
    let (size, isApart) = (own(source).size, source.section != gap.section)
    func pack(_ lines: RepackedLines, _ section: Int, removing: Int?, inserting: Int?) {
      let start = table.origin(of: section) + table.sections[section].bodyStart
      lines.pack(
        table.sections[section], removing: removing, inserting: inserting, size: size,
        in: space.liveRect.along.shifted(by: -start))
    }
    pack(leaving, source.section, removing: source.item, inserting: isApart ? nil : gap.item)
    pack(entering, gap.section, removing: nil, inserting: isApart ? gap.item : nil)
  }

  /// Returns where the item at `source` would be if it were dropped at `gap`.
  func gapFrame(_ gap: ItemPosition, for source: ItemPosition) -> LayoutRect {
    let (section, lifted) = (table.sections[gap.section], own(source))
    var frame = slot(gap.item, in: section, size: lifted.size)
    if section.movesItemsWhole, section.layoutKey == nil {
      // The item keeps its size. Moving on, it ends where the one that it passes last ends.
      let isOnward = gap.section == source.section && gap.item > source.item
      if section.repacking != nil {
        (frame.x, frame.width) = (isOnward ? frame.maxX - lifted.width : frame.x, lifted.width)
      } else if isOnward, frame.x == lifted.x {
        frame.y = frame.maxY - lifted.height
      }
      frame.height = lifted.height
    }
    let shift = gap.section > source.section ? shrinkage(from: source) : 0
    return placed(frame, in: gap.section).offsetBy(x: 0, y: -shift)
  }

  /// Returns where an element other than the lifted item is shown.
  func frame(of id: ElementID) -> LayoutRect? {
    guard gap != source else { return nil }
    let (before, own) = (
      growth(before: id.section), growth(before: id.section + 1) - growth(before: id.section)
    )
    let area = space.viewport.insetArea.shifted(by: space.offset)
    switch id.role {
    case .header:
      return table.shownFrame(of: id, pinnedIn: area.shifted(by: -before))?.offsetBy(
        x: 0, y: before)
    case .footer:
      return table.shownFrame(of: id, pinnedIn: area.shifted(by: -before - own))?.offsetBy(
        x: 0, y: before + own)
    case .background:
      guard var frame = space.frame(of: id) else { return nil }
      (frame.y, frame.height) = (frame.y + before, max(0, frame.height + own))
      return frame
    case .separator:
      let shift =
        table.sections[id.section].isList ? itemFrame(id.position).y - self.own(id.position).y : 0
      return table.frame(of: id)?.offsetBy(x: 0, y: before + shift)
    case .item:
      let section = table.sections[id.section]
      guard id.section == source.section || id.section == gap.section else {
        return section.isBanner ? nil : table.frame(of: id)?.offsetBy(x: 0, y: before)
      }
      return placed(itemFrame(id.position), in: id.section).offsetBy(x: 0, y: before)
    }
  }

  // MARK: In a layout's own terms

  private func itemFrame(_ position: ItemPosition) -> LayoutRect {
    let (section, frame) = (table.sections[position.section], own(position))
    let follows = position.section == source.section && position.item > source.item
    let index = position.item - (follows ? 1 : 0)
    let isPushed = position.section == gap.section && index >= gap.item
    if section.repacking != nil {
      return (position.section == source.section ? leaving : entering).frame(of: position.item)
        ?? frame
    }
    guard section.movesItemsWhole else {
      return slot(index + (isPushed ? 1 : 0), in: section, size: frame.size)
    }
    let step = length(in: position.section) + section.lineSpacing
    let isPulled = follows && frame.x == own(source).x
    let column = slot(gap.item, in: table.sections[gap.section], size: frame.size).x
    return frame.offsetBy(
      x: 0, y: (isPushed && frame.x == column ? step : 0) - (isPulled ? step : 0))
  }

  /// How much longer the sections before one are.
  private func growth(before section: Int) -> Double {
    guard gap.section != source.section else { return 0 }
    return (section > gap.section ? enlargement : 0)
      - (section > source.section ? shrinkage(from: source) : 0)
  }

  /// How much shorter a section is without one of its items.
  private func shrinkage(from source: ItemPosition) -> Double {
    let section = table.sections[source.section]
    if section.itemCount == 1 { return section.bodyExtent }
    if section.isList { return own(source).height + section.lineSpacing }
    guard section.isSequential, !section.movesItemsWhole else { return 0 }
    return section.bodyExtent - section.layout.frame(at: section.itemCount - 2).maxY
  }

  /// How much longer the gap's section is with one more item.
  private var enlargement: Double {
    let section = table.sections[gap.section]
    let size = LayoutSize(width: own(source).width, height: length(in: gap.section))
    let end = entering.end ?? slot(section.itemCount, in: section, size: size).maxY
    return max(0, end - section.bodyExtent)
  }

  /// The length that the lifted item has in a section.
  private func length(in index: Int) -> Double {
    let section = table.sections[index]
    return section.isList && section.layoutKey != nil
      ? section.layout.frame(at: 0).height : own(source).height
  }

  /// Returns the frame at an index, which may be one past the last.
  private func slot(_ index: Int, in section: PreparedSection, size: LayoutSize) -> LayoutRect {
    // Equal items are placed by arithmetic, which holds for any index.
    if index < section.itemCount || section.layoutKey != nil {
      return section.layout.frame(at: index)
    }
    return LayoutRect(
      x: 0, y: section.bodyExtent + (index > 0 ? section.lineSpacing : 0),
      width: section.isList ? section.room : size.width, height: size.height)
  }

  private func own(_ position: ItemPosition) -> LayoutRect {
    table.sections[position.section].layout.frame(at: position.item)
  }

  private func placed(_ frame: LayoutRect, in index: Int) -> LayoutRect {
    table.sections[index].placed(frame, origin: table.origin(of: index))
  }
}

extension PreparedSection {
  private var arrangement: Arrangement? { (layout as? any ArrangedLayout)?.arrangement }

  var isList: Bool {
    if case .list = arrangement { true } else { false }
  }

  var repacking: PackingRules? {
    if case .lines(let rules) = arrangement { rules } else { nil }
  }

  fileprivate var lineSpacing: Double {
    switch arrangement {
    case .list(let spacing), .columns(let spacing): spacing
    case .lines(let rules): rules.lineSpacing
    case nil: 0
    }
  }

  /// Whether items keep their own sizes when they change places.
  fileprivate var movesItemsWhole: Bool { arrangement != nil }
}
