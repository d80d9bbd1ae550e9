/// A node with its lengths worked out and its repeats written out, in a layout's terms.
struct Slot {
  /// What placing a slot took.
  struct Footprint {
    /// The room that it takes from its siblings.
    var size: LayoutSize
    /// How far its contents go: less than the size if it is partly filled, more if they overflow.
    var reach: LayoutSize
  }

  var size: LayoutSize
  var estimatesWidth: Bool
  var estimatesHeight: Bool
  var insets: LayoutInsets
  var axis: ScrollAxis = .vertical
  var spacing: Double = 0
  /// None for an item.
  var children: [Slot] = []
  /// The number of items that it holds.
  var capacity: Int = 1

  /// Stands for a length that has not been measured.
  static let unmeasured: LayoutSize = LayoutSize(width: -1, height: -1)

  var hasEstimatedItem: Bool {
    children.isEmpty
      ? estimatesWidth || estimatesHeight : children.contains(where: \.hasEstimatedItem)
  }

  /// Returns whether some items follow each other in a direction. Vertical is along the axis.
  func hasItemsInLine(_ direction: ScrollAxis) -> Bool {
    (axis == direction && children.count > 1) || children.contains { $0.hasItemsInLine(direction) }
  }

  /// The slots of its items, in order.
  var leaves: [Slot] { children.isEmpty ? [self] : children.flatMap(\.leaves) }

  /// Appends the frames of its items to `frames`, until that has `count`.
  ///
  /// `measured` takes an index into `frames`.
  func place(
    at origin: LayoutPoint, count: Int, measured: (Int) -> LayoutSize,
    into frames: RingBuffer<LayoutRect>
  ) -> Footprint {
    children.isEmpty
      ? placeItem(at: origin, measured: measured(frames.count), into: frames)
      : placeGroup(at: origin, count: count, measured: measured, into: frames)
  }

  private func placeGroup(
    at origin: LayoutPoint, count: Int, measured: (Int) -> LayoutSize,
    into frames: RingBuffer<LayoutRect>
  ) -> Footprint {
    let isFull = count - frames.count >= capacity
    var next = LayoutPoint(x: insets.leading, y: insets.top)
    var reach = LayoutSize.zero
    for index in children.indices {
      guard frames.count < count else { break }
      let footprint = children[index].place(
        at: LayoutPoint(x: origin.x + next.x, y: origin.y + next.y), count: count,
        measured: measured, into: frames)
      reach.width = max(reach.width, next.x + footprint.reach.width + insets.trailing)
      reach.height = max(reach.height, next.y + footprint.reach.height + insets.bottom)
      if axis == .horizontal {
        next.x += footprint.size.width + spacing
      } else {
        next.y += footprint.size.height + spacing
      }
    }
    let taken = LayoutSize(
      width: estimatesWidth ? reach.width : size.width,
      height: estimatesHeight ? reach.height : size.height)
    if isFull {
      reach = LayoutSize(
        width: max(reach.width, taken.width), height: max(reach.height, taken.height))
    }
    return Footprint(size: taken, reach: reach)
  }

  private func placeItem(
    at origin: LayoutPoint, measured: LayoutSize, into frames: RingBuffer<LayoutRect>
  ) -> Footprint {
    let taken = LayoutSize(
      width: estimatesWidth && measured.width >= 0 ? measured.width : size.width,
      height: estimatesHeight && measured.height >= 0 ? measured.height : size.height)
    frames.append(
      LayoutRect(
        x: origin.x + insets.leading, y: origin.y + insets.top,
        width: max(0, taken.width - insets.leading - insets.trailing),
        height: max(0, taken.height - insets.top - insets.bottom)))
    return Footprint(size: taken, reach: taken)
  }
}
