/// Items that fill a line and then wrap, placed as `UICollectionViewFlowLayout` places them.
public struct FlowLayout: SectionLayout {
  enum Sizes {
    case equal(LayoutSize)
    case given((Int) -> LayoutSize)
    case estimated(LayoutSize)
  }

  let sizes: Sizes
  let lineSpacing: Double
  let interitemSpacing: Double
  /// Nil for UIKit's rules.
  var alignment: FlowAlignment?

  var key: LayoutKey? {
    guard alignment == nil else { return nil }
    switch sizes {
    case .equal(let size):
      return LayoutKey(kind: .flow, size.width, size.height, lineSpacing, interitemSpacing)
    case .estimated(let size):
      return LayoutKey(kind: .measuredFlow, size.width, size.height, lineSpacing, interitemSpacing)
    case .given: return nil
    }
  }

  /// Lays out the lines: in O(1) if the items are equal, in O(*n* log *n*) if each is given a size,
  /// and in O(measured items) if they size themselves.
  public func prepare(in context: LayoutContext) -> any PreparedLayout {
    let rules = FlowRules(
      room: context.room, lineSpacing: context.checked(lineSpacing, named: "line spacing"),
      leastGap: context.checked(interitemSpacing, named: "interitem spacing"), alignment: alignment)
    switch sizes {
    case .equal(let size):
      return rules.equalLines(of: context.checkedItemSize(size), count: context.placeCount)
    case .given(let size):
      guard context.canSizeEachItem() else {
        return rules.equalLines(of: context.checkedItemSize(size(0)), count: context.placeCount)
      }
      let (frames, lines) = rules.frames(
        for: (0..<context.placeCount).map { place in
          context.item(at: place).map { context.checkedItemSize(size($0), item: $0) }
            ?? context.visitorSize
        })
      let prepared = PreparedFrames(
        frames, extent: lines.last?.end ?? 0, traits: LayoutTraits(rounding: .origin), in: context)
      prepared.lines = lines
      return prepared
    case .estimated(let given):
      let size = context.oriented(
        LayoutSize(
          width: context.checkedEstimate(given.width), height: context.checkedEstimate(given.height)
        ))
      guard context.canSizeEachItem() else {
        return rules.equalLines(of: size, count: context.placeCount)
      }
      return MeasuredFlow(
        estimate: size, lineSpacing: rules.lineSpacing, leastGap: rules.leastGap,
        alignment: alignment ?? .leading, in: context)
    }
  }
}

extension SectionLayout where Self == FlowLayout {
  /// A flow of equal items. It needs no memory for each item.
  ///
  /// The spacings default to UIKit's, and without an `alignment` lines are spread as UIKit spreads them.
  public static func flow(
    itemSize: LayoutSize, lineSpacing: Double = 10, interitemSpacing: Double = 10,
    alignment: FlowAlignment? = nil
  ) -> FlowLayout {
    FlowLayout(
      sizes: .equal(itemSize), lineSpacing: lineSpacing, interitemSpacing: interitemSpacing,
      alignment: alignment)
  }

  /// A flow with a size for each item. Each update asks for all of them.
  public static func flow(
    itemSizes: @escaping (Int) -> LayoutSize, lineSpacing: Double = 10,
    interitemSpacing: Double = 10, alignment: FlowAlignment? = nil
  ) -> FlowLayout {
    FlowLayout(
      sizes: .given(itemSizes), lineSpacing: lineSpacing, interitemSpacing: interitemSpacing,
      alignment: alignment)
  }

  /// A flow whose views size themselves, as in a tag cloud.
  ///
  /// Each view is offered the whole room across the axis. Lines on screen stay as they are while
  /// items above them are measured.
  public static func flow(
    estimatedItemSize: LayoutSize, lineSpacing: Double = 10, interitemSpacing: Double = 10,
    alignment: FlowAlignment = .leading
  ) -> FlowLayout {
    FlowLayout(
      sizes: .estimated(estimatedItemSize), lineSpacing: lineSpacing,
      interitemSpacing: interitemSpacing, alignment: alignment)
  }
}

/// How a flow breaks and justifies its lines.
private struct FlowRules {
  let room: Double
  let lineSpacing: Double
  let leastGap: Double
  let alignment: FlowAlignment?

  func equalLines(of size: LayoutSize, count: Int) -> EqualLines {
    let full = fullLine(ofWidth: size.width)
    let batches = Batches(itemCount: count, size: max(1, full.capacity.truncated(atMost: count)))
    func arrange(_ count: Int, isLast: Bool) -> (start: Double, gap: Double) {
      let spare = room + leastGap - Double(count) * (size.width + leastGap)
      return alignment?.arrange(count: count, spare: spare, leastGap: leastGap, isLast: isLast)
        ?? (full.start, full.gap)
    }
    let line = arrange(batches.size, isLast: false)
    let last = arrange(batches.items(in: max(0, batches.count - 1)).count, isLast: true)
    return EqualLines(
      batches, first: LayoutRect(x: line.start, y: 0, width: size.width, height: size.height),
      pitch: size.width + line.gap, lineSpacing: lineSpacing, rounding: .origin,
      lastLine: (last.start - line.start, size.width + last.gap))
  }

  func frames(for sizes: [LayoutSize]) -> (frames: [LayoutRect], lines: [LayoutLine]) {
    var (frames, lines): ([LayoutRect], [LayoutLine]) = ([], [])
    frames.reserveCapacity(sizes.count)
    while frames.count < sizes.count {
      let top = lines.last.map { $0.end + lineSpacing } ?? 0
      let line = nextLine(in: sizes[frames.count...])
      let height = line.reduce(0) { max($0, $1.height) }
      var (x, gap) = justification(of: line, isLast: line.endIndex == sizes.count)
      for size in line {
        frames.append(
          LayoutRect(
            x: x, y: top + (height - size.height) / 2, width: size.width, height: size.height))
        x += size.width + gap
      }
      lines.append(LayoutLine(items: line.indices, start: top, extent: height))
    }
    return (frames, lines)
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
    if let alignment {
      let used = line.reduce(-leastGap) { $0 + $1.width + leastGap }
      return alignment.arrange(
        count: line.count, spare: room - used, leastGap: leastGap, isLast: isLast)
    }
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
