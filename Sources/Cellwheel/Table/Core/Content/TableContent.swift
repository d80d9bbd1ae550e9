/// How a table gets its cells. A position in the row ``TableAxis/header`` asks for a header.
@usableFromInline
struct TableContent {
  /// Returns a bound cell that the pool has lent, or nil for a header that a column does not have.
  let cell: (TablePosition, ReusePool) throws -> ReusableCell?
  /// Binds a cell again, and returns it or another. It returns nil if the position needs another type.
  let rebind: (ReusableCell, TablePosition, ReusePool) throws -> ReusableCell?

  static var empty: TableContent {
    TableContent { _, _ in
      nil
    } rebind: { _, _, _ in
      nil
    }
  }

  init(
    cell: @escaping (TablePosition, ReusePool) throws -> ReusableCell?,
    rebind: @escaping (ReusableCell, TablePosition, ReusePool) throws -> ReusableCell?
  ) {
    (self.cell, self.rebind) = (cell, rebind)
  }

  /// Creates content whose cells the app dequeues.
  init(asking provider: @escaping (TablePosition, ReusePool) throws -> ReusableCell) {
    cell = { position, pool in
      let cell = try provider(position, pool)
      try pool.requireLoan(of: cell)
      return cell
    }
    rebind = { cell, position, pool in
      let answer = try cell.bin.offering(cell) { try provider(position, pool) }
      if answer !== cell { try pool.requireLoan(of: answer) }
      return answer
    }
  }

  /// Creates content with one type of cell.
  @usableFromInline
  init(
    type: ReusableCell.Type, in pool: ReusePool,
    bind: @escaping (ReusableCell, TablePosition) -> Void
  ) {
    let bin = Result { try pool.bin(for: ReuseIdentifier(type), registering: type) }
    cell = { position, _ in
      let cell = try bin.get().dequeue(as: type)
      bind(cell, position)
      return cell
    }
    rebind = { cell, position, _ in
      guard Swift.type(of: cell) == type else { return nil }
      bind(cell, position)
      return cell
    }
  }
}
