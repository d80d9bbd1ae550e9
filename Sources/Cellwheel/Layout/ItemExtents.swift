/// The measured length of each item of a self-sizing layout, with an estimate for the rest.
///
/// The items lie end to end, a spacing apart. It costs nothing for an item that was never measured
/// but about 10 bytes of reserved memory, so measuring allocates nothing. Measurements follow their
/// items through an update in O(log *n*) for each edit.
public final class ItemExtents {
  /// The number of items.
  public let count: Int
  /// The length of an item that has not been measured.
  public let estimate: Double
  let spacing: Double
  private let nodes: ExtentTree
  /// The first items, up to the limit on items with a size each. The rest keep the estimate.
  private var root: ExtentTree.Tree
  /// The node that was found last. A scroll seldom leaves it, and so seldom descends the tree.
  private var recent: Cursor = Cursor()

  private struct Cursor {
    var node: ExtentTree.Tree = 0
    var items: Range<Int> = 0..<0
    var start: Double = 0
    /// An item of the node and where it starts, from which to go on adding.
    var reached: (index: Int, start: Double) = (0, 0)
  }

  /// Creates the extents for the items of `context`.
  ///
  /// - Parameters:
  ///   - estimate: The length of an item until it is measured. It must be above zero.
  ///   - spacing: The distance between one item and the next.
  ///   - previous: The extents of the layout in ``LayoutContext/previous``. They stay as they are.
  ///     An item that measured zero and has changed since gets the estimate again.
  ///   - context: The context that the layout is being prepared in.
  /// - Complexity: O(log *n*) for each edit, and no more than O(measured items) in all.
  public convenience init(
    estimate: Double, spacing: Double = 0, carrying previous: ItemExtents?,
    in context: LayoutContext
  ) {
    _ = context.canSizeEachItem(otherwise: "The rest keep the estimate.")
    let (estimate, count) = (context.checkedEstimate(estimate), context.laidOutCount)
    let spacing = context.checked(spacing, named: "spacing")
    guard let previous, let history = context.history, previous.count == history.map.oldCount,
      max(count, previous.count) <= Limits.trackedItems, previous.measuredCount > 0
    else {
      self.init(count: count, estimate: estimate, spacing: spacing) { _ in }
      return
    }
    // In an inverted map, `old` is the index now.
    let runs = history.map.inverted.runs
    // Cutting and joining costs about as much as copying this many lengths.
    if runs.count * 200 < previous.measuredCount {
      self.init(count: count, estimate: estimate, spacing: spacing, joining: runs, of: previous)
    } else {
      self.init(count: count, estimate: estimate, spacing: spacing) { add in
        for run in runs {
          previous.forEachMeasurement(in: run.new..<run.new + run.count) {
            add($0 - run.new + run.old, $1)
          }
        }
      }
    }
    previous.forEachHiddenItem(in: 0..<previous.count) { old in
      guard let new = history.map.destination(of: old)?.index else { return }
      if history.hasChanged(old, new) { invalidate(at: new) }
    }
  }

  /// Creates extents from measurements, which `measurements` must add in ascending order.
  ///
  /// - Parameter kept: Extents whose first items are shared as they are. Their number must be a
  ///   multiple of ``ExtentTree/blockSize``, and the measurements follow them.
  init(
    count: Int, estimate: Double, spacing: Double,
    keeping kept: (of: ItemExtents, count: Int)? = nil,
    measurements: (_ add: (Int, Double) -> Void) -> Void
  ) {
    let (tracked, size) = (min(count, Limits.trackedItems), ExtentTree.blockSize)
    let nodes = kept?.of.nodes ?? ExtentTree(itemCount: tracked)
    var root = kept.map { nodes.slice($0.of.root, 0..<$0.count) } ?? 0
    var block: [Double] = []
    var end: Int { Int(nodes[root].all.count) }
    func addBlock() {
      guard !block.isEmpty else { return }
      root = nodes.join(root, nodes.block(of: block.count) { block[$0] })
      block.removeAll(keepingCapacity: true)
    }
    measurements { index, length in
      if index >= end + block.count {
        addBlock()
        root = nodes.join(root, nodes.run(of: index - index % size - end))
        block.append(contentsOf: repeatElement(ExtentTree.unknown, count: min(size, tracked - end)))
      }
      block[index - end] = length
    }
    addBlock()
    self.root = nodes.join(root, nodes.run(of: tracked - end))
    (self.count, self.estimate, self.spacing, self.nodes) = (count, estimate, spacing, nodes)
    if kept != nil { nodes.reserveRoom(for: self.root) }
  }

  private init(
    count: Int, estimate: Double, spacing: Double, joining runs: [IndexMap.Run],
    of previous: ItemExtents
  ) {
    let nodes = previous.nodes
    var root: ExtentTree.Tree = 0
    for run in runs {
      root = nodes.concatenate(root, nodes.run(of: run.old - Int(nodes[root].all.count)))
      root = nodes.concatenate(root, nodes.slice(previous.root, run.new..<run.new + run.count))
    }
    self.root = nodes.concatenate(root, nodes.run(of: count - Int(nodes[root].all.count)))
    (self.count, self.estimate, self.spacing, self.nodes) = (count, estimate, spacing, nodes)
    nodes.reserveRoom(for: self.root)
  }

  deinit {
    nodes.release(root)
  }

  // MARK: Reading

  /// The distance from the start of the first item to the end of the last.
  public var total: Double {
    let untracked = Double(count - trackedCount) * (estimate + spacing)
    return count > 0 ? max(0, span(of: nodes[root].all) + untracked - spacing) : 0
  }

  /// An item's measured length, or else the estimate.
  ///
  /// - Complexity: O(log *n*).
  public subscript(index: Int) -> Double { measurement(at: index) ?? estimate }

  /// Returns an item's measured length, or nil if it has none or there is no such item.
  ///
  /// - Complexity: O(log *n*).
  public func measurement(at index: Int) -> Double? {
    guard find(index) else { return nil }
    let length = nodes.length(at: index &- recent.items.lowerBound, in: recent.node)
    return length >= 0 ? length : nil
  }

  /// Returns where an item starts.
  ///
  /// - Complexity: O(log *n*).
  public func start(of index: Int) -> Double {
    guard find(index) else {
      guard index > 0 else { return 0 }
      return span(of: nodes[root].all) + Double(index - trackedCount) * (estimate + spacing)
    }
    guard nodes[recent.node].hasLengths else {
      return recent.start + Double(index &- recent.items.lowerBound) * (estimate + spacing)
    }
    var (next, start) = recent.reached
    if next > index { (next, start) = (recent.items.lowerBound, recent.start) }
    while next < index {
      start += pitch(at: next)
      next &+= 1
    }
    recent.reached = (index, start)
    return start
  }

  /// Adds to `found` the items between two offsets.
  ///
  /// - Complexity: O(log *n*), and no allocation.
  public func collectItems(from lower: Double, to upper: Double, into found: ItemCollector) {
    forEachRun(from: lower, to: upper) { found.insert($0) }
  }

  /// Calls `body` with runs of the items between two offsets, leaping over those without length.
  func forEachRun(from lower: Double, to upper: Double, _ body: (Range<Int>) -> Void) {
    let first = index(covering: lower)
    let run = first..<max(first, min(count &- 1, index(covering: upper)) &+ 1)
    guard nodes[root].all.zeroCount > 0, spacing == 0 else {
      return run.isEmpty ? () : body(run)
    }
    run.forEachRun(skipping: { self[$0] == 0 }, resumeAt: { index(covering: start(of: $0)) }, body)
  }

  func forEachMeasurement(in range: Range<Int>, _ body: (Int, Double) -> Void) {
    nodes.forEachLength(in: root, range, where: { $0.unknownCount < $0.count }, body)
  }

  /// Calls `body` with the items that measured zero.
  func forEachHiddenItem(in range: Range<Int>, _ body: (Int) -> Void) {
    nodes.forEachLength(in: root, range, where: { $0.zeroCount > 0 }, { if $1 == 0 { body($0) } })
  }

  /// Returns the item that covers `offset` with the spacing after it, or `count` past the end.
  func index(covering offset: Double) -> Int {
    if !(offset >= recent.start && offset < recent.start + span(of: nodes[recent.node].own)) {
      let tracked = span(of: nodes[root].all)
      guard offset < tracked else {
        let beyond = (offset - tracked) / (estimate + spacing)
        return trackedCount + beyond.truncated(atMost: count - trackedCount)
      }
      guard offset >= 0 else { return 0 }
      descend { _, start in offset < start }
    }
    let items = recent.items
    guard nodes[recent.node].hasLengths else {
      let steps = (offset - recent.start) / (estimate + spacing)
      return items.lowerBound + steps.truncated(atMost: items.count)
    }
    var (index, start) = recent.reached
    if start > offset { (index, start) = (items.lowerBound, recent.start) }
    while index < items.upperBound &- 1, case let next = start + pitch(at: index), next <= offset {
      (index, start) = (index &+ 1, next)
    }
    recent.reached = (index, start)
    return index
  }

  // MARK: Changing

  /// Records an item's measured length. One that is NaN or negative counts as zero.
  ///
  /// - Returns: The lowest index whose start or length may have changed, or nil if none has. That
  ///   is what ``PreparedLayout/accept(_:at:)`` returns.
  /// - Complexity: O(log *n*), and no allocation.
  @discardableResult
  public func setMeasurement(_ length: Double, at index: Int) -> Int? {
    set(length >= 0 ? min(length, Limits.length) : 0, at: index)
  }

  /// Gives the estimate back to an item that measured zero, so that it can come into view again.
  /// Any other keeps its length until it is measured again.
  public func invalidate(at index: Int) {
    if measurement(at: index) == 0 { _ = set(ExtentTree.unknown, at: index) }
  }

  /// Returns whether a first measurement near `index` will give the tree another shape. Sums then
  /// round differently, so any start may change in its last digit.
  func isUntouched(at index: Int) -> Bool { find(index) && !nodes[recent.node].hasLengths }

  private func set(_ length: Double, at index: Int) -> Int? {
    guard find(index),
      case let old = nodes.length(at: index &- recent.items.lowerBound, in: recent.node),
      length != old
    else { return nil }
    let (wasUntouched, node) = (!nodes[recent.node].hasLengths, recent.node)
    root = nodes.setting(length, at: index, in: root)
    // The node is still the one that was found, unless it was cut or copied.
    if wasUntouched || nodes.length(at: index &- recent.items.lowerBound, in: node) != length {
      recent = Cursor()
    } else if recent.reached.index > index {
      recent.reached = (recent.items.lowerBound, recent.start)
    }
    return wasUntouched ? 0 : index
  }

  // MARK: Searching

  private var trackedCount: Int { Int(nodes[root].all.count) }
  private var measuredCount: Int { trackedCount - Int(nodes[root].all.unknownCount) }

  private func span(of totals: ExtentTree.Totals) -> Double {
    totals.sum + Double(totals.unknownCount) * estimate + Double(totals.count) * spacing
  }

  /// Returns the length and the spacing of an item of the recent node.
  private func pitch(at index: Int) -> Double {
    let length = nodes.length(at: index &- recent.items.lowerBound, in: recent.node)
    return (length >= 0 ? length : estimate) + spacing
  }

  /// Makes the node of an item the recent one, and returns whether there is one.
  private func find(_ index: Int) -> Bool { recent.items.contains(index) || descend(to: index) }

  private func descend(to index: Int) -> Bool {
    guard index >= 0, index < trackedCount else { return false }
    descend { first, _ in index < first }
    return true
  }

  /// - Parameter isBefore: Whether what is wanted comes before the item with this index and start.
  private func descend(isBefore: (Int, Double) -> Bool) {
    var (node, first, start) = (root, 0, 0.0)
    while true {
      let (left, right) = (nodes[node].left, nodes[node].right)
      let own = (
        first: first &+ Int(nodes[left].all.count), start: start + span(of: nodes[left].all)
      )
      if left != 0, isBefore(own.first, own.start) {
        node = left
        continue
      }
      (first, start) = (
        own.first &+ Int(nodes[node].own.count), own.start + span(of: nodes[node].own)
      )
      guard right != 0, !isBefore(first, start) else {
        recent = Cursor(
          node: node, items: own.first..<first, start: own.start, reached: (own.first, own.start))
        return
      }
      node = right
    }
  }
}
