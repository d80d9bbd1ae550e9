extension TableEngine {
  // MARK: Widths

  /// Called with a column's new width after the reader has resized it, and after ``fitColumn(_:)``.
  public var onColumnResize: ((_ column: Int, _ width: Double) -> Void)? {
    get { resizing.onResize }
    set { releaseLate(exchange(&resizing.onResize, with: newValue)) }
  }

  /// Makes a column as wide as its header and the rows in view ask for in `sizeThatFits(_:)`.
  public func fitColumn(_ column: Int) {
    perform(.onScreen { [resizing] _ in resizing.fit(column) })
  }

  // MARK: Moving

  /// Lets the reader move columns. Answer it by showing them with the one at `from` taken out, and put in at `to`.
  public var onColumnMove: ((_ from: Int, _ to: Int) -> Void)? {
    get { moving.onMove }
    set { releaseLate(exchange(&moving.onMove, with: newValue)) }
  }

  /// Lifts the header at a point in content coordinates, and returns whether there is one that may move.
  @discardableResult
  public func beginColumnMove(at point: LayoutPoint) -> Bool {
    guard accepts(point), moving.header(at: point) != nil else { return false }
    perform(.onScreen { [moving] _ in moving.begin(at: point) })
    return true
  }

  /// Has the lifted header follow the pointer. Near an edge the table scrolls.
  public func updateColumnMove(to point: LayoutPoint) {
    if accepts(point) {
      perform(.onScreen { [moving] _ in moving.update(to: point.clamped(to: Limits.length)) })
    }
  }

  /// Drops the lifted header, and calls ``onColumnMove`` if that is over another column.
  public func endColumnMove() {
    perform(.onScreen { [moving] _ in moving.end() })
  }

  /// Puts the lifted header back.
  public func cancelColumnMove() {
    perform(.onScreen { [moving] _ in moving.cancel() })
  }
}
