/// A set of a table's rows, or of its columns. Its size follows the number of runs, not of lines.
final class LineSet {
  private let lines: PositionSet = PositionSet()

  init(_ ranges: [Range<Int>] = []) {
    for range in ranges { insert(range) }
  }

  var isEmpty: Bool { lines.isEmpty }
  var count: Int { lines.count }
  /// Ascending, and none touches another.
  var ranges: [Range<Int>] { lines.ranges(inSection: 0) }
  /// The lines, if they are all neighbours.
  var onlyRange: Range<Int>? { lines.runs.count == 1 ? lines.runs[0].items : nil }

  func contains(_ line: Int) -> Bool { overlaps(line..<line + 1) }
  func overlaps(_ range: Range<Int>) -> Bool { lines.overlaps(range, in: 0) }
  func isEqual(to other: LineSet) -> Bool { lines.isEqual(to: other.lines) }

  func insert(_ range: Range<Int>) {
    lines.insert(range, in: 0)
  }

  func remove(_ range: Range<Int>) {
    lines.remove(range, in: 0)
  }

  func replace(with other: LineSet) {
    lines.replace(with: other.lines)
  }

  /// Moves each line to where it is after an edit, or drops it.
  ///
  /// - Parameter absorbsInsertions: Whether lines that are inserted inside a run join it. The edit must
  ///   then move no line.
  func follow(_ map: IndexMap, absorbsInsertions: Bool = false) {
    guard !isEmpty, !map.isIdentity else { return }
    var moved: [Range<Int>] = []
    for run in lines.takeRuns() {
      let first = moved.count
      map.forEachDestination(of: run.items) { new, _ in
        let joins = absorbsInsertions && moved.count > first
        moved.append(joins ? moved.removeLast().lowerBound..<new.upperBound : new)
      }
    }
    for range in moved.sorted(by: { $0.lowerBound < $1.lowerBound }) { insert(range) }
  }
}
