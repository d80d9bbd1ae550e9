/// Turns one press in a table into what the reader means by it: a click, a drag that selects, or a drag
/// of a column's edge. Points are measured from the viewport's corner.
package final class TableGesture {
  private enum Phase {
    case idle, pressing, selecting, resizing
  }

  private let table: TableEngine
  /// How near to a column's edge a press takes hold of it, and how far one may wander and be a click.
  private let tolerance: Double
  private var phase: Phase = .idle
  private var start: LayoutPoint = .zero
  private var lastClick: (position: TablePosition, time: Double)?

  package init(_ table: TableEngine, tolerance: Double) {
    (self.table, self.tolerance) = (table, tolerance)
  }

  /// Whether the press has taken hold of anything.
  package var isDragging: Bool {
    switch phase {
    case .idle, .pressing: false
    default: true
    }
  }

  /// Returns the column whose handle is at a point in the headers, or else in a frozen first row.
  package func column(withEdgeAt point: LayoutPoint) -> Int? {
    let (grid, point) = (table.grid, table.contentPoint(point))
    let top = grid.rows.headerLength > 0 ? TableAxis.header : 0
    guard grid.rows.line(at: point.y) == top, grid.rows.zone(of: top) == 0 else { return nil }
    return table.columnResize.column(withHandleAt: point.x, within: tolerance)
  }

  /// A mouse selects as its button goes down. A finger, which may be about to scroll, does as it lifts.
  package func press(at point: LayoutPoint, isTouch: Bool, isExtending: Bool) {
    cancel()
    (phase, start) = (.pressing, point)
    if let column = column(withEdgeAt: point) {
      phase = .resizing
      let least = max(
        4 * tolerance, table.declared?.minimumWidth(ofColumn: column) ?? 0)
      table.columnResize.begin(column, leastWidth: least)
    } else if !isTouch, let slot = table.grid.slot(at: table.contentPoint(point)), slot.row >= 0 {
      phase = .selecting
      if isExtending { table.extendSelection(to: slot) } else { table.tap(at: slot) }
    }
  }

  package func move(to point: LayoutPoint) {
    switch phase {
    case .idle: break
    case .pressing: if point.distance(to: start) > 2 * tolerance { phase = .idle }
    case .selecting: setPointer(point)
    case .resizing:
      guard table.accepts(point) else { return }
      table.perform(
        .change { [distance = point.x - start.x] owner in
          owner.changeColumnResize {
            $0.move(by: distance, flexible: owner.declared?.flexibleColumns ?? [])
          }
        })
    }
  }

  /// - Parameters:
  ///   - time: The seconds on any clock.
  ///   - doubleClickTime: How soon a second click on the same cell activates it.
  package func release(at point: LayoutPoint, time: Double, doubleClickTime: Double) {
    let (earlier, clicked) = (lastClick.take(), table.position(at: table.contentPoint(point)))
    switch exchange(&phase, with: .idle) {
    case .idle: return
    case .resizing: return table.perform(.change { $0.columnResize.end() })
    case .pressing: table.tap(at: table.contentPoint(point))
    case .selecting: setPointer(nil)
    }
    guard let clicked, clicked == table.position(at: table.contentPoint(start)) else { return }
    if earlier?.position == clicked, time - (earlier?.time ?? 0) <= doubleClickTime {
      table.activate(at: clicked)
    } else {
      lastClick = (clicked, time)
    }
  }

  /// Ends the press, and gives a column its width back.
  package func cancel() {
    switch exchange(&phase, with: .idle) {
    case .idle, .pressing: break
    case .selecting: setPointer(nil)
    case .resizing: table.perform(.change { $0.changeColumnResize { $0.cancel() } })
    }
  }

  private func setPointer(_ point: LayoutPoint?) {
    guard point.map(table.accepts) ?? true else { return }
    table.perform(
      .onScreen {
        $0.motion.pointer = point?.clamped(to: Limits.length)
        $0.followPointer()
      })
  }
}

extension TableEngine {
  /// Moves the focus for an arrow, a page key, Home or End. With Control it goes as far as it can.
  package func moveFocus(forKey key: FocusDirection, withControl: Bool, extending: Bool) {
    let (left, right): (TableDirection, TableDirection) =
      layoutDirection == .leftToRight ? (.rowStart, .rowEnd) : (.rowEnd, .rowStart)
    let directions: (near: TableDirection, far: TableDirection) =
      switch key.rule {
      case .up: (.up, .top)
      case .down: (.down, .bottom)
      case .left: (.left, left)
      case .right: (.right, right)
      case .start: (.rowStart, .start)
      case .end: (.rowEnd, .end)
      case .previousPage: (.previousPage, .previousPage)
      case .nextPage: (.nextPage, .nextPage)
      }
    moveFocus(
      withControl ? directions.far : directions.near, selection: extending ? .extend : .follow)
  }
}
