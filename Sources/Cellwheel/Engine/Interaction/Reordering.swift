/// A drag of one item to a new place.
///
/// The table and the app's positions stay as they are until the drop. Only where cells are shown
/// changes, so a frame of a drag costs the same however many items there are.
final class Reordering {
  private struct Drag {
    var source: ItemPosition
    /// Where it would be after a removal and then an insertion.
    var gap: ItemPosition
    /// The finger, measured from the viewport's origin and from the lifted item's.
    var finger: LayoutPoint
    let grip: LayoutPoint
    /// How far the finger has been each way along the axis.
    var reach: ClosedRange<Double>
    var hasMovedBack: Bool = false
    var hasMovedOn: Bool = false
  }

  static let defaultMargin: Double = 60

  /// How near the clear area's edge the finger must be for the content to scroll. The top speed and
  /// what counts as a tremble are in proportion, so that both suit the size of a point.
  private var margin: Double = Reordering.defaultMargin
  private(set) var isActive: Bool = false
  private(set) var onMove: ((ItemPosition, ItemPosition) -> Void)?
  private(set) var allowsMove: ((ItemPosition, ItemPosition) -> Bool)?
  private var drag: Drag? {
    didSet { isActive = drag != nil }
  }
  private let preview: MovePreview
  private let found: ItemCollector = ItemCollector()
  private let space: ScrollSpace
  private let queued: QueuedUpdates

  init(space: ScrollSpace, queued: QueuedUpdates) {
    self.space = space
    self.queued = queued
    self.preview = MovePreview(space: space)
  }

  var source: ItemPosition? { drag?.source }
  var gap: ItemPosition? { drag?.gap }

  func isLifted(_ id: ElementID) -> Bool { isActive && id.isItem && id.position == drag?.source }

  func setOnMove(_ new: ((ItemPosition, ItemPosition) -> Void)?) {
    withExtendedLifetime(exchange(&onMove, with: new)) {}
  }

  func setAllowsMove(_ new: ((ItemPosition, ItemPosition) -> Bool)?) {
    withExtendedLifetime(exchange(&allowsMove, with: new)) {}
  }

  func setMargin(_ margin: Double) {
    self.margin = margin
  }

  // MARK: The finger

  /// Lifts an item that is under a point in content coordinates.
  func begin(lifting source: ItemPosition, at given: LayoutPoint) {
    guard let frame = space.table.frame(of: .item(source)) else { return }
    let point = space.viewport.inward(given, contentExtent: space.table.extent)
    let finger = LayoutPoint(x: point.x, y: point.y - space.offset)
    drag = Drag(
      source: source, gap: source, finger: finger,
      grip: LayoutPoint(x: point.x - frame.x, y: point.y - frame.y), reach: finger.y...finger.y)
  }

  func moveFinger(to given: LayoutPoint) {
    guard var moved = drag else { return }
    let point = space.viewport.inward(given, contentExtent: space.table.extent)
    let y = point.y - space.offset
    moved.finger = LayoutPoint(x: point.x, y: y)
    // A finger that trembles has not moved.
    moved.hasMovedBack = moved.hasMovedBack || y < moved.reach.upperBound - margin / 15
    moved.hasMovedOn = moved.hasMovedOn || y > moved.reach.lowerBound + margin / 15
    moved.reach = min(y, moved.reach.lowerBound)...max(y, moved.reach.upperBound)
    drag = moved
  }

  func end() {
    drag = nil
  }

  /// Follows an update. One that deletes the item ends the drag.
  func follow(_ map: PositionMap) {
    guard var moved = drag else { return }
    guard let source = map.follow(moved.source) else { return end() }
    (moved.source, moved.gap) = (source, source)
    drag = moved
  }

  /// The speed at which the content scrolls under a finger near an edge.
  var scrollVelocity: Double {
    guard let drag, !space.viewport.isPaused, margin > 0 else { return 0 }
    let (clear, position) = (space.clearRect.along.shifted(by: -space.offset), space.position)
    let zone = min(margin, clear.length / 2)
    let (back, on) = (clear.start + zone - drag.finger.y, drag.finger.y - clear.end + zone)
    if back > 0, drag.hasMovedBack, position.offset > position.lowerBound {
      return -20 * margin * min(1, max(0.05, back / zone))
    }
    guard on > 0, drag.hasMovedOn, position.offset < position.upperBound else { return 0 }
    return 20 * margin * min(1, max(0.05, on / zone))
  }

  // MARK: The gap

  /// How far cells may be shown from their own places, and so must be live beyond the viewport.
  var displacement: Double { liftedFrame.map { 1.5 * $0.height + 50 } ?? 0 }

  /// Puts the gap at the allowed place nearest to the lifted item, and returns whether it has moved.
  func findGap() -> Bool {
    guard var moved = drag, let lifted = liftedFrame else { return false }
    let (source, before) = (moved.source, moved.gap)
    var best = (gap: source, distance: Double.infinity)
    func consider(_ gap: ItemPosition) {
      let frame = preview.gapFrame(gap, for: source)
      let (x, y) = (
        frame.across.middle - lifted.across.middle, frame.along.middle - lifted.along.middle
      )
      guard x * x + y * y < best.distance, allows(from: source, to: gap) else { return }
      best = (gap, x * x + y * y)
    }
    consider(before)
    consider(source)
    let area = space.liveRect
    space.forEachSection(in: area.along) { index, section, origin in
      guard queued.isEmpty, acceptsItems(index) else { return }
      section.forEachItem(in: area, origin: origin, using: found) { item, _ in
        consider(ItemPosition(section: index, item: item))
      }
      if index != source.section { consider(ItemPosition(section: index, item: section.itemCount)) }
    }
    moved.gap = best.gap
    drag = moved
    preview.prepare(from: source, to: best.gap)
    return best.gap != before
  }

  /// Returns where the gap is.
  var gapFrame: LayoutRect? { drag.map { preview.gapFrame($0.gap, for: $0.source) } }

  /// Returns where an element is shown during a drag, or nil if there is none.
  func shownFrame(of id: ElementID) -> LayoutRect? {
    guard isActive else { return nil }
    return isLifted(id) ? liftedFrame : preview.frame(of: id)
  }

  func acceptsItems(_ section: Int) -> Bool {
    !space.table.sections[section].isCarousel && !space.table.sections[section].isBanner
      && space.table.contents[section].isReorderable(section: section)
  }

  /// The app is not asked while it is ahead of the engine.
  func allows(from source: ItemPosition, to gap: ItemPosition) -> Bool {
    gap == source || (queued.isEmpty && allowsMove?(source, gap) ?? true)
  }

  private var liftedFrame: LayoutRect? {
    guard let drag, var frame = space.table.frame(of: .item(drag.source)) else { return nil }
    // A row of a list stays in its column.
    if !space.table.sections[drag.source.section].isList { frame.x = drag.finger.x - drag.grip.x }
    frame.y = drag.finger.y + space.offset - drag.grip.y
    return frame
  }
}
