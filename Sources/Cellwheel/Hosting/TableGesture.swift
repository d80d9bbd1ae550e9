/// Turns one press in a table into what the reader means by it: a click, a drag that selects, or a drag
/// of a header or of a column's edge. Points are measured from the viewport's corner.
public final class TableGesture {
  private enum Phase {
    case idle, pressing, resizing, movingColumn
    /// The press has selected a cell, and has not moved far yet.
    case selected
    case selecting
  }

  /// How far a press may wander and still be a click. Within half of it, a press takes hold of a column's edge.
  public var tolerance: Double

  private let table: TableEngine
  private var phase: Phase = .idle
  private var start: LayoutPoint = .zero
  private var isTouch: Bool = false
  private var clickCount: Int = 1
  private var lastClick: TablePosition?

  /// Creates a gesture for a table.
  public init(_ table: TableEngine, tolerance: Double) {
    (self.table, self.tolerance) = (table, tolerance)
  }

  /// Whether the press has become more than a click.
  public var isDragging: Bool {
    phase == .resizing || phase == .movingColumn || phase == .selecting
  }

  /// Returns the column whose edge a press at a point would drag: in the headers, or without any in the
  /// rows that are frozen at the top.
  public func column(withEdgeAt point: LayoutPoint) -> Int? {
    let (rows, point) = (table.grid.rows, table.contentPoint(point))
    guard let row = rows.line(at: point.y),
      rows.headerLength > 0 ? row == TableAxis.header : rows.zone(of: row) == 0
    else { return nil }
    return table.resizing.column(withHandleAt: point.x, within: max(0.5, tolerance / 2))
  }

  /// Begins a press. A mouse selects as its button goes down. A finger, which may be about to scroll, does as it lifts.
  ///
  /// - Parameters:
  ///   - point: Where the press is.
  ///   - isTouch: Whether it is a finger.
  ///   - effect: What a click does to the selection.
  ///   - clickCount: 2 for the second press of a double click.
  public func press(
    at point: LayoutPoint, isTouch: Bool, effect: SelectionEffect = .follow, clickCount: Int = 1
  ) {
    cancel()
    (phase, start, self.isTouch, self.clickCount) = (
      .pressing, point, isTouch, effect == .follow ? clickCount : 1
    )
    if let column = column(withEdgeAt: point) {
      phase = clickCount == 2 ? .idle : .resizing
      if clickCount == 2 {
        table.fitColumn(column)
      } else {
        resize { [tolerance] in $0.begin(column, least: 2 * tolerance) }
      }
    } else if !isTouch, let slot = table.grid.slot(at: table.contentPoint(point)), slot.row >= 0 {
      phase = .selected
      table.tap(at: slot, selection: effect)
    }
  }

  /// Moves the press.
  public func move(to point: LayoutPoint) {
    guard table.accepts(point) else { return }
    if point.distance(to: start) >= tolerance {
      if phase == .selected { phase = .selecting }
      if phase == .pressing {
        phase =
          !isTouch && table.beginColumnMove(at: table.contentPoint(start)) ? .movingColumn : .idle
      }
    }
    switch phase {
    case .idle, .pressing, .selected: break
    case .selecting: setPointer(point)
    case .movingColumn: table.updateColumnMove(to: table.contentPoint(point))
    case .resizing: resize { [distance = point.x - start.x] in $0.move(by: distance) }
    }
  }

  /// Lifts a header under a finger that has held still.
  public func hold() {
    if phase == .pressing, table.beginColumnMove(at: table.contentPoint(start)) {
      phase = .movingColumn
    }
  }

  /// Ends the press. A double click calls `onActivate`, or without it edits the cell or opens its node.
  public func release(at point: LayoutPoint) {
    let (earlier, clicked) = (lastClick.take(), table.position(at: table.contentPoint(point)))
    switch exchange(&phase, with: .idle) {
    case .idle: return
    case .resizing: return resize { $0.end() }
    case .movingColumn: return table.endColumnMove()
    case .selecting: return setPointer(nil)
    case .pressing: table.tap(at: table.contentPoint(point))
    case .selected: break
    }
    guard let clicked, clicked == table.focusedPosition else { return }
    if clickCount == 2, earlier == clicked { _ = table.open(clicked) } else { lastClick = clicked }
  }

  /// Undoes what the press has begun, as Escape does.
  public func cancel() {
    switch exchange(&phase, with: .idle) {
    case .idle, .pressing, .selected: break
    case .selecting: setPointer(nil)
    case .movingColumn: table.cancelColumnMove()
    case .resizing: resize { $0.cancel() }
    }
  }

  private func resize(_ body: @escaping (ColumnResize) -> Void) {
    table.perform(.onScreen { [resizing = table.resizing] _ in body(resizing) })
  }

  private func setPointer(_ point: LayoutPoint?) {
    table.perform(
      .onScreen {
        $0.motion.pointer = point?.clamped(to: Limits.length)
        $0.followPointer()
      })
  }
}

extension TableEngine {
  /// Does what Enter and a double click do to a cell, and returns whether that is anything.
  func open(_ position: TablePosition) -> Bool {
    if onActivate != nil {
      activate(at: position)
    } else if !beginEditing(at: position) {
      guard trees.canToggle(position.row) else { return false }
      perform(.onScreen { [trees] _ in trees.toggle(position.row) })
    }
    return true
  }
}
