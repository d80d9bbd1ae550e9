import Cellwheel

/// A table in plain arrays, which answers every question by trying all its lines.
final class SheetModel {
  struct Line {
    let id: Int
    var extent: Double
    var isHidden = false
    var sizesItself = false
  }

  struct Axis {
    var lines: [Line] = []
    var viewport = 260.0
    var frozen = (first: 0, last: 0)
    var offset = 0.0

    var lengths: [Double] { lines.map { $0.isHidden ? 0 : $0.extent } }

    /// Where each line starts and ends on screen, and the part of that which shows.
    var places: [(whole: ClosedRange<Double>, shown: ClosedRange<Double>?, zone: Int)] {
      let lengths = lengths
      var (first, last) = (
        min(frozen.first, lines.count),
        min(frozen.last, lines.count - min(frozen.first, lines.count))
      )
      var covered: (Double, Double) {
        (lengths.prefix(first).reduce(0, +), lengths.suffix(last).reduce(0, +))
      }
      while first > 0, covered.0 > viewport - 50 { first -= 1 }
      while last > 0, covered.0 + covered.1 > viewport - 50 { last -= 1 }
      let (total, (before, after)) = (lengths.reduce(0, +), covered)
      var start = 0.0
      return lengths.enumerated().map { index, length in
        defer { start += length }
        let zone = index < first ? 0 : index < lines.count - last ? 1 : 2
        let from = start - [0, offset, max(0, total - viewport)][zone]
        let limits =
          zone == 1 ? (before, after > 0 ? min(total, viewport) - after : viewport) : (0, viewport)
        let (lower, upper) = (max(from, limits.0), min(from + length, limits.1))
        return (from...from + length, upper - lower > 1e-6 ? lower...upper : nil, zone)
      }
    }

    var isAtEdge: Bool {
      let total: Double = lengths.reduce(0, +)
      return offset <= 0 || offset + 1e-6 >= total - viewport
    }

    /// The first line that shows beyond the frozen ones.
    var firstShown: (id: Int, start: Double)? {
      zip(lines, places).first { $1.zone == 1 && $1.shown != nil }.map {
        ($0.id, $1.whole.lowerBound)
      }
    }
  }

  /// The rows, and the columns.
  var axes = [Axis(), Axis()]
  var merges: [[Range<Int>]] = []

  func item(at position: TablePosition) -> Item {
    let id = 10_000 * axes[0].lines[position.row].id + axes[1].lines[position.column].id
    return Item(id: id, height: Double(14 + id * 7 % 41))
  }

  func replace(_ range: Range<Int>, with new: [Line], on axis: Int) {
    let members = merges.map { axes[axis].lines[$0[axis]].map(\.id) }
    axes[axis].lines.replaceSubrange(range, with: new)
    merges = zip(merges, members).compactMap { merge, ids in
      let left = axes[axis].lines.indices.filter { ids.contains(axes[axis].lines[$0].id) }
      guard let first = left.first, let last = left.last else { return nil }
      var merge = merge
      merge[axis] = first..<last + 1
      return merge[0].count * merge[1].count > 1 ? merge : nil
    }
  }

  /// What shows, by origin, with the frame that each has on screen from left to right.
  var cells: [TablePosition: LayoutRect] {
    let places = axes.map(\.places)
    var cells: [TablePosition: LayoutRect] = [:]
    for row in places[0].indices where places[0][row].shown != nil {
      for column in places[1].indices where places[1][column].shown != nil {
        let merge =
          merges.first { $0[0].contains(row) && $0[1].contains(column) } ?? [
            row..<row + 1, column..<column + 1,
          ]
        let parts = [row, column].enumerated().map { axis, line in
          merge[axis].filter { places[axis][$0].zone == places[axis][line].zone }
        }
        let edges = (0..<2).map {
          (places[$0][parts[$0][0]].whole.lowerBound, places[$0][parts[$0].last!].whole.upperBound)
        }
        cells[slot(parts[0][0], parts[1][0])] = rect(
          edges[1].0, edges[0].0, edges[1].1 - edges[1].0, edges[0].1 - edges[0].0)
      }
    }
    return cells
  }
}
