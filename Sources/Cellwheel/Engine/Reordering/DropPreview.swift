/// Puts in the stack, for the sections that a drag concerns, the layouts that a drop would give.
///
/// The app's positions stay as they are until the drop. Only where the items stand changes.
final class DropPreview {
  /// The move to show. The stack has it after the next ``apply()``.
  @exclusivity(unchecked) private(set) var move: ItemMove?
  private var sections: [Int: SectionPreviews] = [:]
  /// The sections of the stack that are previews.
  private let arranged: RingBuffer<Int> = RingBuffer()
  /// Whether the offset was changed for the items that have left their places.
  private var isShifted: Bool = false
  private var hasNewContent: Bool = false
  /// Measures the view of another engine's item, while that visits.
  var measureVisitor: ((LayoutSize) -> LayoutSize)?
  private let found: ItemCollector = ItemCollector()
  private let space: ScrollSpace

  init(space: ScrollSpace) {
    self.space = space
  }

  /// The held item's size in its own section.
  var heldSize: LayoutSize {
    move?.visitorSize
      ?? move?.held.map { space.section(at: $0.section).original.layout.frame(at: $0.item).size }
      ?? .zero
  }

  var arrangedSections: [Int] { (0..<arranged.count).map { arranged[$0] } }

  /// Takes another move, and returns the item to hold still if the offset cannot stay.
  func show(_ new: ItemMove?) -> ItemPosition? {
    var steady: ItemPosition?
    let hides = new?.hidesOthers == true
    if hides != (move?.hidesOthers == true) {
      steady = (hides ? new : move).flatMap(steadyItem)
      isShifted = hides && steady != nil
    }
    if new?.held != move?.held || new?.others != move?.others
      || new?.visitorSize != move?.visitorSize
    {
      forgetLayouts()
    }
    move = new
    return steady
  }

  /// Follows an update, which has left no preview in the stack. One that deletes the item ends the move.
  func follow(_ map: PositionMap) {
    forgetLayouts()
    arranged.removeAll()
    (move, hasNewContent) = (move?.following(map), true)
    isShifted = isShifted && move?.hidesOthers == true
  }

  /// Gives the stack its sections in the app's order again, so that they can be changed.
  func withdraw() {
    arrange(nil)
    forgetLayouts()
  }

  /// Brings the stack in line with the move. It prepares layouts, so the content must be readable.
  func apply() {
    if exchange(&hasNewContent, with: false) { move?.findRows(in: space.stack) }
    if let shown = move, !hasPlace(for: shown) { move?.gap = shown.home }
    arrange(move)
  }

  /// Returns the previews of a section, if any has been made for this move.
  func existingPreviews(of index: Int) -> SectionPreviews? { sections[index] }

  func previews(of index: Int, for move: ItemMove) -> SectionPreviews {
    if let known = sections[index] { return known }
    let previews = SectionPreviews(
      at: index, in: space.stack, for: move,
      visitor: Visitor(size: heldSize, measure: move.visitorSize == nil ? nil : measureVisitor))
    sections[index] = previews
    return previews
  }

  // MARK: The app's order

  /// Returns where a section would start if every item stood in its own place.
  func ownOrigin(of index: Int) -> Double {
    (0..<arranged.count).reduce(space.stack.origin(of: index)) { origin, rank in
      let section = space.section(at: arranged[rank])
      return arranged[rank] < index ? origin + section.original.extent - section.extent : origin
    }
  }

  func ownFrame(of position: ItemPosition) -> LayoutRect? {
    space.section(at: position.section).original
      .itemFrame(position.item, origin: ownOrigin(of: position.section))
  }

  /// Returns the item to hold still when a move's other items leave their places or come back. It is
  /// nil unless some lie above the viewport, because the offset can then stay.
  func steadyItem(for move: ItemMove) -> ItemPosition? {
    guard let section = move.others.keys.min(),
      let item = move.others[section]?.ranges.first?.lowerBound,
      let frame = ownFrame(of: ItemPosition(section: section, item: item)),
      isShifted || frame.maxY <= space.offset
    else { return nil }
    var steady: ItemPosition?
    space.axis.forEachItem(in: space.visibleRect.along, using: found) { id, _ in
      if steady == nil, !move.carries(id.position) { steady = id.position }
    }
    return steady ?? move.held
  }

  // MARK: Arranging

  private func hasPlace(for move: ItemMove) -> Bool {
    guard let gap = move.gap else { return true }
    guard gap.section < space.stack.count, case let section = space.section(at: gap.section)
    else { return false }
    return section.canOpenGap
      && gap.item < move.order(inSection: gap.section, itemCount: section.itemCount).placeCount
  }

  private func arrange(_ move: ItemMove?) {
    let shown = move?.target == nil ? move : nil
    for _ in 0..<arranged.count {
      let index = arranged.removeFirst()
      arrange(section: index, for: shown)
      if space.section(at: index).preview != nil { arranged.append(index) }
    }
    func add(_ index: Int?) {
      guard let index, space.section(at: index).preview == nil else { return }
      arrange(section: index, for: shown)
      arranged.append(index)
    }
    add(shown?.held?.section)
    add(shown?.gap?.section)
    if let shown { for index in shown.others.keys { add(index) } }
    space.stack.setLifted(move?.held.map { ($0, shown?.gap?.section ?? $0.section) })
  }

  private func arrange(section index: Int, for move: ItemMove?) {
    let stack = space.stack
    var section = stack.sections[index].original
    if let move, case let order = move.order(inSection: index, itemCount: section.itemCount),
      order != ItemOrder(itemCount: section.itemCount)
    {
      guard stack.sections[index].order != order else { return }
      section = previews(of: index, for: move).section(withGapAt: order.gap)
    }
    if section !== stack.sections[index] { stack.replaceSection(at: index, with: section) }
    guard let lane = space.touch(.carousel(index)) else { return }
    lane.position.hold(
      .offset(lane.position.offset), remembering: nil, overshoot: lane.position.overshoot)
    lane.followAnchor()
  }

  private func forgetLayouts() {
    releaseLate(exchange(&sections, with: [:]))
  }
}
