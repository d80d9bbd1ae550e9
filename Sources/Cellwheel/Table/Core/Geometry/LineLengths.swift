/// The lengths of a table's rows, or of its columns. Every look-up and edit is O(log lines).
///
/// It keeps three trees over the same lines. A line that nothing is known of has the usual length.
final class LineLengths {
  private typealias Tree = ExtentTree.Tree

  /// In `hidden`: the line had no length of its own.
  private static let notGiven: Double = .infinity

  /// Whether lines without a length of their own take it from their cells.
  private(set) var isSelfSizing: Bool = false
  private var usual: Double = 0
  private let nodes: ExtentTree = ExtentTree(itemCount: 0)
  /// The lengths that count.
  private var shown: Tree = 0
  /// Those that the app has given, with zero for a hidden line.
  private var given: Tree = 0
  /// For each hidden line, what it gets back when it shows again.
  private var hidden: Tree = 0

  var count: Int { Int(nodes[shown].all.count) }
  var total: Double { span(of: nodes[shown].all) }

  func interval(of index: Int) -> Interval {
    let (before, length) = nodes.locate(index, in: shown)
    return Interval(
      start: span(of: before), length: index >= count ? 0 : length < 0 ? usual : length)
  }

  /// Returns the line that covers an offset, or `count` past the end.
  func index(covering offset: Double) -> Int {
    nodes.firstIndex(in: shown) { span(of: $0) > offset }
  }

  /// Returns the first line with a length, from an index on in the direction of `step`.
  func shownLine(from index: Int, step: Int) -> Int? {
    guard index >= 0, index < count else { return nil }
    guard shownCount(of: nodes[shown].all) < count, interval(of: index).length == 0 else {
      return index
    }
    let rank = shownCount(of: nodes.locate(index, in: shown).before) + (step > 0 ? 1 : 0)
    let found = nodes.firstIndex(in: shown) { shownCount(of: $0) >= rank }
    return rank > 0 && found < count ? found : nil
  }

  func isHidden(_ index: Int) -> Bool { nodes.locate(index, in: hidden).length >= 0 }
  func isGiven(_ index: Int) -> Bool { nodes.locate(index, in: given).length >= 0 }

  // MARK: All lines

  /// Starts afresh with lines of the usual length, or with a length each.
  func replace(count: Int, each length: ((Int) -> Double)?) {
    var lengths = length == nil ? nodes.run(of: count) : 0
    if let length {
      for first in stride(from: 0, to: count, by: ExtentTree.blockSize) {
        lengths = nodes.join(
          lengths, nodes.block(of: min(ExtentTree.blockSize, count - first)) { length(first + $0) })
      }
    }
    for tree in [shown, given, hidden] { nodes.release(tree) }
    (shown, given) = (lengths, nodes.slice(lengths, 0..<count))
    hidden = nodes.run(of: count)
  }

  func setUsual(_ length: Double, isEstimate: Bool) {
    if isSelfSizing, !isEstimate {
      nodes.release(exchange(&shown, with: nodes.slice(given, 0..<count)))
    }
    (usual, isSelfSizing) = (length, isEstimate)
    if isEstimate { nodes.reserveRoom(forLengths: min(count, Limits.trackedItems)) }
  }

  /// Moves each length to where its line is after an edit.
  ///
  /// - Parameter length: That of the new lines, or nil for the usual one.
  func follow(_ map: IndexMap, inserting length: Double?) {
    guard !map.isIdentity else { return }
    let sources = map.inverted
    let inserted = (isSelfSizing || length == usual ? nil : length) ?? ExtentTree.unknown
    shown = nodes.following(shown, by: sources, inserting: inserted)
    given = nodes.following(given, by: sources, inserting: inserted)
    hidden = nodes.following(hidden, by: sources, inserting: ExtentTree.unknown)
  }

  // MARK: One line

  /// Gives a line a length of its own. A hidden one has it when it shows again.
  func setLength(_ length: Double, at index: Int) {
    if isHidden(index) {
      hidden = nodes.setting(length, at: index, in: hidden)
    } else {
      give(length, to: index)
    }
  }

  /// Takes a line's own length away.
  func resetLength(at index: Int) {
    setLength(isHidden(index) ? Self.notGiven : ExtentTree.unknown, at: index)
  }

  func setHidden(_ hides: Bool, at index: Int) {
    guard case let kept = nodes.locate(index, in: hidden).length, hides != (kept >= 0) else {
      return
    }
    let own = nodes.locate(index, in: given).length
    hidden = nodes.setting(
      hides ? (own < 0 ? Self.notGiven : own) : ExtentTree.unknown, at: index, in: hidden)
    give(hides ? 0 : kept == Self.notGiven ? ExtentTree.unknown : kept, to: index)
  }

  /// Sets the length of a line that has none of its own, and returns whether that is a change.
  @discardableResult
  func derive(_ length: Double, at index: Int) -> Bool {
    guard !isGiven(index), interval(of: index).length != length else { return false }
    shown = nodes.setting(length, at: index, in: shown)
    return true
  }

  private func give(_ length: Double, to index: Int) {
    given = nodes.setting(length, at: index, in: given)
    shown = nodes.setting(length, at: index, in: shown)
  }

  private func shownCount(of totals: ExtentTree.Totals) -> Int {
    Int(totals.count - totals.zeroCount - (usual > 0 ? 0 : totals.unknownCount))
  }

  private func span(of totals: ExtentTree.Totals) -> Double {
    totals.sum + Double(totals.unknownCount) * usual
  }
}
