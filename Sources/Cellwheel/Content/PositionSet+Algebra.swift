// A few runs are put in or taken out where they belong. Many are merged in one pass.
extension PositionSet {
  private static var fewRuns: Int { 64 }

  func isEqual(to other: PositionSet) -> Bool {
    runs.count == other.runs.count && (0..<runs.count).allSatisfy { runs[$0] == other.runs[$0] }
  }

  /// - Complexity: O(runs of both), and less for a few runs near either end.
  func formUnion(_ other: PositionSet) {
    let later = other.runs.count > Self.fewRuns ? takeRuns() : []
    var rest = later[...]
    for index in 0..<other.runs.count {
      let run = other.runs[index]
      while let own = rest.first, own.start < run.start {
        insert(rest.removeFirst().items, in: own.section)
      }
      insert(run.items, in: run.section)
    }
    for own in rest { insert(own.items, in: own.section) }
  }

  /// - Complexity: O(runs of both), and less for a few runs near either end.
  func subtract(_ other: PositionSet) {
    let later = other.runs.count > Self.fewRuns ? takeRuns() : []
    var rest = later[...]
    for index in 0..<other.runs.count {
      let run = other.runs[index]
      let end = ItemPosition(section: run.section, item: run.items.upperBound)
      while let own = rest.first, own.start < end {
        insert(rest.removeFirst().items, in: own.section)
      }
      remove(run.items, in: run.section)
    }
    for own in rest { insert(own.items, in: own.section) }
  }

  /// Returns the ranges of one section.
  ///
  /// - Complexity: O(log runs + those ranges).
  func ranges(inSection section: Int) -> [Range<Int>] {
    let first = (0..<runs.count).partitionPoint { runs[$0].section >= section }
    return (first..<runs.count).prefix { runs[$0].section == section }.map { runs[$0].items }
  }

}

extension PositionSet.Run {
  func covers(_ other: Self) -> Bool { section == other.section && items.contains(other.items) }

  var start: ItemPosition { ItemPosition(section: section, item: items.lowerBound) }
}
