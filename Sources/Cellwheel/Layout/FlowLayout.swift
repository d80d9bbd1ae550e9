/// Items that fill a line and then wrap, placed as `UICollectionViewFlowLayout` places them.
public struct FlowLayout: SectionLayout {
  fileprivate enum Sizes {
    case equal(LayoutSize)
    case given((Int) -> LayoutSize)
  }

  fileprivate let sizes: Sizes
  fileprivate let lineSpacing: Double
  fileprivate let interitemSpacing: Double

  var key: LayoutKey? {
    guard case .equal(let size) = sizes else { return nil }
    return LayoutKey(kind: .flow, size.width, size.height, lineSpacing, interitemSpacing)
  }

  /// Lays out the lines: in O(1) if the items are equal, and otherwise in O(*n* log *n*).
  public func prepare(in context: LayoutContext) -> any PreparedLayout {
    let rules = FlowRules(
      room: context.room, lineSpacing: context.checked(lineSpacing, named: "line spacing"),
      leastGap: context.checked(interitemSpacing, named: "interitem spacing"))
    switch sizes {
    case .equal(let size):
      return rules.equalLines(of: context.checkedItemSize(size), count: context.itemCount)
    case .given(let size):
      guard context.canSizeEachItem() else {
        return rules.equalLines(of: context.checkedItemSize(size(0)), count: context.itemCount)
      }
      let (frames, extent) = rules.frames(
        for: (0..<context.itemCount).map { context.checkedItemSize(size($0), item: $0) })
      return PreparedFrames(
        frames, extent: extent, traits: LayoutTraits(rounding: .origin), in: context)
    }
  }
}

extension SectionLayout where Self == FlowLayout {
  /// A flow of equal items. It needs no memory for each item. The spacings default to UIKit's.
  public static func flow(
    itemSize: LayoutSize, lineSpacing: Double = 10, interitemSpacing: Double = 10
  ) -> FlowLayout {
    FlowLayout(
      sizes: .equal(itemSize), lineSpacing: lineSpacing, interitemSpacing: interitemSpacing)
  }

  /// A flow with a size for each item. Each update asks for all of them.
  public static func flow(
    itemSizes: @escaping (Int) -> LayoutSize, lineSpacing: Double = 10,
    interitemSpacing: Double = 10
  ) -> FlowLayout {
    FlowLayout(
      sizes: .given(itemSizes), lineSpacing: lineSpacing, interitemSpacing: interitemSpacing)
  }
}

/// How a flow breaks and justifies its lines.
private struct FlowRules {
  let room: Double
  let lineSpacing: Double
  let leastGap: Double

  func equalLines(of size: LayoutSize, count: Int) -> EqualLines {
    let line = fullLine(ofWidth: size.width)
    return EqualLines(
      Batches(itemCount: count, size: max(1, line.capacity.truncated(atMost: count))),
      first: LayoutRect(x: line.start, y: 0, width: size.width, height: size.height),
      pitch: size.width + line.gap, lineSpacing: lineSpacing, rounding: .origin)
  }

  func frames(for sizes: [LayoutSize]) -> (frames: [LayoutRect], extent: Double) {
    var frames: [LayoutRect] = []
    frames.reserveCapacity(sizes.count)
    var bottom = 0.0
    while frames.count < sizes.count {
      let top = frames.isEmpty ? 0 : bottom + lineSpacing
      let line = nextLine(in: sizes[frames.count...])
      let height = line.reduce(0) { max($0, $1.height) }
      var (x, gap) = justification(of: line, isLast: line.endIndex == sizes.count)
      for size in line {
        frames.append(
          LayoutRect(
            x: x, y: top + (height - size.height) / 2, width: size.width, height: size.height))
        x += size.width + gap
      }
      bottom = top + height
    }
    return (frames, bottom)
  }

  /// Returns the leading items that fit on a line, and at least one.
  private func nextLine(in sizes: ArraySlice<LayoutSize>) -> ArraySlice<LayoutSize> {
    var used = sizes[sizes.startIndex].width
    var end = sizes.startIndex + 1
    while end < sizes.endIndex, used + leastGap + sizes[end].width <= room + .tolerance {
      used += leastGap + sizes[end].width
      end += 1
    }
    return sizes[..<end]
  }

  private func justification(
    of line: ArraySlice<LayoutSize>, isLast: Bool
  ) -> (start: Double, gap: Double) {
    guard isLast else {
      let spare = room - line.reduce(0) { $0 + $1.width }
      return line.count == 1 ? (spare / 2, 0) : (0, spare / Double(line.count - 1))
    }
    // A last line of equal items stays in the columns that a full line of them would have.
    let first = line[line.startIndex]
    guard line.allSatisfy({ $0 == first }) else { return (0, leastGap) }
    let full = fullLine(ofWidth: first.width)
    return (full.start, full.gap)
  }

  /// Describes a line that is full of items of one width. A lone item is centred.
  private func fullLine(ofWidth width: Double) -> (capacity: Double, start: Double, gap: Double) {
    let capacity = ((room + leastGap + .tolerance) / (width + leastGap)).rounded(.down)
    guard capacity >= 2 else { return (1, (room - width) / 2, 0) }
    guard capacity.isFinite else { return (capacity, 0, leastGap) }
    return (capacity, 0, (room - capacity * width) / (capacity - 1))
  }
}
