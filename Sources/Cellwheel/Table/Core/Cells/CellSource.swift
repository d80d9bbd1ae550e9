/// Asks a table's content for cells, while the app's data and the table's positions agree.
final class CellSource {
  @exclusivity(unchecked) private(set) var content: TableContent = .empty
  let pool: ReusePool
  private let requested: RequestedContent

  init(pool: ReusePool, requested: RequestedContent) {
    self.pool = pool
    self.requested = requested
  }

  /// It is false while the app has made an edit that the table has yet to run.
  var isReadable: Bool { requested.queuedEditCount == 0 }

  func setContent(_ new: TableContent) {
    releaseLate(exchange(&content, with: new))
  }

  /// Returns a bound cell, or nil for a header that a column does not have.
  func cell(at position: TablePosition) throws -> ReusableCell? {
    let cell = try content.cell(position, pool)
    cell?.owner = .engine
    return cell
  }
}
