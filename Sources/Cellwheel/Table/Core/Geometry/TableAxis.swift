/// One direction of a table: its lines, which of them are frozen, and where it is scrolled to.
///
/// Its offsets run from the leading edge. Only ``outward(_:)`` knows of a mirror.
final class TableAxis {
  /// What holds still until the next layout is over.
  private enum Hold {
    /// A line, and how far from the viewport's edge it starts.
    case line(Int, distance: Double)
    case aligned(Range<Int>, ScrollAlignment)
    case start, end
  }

  /// The index of the row of headers, which comes before all others and is always frozen.
  static let header: Int = -1

  let lengths: LineLengths = LineLengths()
  let position: ScrollPosition = ScrollPosition()
  var viewport: Double = 0
  var headerLength: Double = 0
  var isMirrored: Bool = false
  /// The least length that frozen lines leave to scroll in.
  var leastRoom: Double = 0
  var wantsFrozen: (leading: Int, trailing: Int) = (0, 0)

  /// As of the last ``settle()``: the content's length, the lines that scroll, and what the others cover.
  private(set) var total: Double = 0
  private(set) var scrolling: Range<Int> = 0..<0
  private(set) var frozenLength: (leading: Double, trailing: Double) = (0, 0)
  /// Whether anything but the offset has changed since.
  private var isChanged: Bool = false
  private var hold: Hold?
  /// Whether the hold is a scroll to a cell that waits for the viewport to get a size.
  private var isWaiting: Bool = false

  var count: Int { lengths.count }
  var hasFrozenLines: Bool { frozenLength.leading > 0 || frozenLength.trailing > 0 }

  /// The part of the content in which the lines that scroll show.
  var window: Interval {
    let end = frozenLength.trailing > 0 ? min(viewport, total) - frozenLength.trailing : viewport
    return Interval(
      start: position.offset + frozenLength.leading, length: end - frozenLength.leading)
  }

  /// The window, less what is too thin for a line there to count as in view.
  var reach: Interval {
    Interval(start: window.start + .tolerance, length: window.length - 2 * .tolerance)
  }

  /// The frozen lines at the leading edge, those that scroll, and the frozen ones at the other edge.
  func zone(_ number: Int) -> Range<Int> {
    number == 0 ? 0..<scrolling.lowerBound : number == 1 ? scrolling : scrolling.upperBound..<count
  }

  func zone(of line: Int) -> Int {
    line < scrolling.lowerBound ? 0 : line < scrolling.upperBound ? 1 : 2
  }

  /// Returns how far the lines of a zone show from their own places.
  func shift(ofZone zone: Int) -> Double {
    zone == 1 ? 0 : position.offset - (zone == 0 ? 0 : position.upperBound)
  }

  /// Returns the own place of a line.
  func interval(of line: Int) -> Interval {
    line == Self.header
      ? Interval(start: 0, length: headerLength)
      : lengths.interval(of: line).shifted(by: headerLength)
  }

  func interval(of lines: Range<Int>) -> Interval {
    guard lines.count > 1 else { return interval(of: lines.lowerBound) }
    return Interval(
      from: interval(of: lines.lowerBound).start, to: interval(of: lines.upperBound - 1).end)
  }

  /// Returns where lines of one zone show.
  func shownInterval(of lines: Range<Int>) -> Interval {
    interval(of: lines).shifted(by: shift(ofZone: zone(of: lines.lowerBound)))
  }

  /// Converts an interval to content coordinates, or back.
  func outward(_ interval: Interval) -> Interval {
    isMirrored ? Interval(start: total - interval.end, length: interval.length) : interval
  }

  /// Returns the line that shows at a content coordinate, which may be the header.
  func line(at coordinate: Double) -> Int? {
    let (place, window) = (outward(Interval(start: coordinate, length: 0)).start, window)
    // Frozen lines cover only what is in the viewport.
    let isInView = place >= position.offset && place < position.offset + viewport
    let zone = !isInView ? 1 : place < window.start ? 0 : place < window.end ? 1 : 2
    guard case let own = place - shift(ofZone: zone), own >= 0, own < total else { return nil }
    guard own >= headerLength else { return zone == 0 ? Self.header : nil }
    let line = lengths.index(covering: own - headerLength)
    return self.zone(zone).contains(line) ? line : nil
  }

  /// Returns the first line that scrolls and ends after an offset in the content.
  func firstScrollingLine(after offset: Double) -> Int? {
    let first = max(scrolling.lowerBound, lengths.index(covering: offset - headerLength))
    return lengths.shownLine(from: first, step: 1).flatMap { $0 < scrolling.upperBound ? $0 : nil }
  }

  /// The lines that scroll, from the first to the last that is in view.
  var linesInView: Range<Int> {
    let window = reach
    guard window.length > 0,
      let first = firstScrollingLine(after: window.start),
      interval(of: first).start < window.end
    else { return 0..<0 }
    let last = min(lengths.index(covering: window.end - headerLength), scrolling.upperBound - 1)
    let shown = lengths.shownLine(
      from: interval(of: last).start < window.end ? last : last - 1, step: -1)
    return first..<max(first, shown ?? first) + 1
  }

  // MARK: Scrolling

  /// Moves the offset. If rows size themselves, it also says what holds while they are measured.
  func scroll(_ scroll: Scroll) {
    if isChanged { settle() }
    let wanted = position.destination(of: scroll)
    // A host that only repeats the offset does not replace a scroll that waits.
    guard !isWaiting || scroll.cause != .host || wanted != position.offset else { return }
    isWaiting = false
    hold = lengths.isSelfSizing ? hold(for: scroll, to: wanted) : nil
    _ = position.move(scroll, holding: .offset(wanted), isEcho: false)
  }

  /// Scrolls to some lines, unless they are frozen.
  ///
  /// - Parameter waits: Whether the viewport is empty.
  func scroll(to lines: Range<Int>, alignment: ScrollAlignment, waits: Bool) {
    if isChanged { settle() }
    guard scrolling.contains(lines.lowerBound) else { return }
    (hold, isWaiting) = (.aligned(lines, alignment), waits)
    settle()
  }

  /// Picks the side for `.nearest` once, so that measurements on the way cannot change it.
  private func align(_ lines: Range<Int>, as given: ScrollAlignment) {
    guard viewport > 0, scrolling.contains(lines.lowerBound) else {
      return position.follow(to: position.offset)
    }
    let offsets = alignedOffsets(of: lines)
    let isLonger = offsets.end > offsets.start
    let alignment =
      given == .nearest && isLonger ? .start : offsets.resolve(given, from: position.offset)
    let offset = offsets.offset(for: alignment, from: position.offset)
    hold = .aligned(lines, alignment)
    _ = position.move(
      Scroll(amount: offset, cause: .offset), holding: .offset(offset), isEcho: false)
  }

  private func hold(for scroll: Scroll, to wanted: Double) -> Hold? {
    let isStep =
      scroll.cause != .offset && abs(wanted - position.offset) < viewport
      || scroll.cause == .step && wanted.isFinite
    if scroll.cause == .overshoot { return scroll.amount > 0 ? .end : .start }
    if !isStep, wanted <= 0 || wanted >= position.upperBound { return wanted <= 0 ? .start : .end }
    return firstScrollingLine(after: (isStep ? position.offset : wanted) + frozenLength.leading)
      .map { .line($0, distance: interval(of: $0).start - wanted) }
  }

  private func alignedOffsets(of lines: Range<Int>) -> AlignedOffsets {
    let interval = interval(of: lines)
    let (start, end) = (
      interval.start - frozenLength.leading, interval.end - viewport + frozenLength.trailing
    )
    let center = interval.middle - viewport / 2
    return AlignedOffsets(
      start: start, center: end <= start ? center.clamped(from: end, to: start) : center, end: end)
  }

  // MARK: Holding the place

  /// Call it before any change. The first line that shows beyond the frozen ones then holds still.
  func beginChange() {
    guard !exchange(&isChanged, with: true) else { return }
    position.hold(.offset(position.offset), remembering: nil, overshoot: position.overshoot)
    if !isWaiting { hold = firstLineHold }
  }

  /// Has the first line hold still in place of an offset of zero, so that lines can come before it.
  func releaseStart() {
    guard case .start = hold, let first = firstScrollingLine(after: window.start) else { return }
    hold = .line(first, distance: interval(of: first).start - position.offset)
  }

  /// Call it before rows are measured. What a scroll or a change holds comes first.
  func beginMeasuring() {
    (hold, isChanged) = (hold ?? firstLineHold, true)
  }

  /// Moves the lengths and the held line through an edit.
  func follow(_ map: IndexMap, inserting length: Double?) {
    passHold(by: map)
    lengths.follow(map, inserting: length)
    // The app's code may look a position up before the next layout.
    fit()
  }

  /// Passes the hold to the first line in view that stays. If most get a new order, the offset stays.
  private func passHold(by map: IndexMap) {
    if case .aligned(let lines, let alignment) = hold {
      hold = map.destination(of: lines.lowerBound).map {
        .aligned($0.index..<min($0.index + lines.count, map.newCount), alignment)
      }
    }
    guard case .line(let first, let distance) = hold else { return }
    let origin = interval(of: first).start - distance
    var (line, heir, counts): (Int?, Hold?, (all: Int, moved: Int)) = (first, nil, (0, 0))
    while let old = line, counts.all < Limits.liveCells,
      case let distance = interval(of: old).start - origin,
      old == first || distance < viewport
    {
      let new = map.destination(of: old)
      counts = (counts.all + 1, counts.moved + (new?.isMoved == true ? 1 : 0))
      if heir == nil, let new, !new.isMoved { heir = .line(new.index, distance: distance) }
      line = lengths.shownLine(from: old + 1, step: 1)
    }
    hold =
      2 * counts.moved > counts.all ? nil : heir ?? .line(map.place(of: first), distance: distance)
  }

  func setHidden(_ hides: Bool, at index: Int) {
    if hides, case .line(index, let distance) = hold,
      let next = lengths.shownLine(from: index + 1, step: 1)
    {
      hold = .line(next, distance: distance + interval(of: index).length)
    }
    lengths.setHidden(hides, at: index)
  }

  /// Works out what is frozen, and sets the offset that the hold asks for.
  func settle() {
    if exchange(&isChanged, with: false) { fit() }
    switch hold {
    case .line(let line, let distance): position.follow(to: interval(of: line).start - distance)
    case .start: position.follow(to: position.edges.start)
    case .end: position.follow(to: position.edges.end)
    case .aligned(let lines, let alignment): align(lines, as: alignment)
    case nil: position.follow(to: position.offset)
    }
  }

  func endLayout(hasRoom: Bool) {
    if hasRoom || !isWaiting { (hold, isWaiting) = (nil, false) }
  }

  private var firstLineHold: Hold? {
    guard position.offset > 0 else { return .start }
    return firstScrollingLine(after: window.start).map {
      .line($0, distance: interval(of: $0).start - position.offset)
    }
  }

  /// The innermost frozen lines scroll too, where they would leave too little room.
  private func fit() {
    total = min(headerLength + lengths.total, Limits.length)
    position.setRange(0...max(0, total - viewport))
    let room = viewport - leastRoom - headerLength
    let first = room < 0 ? 0 : min(max(0, wantsFrozen.leading), lengths.index(covering: room))
    var end = count - min(max(0, wantsFrozen.trailing), count - first)
    let before = lengths.interval(of: first).start
    if case let earliest = lengths.total - (room - before), end < count,
      lengths.interval(of: end).start < earliest
    {
      let cut = lengths.index(covering: earliest)
      end = min(count, lengths.interval(of: cut).start < earliest ? cut + 1 : cut)
    }
    scrolling = first..<end
    frozenLength = (
      headerLength + before, end < count ? lengths.total - lengths.interval(of: end).start : 0
    )
  }
}
