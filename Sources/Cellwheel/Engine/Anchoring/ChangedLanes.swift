/// Records what each lane showed before a change, and anchors them all after it, by the same rules.
final class ChangedLanes {
  /// So many records keep their storage for the next change.
  private static let spareRecords: Int = 16

  let axis: ScreenRecord = ScreenRecord()
  /// The first `count` are in use, and the axis comes first.
  private let records: RingBuffer<ScreenRecord> = RingBuffer()
  private var count: Int = 0
  private var recordedCarousels: Set<ObjectIdentifier> = []
  private let space: ScrollSpace

  init(space: ScrollSpace) {
    self.space = space
    records.append(axis)
  }

  /// Whether no change is waiting for its anchors.
  var isEmpty: Bool { count == 0 }

  /// Records the axis, unless an earlier change has.
  func begin() {
    guard isEmpty else { return }
    axis.record(space.axis)
    count = 1
  }

  /// Records a section that is about to change, if it is a carousel and no earlier change has.
  func recordCarousel(at index: Int) {
    let stack = space.stack
    guard let position = stack.sections[index].carousel,
      recordedCarousels.insert(ObjectIdentifier(position)).inserted
    else { return }
    if count == records.count { records.append(ScreenRecord()) }
    records[count].record(
      ScrollLane(stack: stack, viewport: stack.viewport, position: position, id: .carousel(index)))
    count += 1
  }

  /// Passes a section's scroll position on to the one that replaces it, if both are carousels.
  func passPosition(ofSection index: Int, to successor: PreparedSection) {
    let old = space.section(at: index)
    guard successor !== old, successor.isCarousel, old.isCarousel else { return }
    recordCarousel(at: index)
    successor.takeCarousel(from: old)
  }

  func follow(_ update: ContentUpdate) {
    for index in 0..<count { records[index].follow(update, to: space.stack) }
  }

  /// Gives every lane its anchor, and moves it there.
  ///
  /// - Parameters:
  ///   - named: What must hold still, whatever the rules would choose.
  ///   - scrollWins: Whether a scroll that waits is part of this change, and so comes first.
  ///   - hasNewSizes: Whether the sizes of any items were invalidated.
  func anchorAll(keeping named: NamedAnchors?, scrollWins: Bool, hasNewSizes: Bool) {
    if let section = named?.across?.id?.section { recordCarousel(at: section) }
    for index in 0..<count {
      let record = records[index]
      if let lane = record.id.flatMap(space.touch), lane.position === record.lane?.position {
        AnchorRules.apply(
          to: lane, after: record, named: named?.anchor(in: lane.id), scrollWins: scrollWins,
          hasNewSizes: hasNewSizes)
      }
    }
    for index in 0..<exchange(&count, with: 0) { records[index].clear() }
    while records.count > Self.spareRecords { _ = records.removeLast() }
    if !recordedCarousels.isEmpty { recordedCarousels.removeAll() }
  }
}
