/// A prepared layout made from a list of frames, in any order. It finds the visible ones without
/// looking at the rest.
public final class PreparedFrames: PreparedLayout {
  /// The length that was given, or else the furthest end of any frame.
  public let extent: Double
  /// How far any frame reaches outside the extent.
  public let overhang: Double
  /// The traits that were given.
  public let traits: LayoutTraits

  private let frames: [LayoutRect]
  /// The items that have an area, by where they start.
  private let order: [Int]
  private let ends: ReachIndex
  /// The lines, if the frames are a flow's.
  var lines: [LayoutLine] = []

  /// Indexes one frame for each item. A frame that is missing or not valid gets a diagnostic, and
  /// its item gets no cell.
  ///
  /// - Complexity: O(*n* log *n*).
  public init(
    _ frames: [LayoutRect], extent: Double? = nil, traits: LayoutTraits = LayoutTraits(),
    in context: LayoutContext
  ) {
    let count = context.laidOutCount
    if frames.count != count, frames.count != context.itemCount {
      context.report("The layout has \(frames.count) frames for \(context.itemCount) items.")
    }
    var valid = frames
    if valid.count > count { valid.removeLast(valid.count - count) }
    for index in valid.indices where !valid[index].isValid {
      context.reportInvalid(valid[index], item: index)
      valid[index] = .zero
    }
    let order = valid.indices.filter { !valid[$0].isEmpty }.sorted { valid[$0].y < valid[$1].y }
    let ends = ReachIndex(ends: order.lazy.map { [valid] in valid[$0].maxY })
    self.extent = context.checked(extent ?? max(0, ends.furthest), named: "layout's extent")
    self.overhang = max(0, ends.furthest - self.extent, -(order.first.map { valid[$0].y } ?? 0))
    self.traits = traits
    self.frames = valid
    self.order = order
    self.ends = ends
  }

  /// Returns the frame that was given for an item.
  public func frame(at index: Int) -> LayoutRect {
    frames.indices.contains(index) ? frames[index] : .zero
  }

  /// Returns the line of a flow that an item is in. Frames that you give are not in lines.
  public func line(containing index: Int) -> LayoutLine? {
    let rank = lines.indices.partitionPoint { lines[$0].items.upperBound > index }
    return rank < lines.count ? lines[rank] : nil
  }

  /// Adds the items that overlap `rect`, by a search that one huge item does not slow down.
  public func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    let limit = order.indices.partitionPoint { frames[order[$0]].y >= rect.maxY }
    ends.forEach(below: limit, past: rect.y) { rank in
      if frames[order[rank]].overlaps(rect) { found.insert(order[rank]) }
    }
  }
}
