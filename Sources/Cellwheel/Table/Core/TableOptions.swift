/// The rows of a table, or its columns: how many there are, and how long each is.
public struct TableLines: Sendable {
  enum Extents {
    case equal(count: Int, extent: Double, isEstimate: Bool)
    case each([Double])
  }

  let extents: Extents

  var count: Int {
    switch extents {
    case .equal(let count, _, _): count
    case .each(let extents): extents.count
    }
  }

  /// Returns whether it gives lines the same lengths as another, whatever their number.
  func hasSameExtents(as other: TableLines) -> Bool {
    switch (extents, other.extents) {
    case (.equal(_, let ours, let isEstimate), .equal(_, let theirs, let wasEstimate)):
      ours == theirs && isEstimate == wasEstimate
    case (.each(let ours), .each(let theirs)): ours == theirs
    default: false
    }
  }

  /// Describes equal lines, which take no memory each. There can be two billion.
  public init(count: Int, extent: Double) {
    extents = .equal(count: count, extent: extent, isEstimate: false)
  }

  /// Describes lines with a length each.
  public init(extents: [Double]) {
    self.extents = .each(extents)
  }

  /// Describes rows that are each as tall as the tallest of their cells that has been measured.
  /// Columns keep the estimate.
  public init(count: Int, estimatedExtent: Double) {
    extents = .equal(count: count, extent: estimatedExtent, isEstimate: true)
  }
}

/// How many lines stay at each edge of a table while the rest scroll.
public struct FrozenLines: Hashable, Sendable {
  /// The number of rows at the top, below any headers.
  public var top: Int
  /// The number of columns at the leading side.
  public var leading: Int
  /// The number of rows at the bottom.
  public var bottom: Int
  /// The number of columns at the trailing side.
  public var trailing: Int

  /// Creates the counts. One that is left out is zero.
  public init(top: Int = 0, leading: Int = 0, bottom: Int = 0, trailing: Int = 0) {
    (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
  }
}

/// What the reader selects in a table. Later versions may add more.
public struct TableSelectionMode: Hashable, Sendable, CustomStringConvertible {
  /// The name of the mode.
  public let description: String

  /// A rectangle of cells, as in a spreadsheet.
  public static let cells: TableSelectionMode = TableSelectionMode(description: "cells")
  /// Any number of whole rows.
  public static let rows: TableSelectionMode = TableSelectionMode(description: "rows")
  /// One whole row at most.
  public static let singleRow: TableSelectionMode = TableSelectionMode(description: "singleRow")
}

/// Where a table's focus can move. Later versions may add more.
public struct TableDirection: Hashable, Sendable, CustomStringConvertible {
  enum Rule {
    case up, down, left, right, top, bottom, rowStart, rowEnd, start, end
    case previousPage, nextPage, next, previous
  }

  let rule: Rule

  /// Returns -1 if it heads for the start of an axis by more than a line, 1 for the end, and otherwise zero.
  func leap(along axis: ScrollAxis) -> Int {
    switch rule {
    case .start: -1
    case .end: 1
    case .top, .previousPage: axis == .vertical ? -1 : 0
    case .bottom, .nextPage: axis == .vertical ? 1 : 0
    case .rowStart: axis == .horizontal ? -1 : 0
    case .rowEnd: axis == .horizontal ? 1 : 0
    case .up, .down, .left, .right, .next, .previous: 0
    }
  }

  /// Towards the top of the screen.
  public static let up: TableDirection = TableDirection(rule: .up)
  /// Towards the bottom of the screen.
  public static let down: TableDirection = TableDirection(rule: .down)
  /// Towards the left of the screen.
  public static let left: TableDirection = TableDirection(rule: .left)
  /// Towards the right of the screen.
  public static let right: TableDirection = TableDirection(rule: .right)
  /// To the first row, in the same column.
  public static let top: TableDirection = TableDirection(rule: .top)
  /// To the last row, in the same column.
  public static let bottom: TableDirection = TableDirection(rule: .bottom)
  /// To the first column, in the same row.
  public static let rowStart: TableDirection = TableDirection(rule: .rowStart)
  /// To the last column, in the same row.
  public static let rowEnd: TableDirection = TableDirection(rule: .rowEnd)
  /// To the first cell.
  public static let start: TableDirection = TableDirection(rule: .start)
  /// To the last cell.
  public static let end: TableDirection = TableDirection(rule: .end)
  /// Up by the height in which rows scroll.
  public static let previousPage: TableDirection = TableDirection(rule: .previousPage)
  /// Down by the height in which rows scroll.
  public static let nextPage: TableDirection = TableDirection(rule: .nextPage)
  /// To the next cell in reading order, as Tab does. After the last comes the first.
  public static let next: TableDirection = TableDirection(rule: .next)
  /// To the previous cell in reading order. Before the first comes the last.
  public static let previous: TableDirection = TableDirection(rule: .previous)

  /// The name of the direction.
  public var description: String { "\(rule)" }
}
