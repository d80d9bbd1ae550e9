/// Turns keys into what they do in a table. Give it those that an open editor has no use for.
public final class TableKeyboard {
  /// A key that a table has a use for.
  public enum Key: Hashable, Sendable {
    /// An arrow, a page key, Home or End.
    case move(FocusDirection)
    /// The keys of those names.
    case enter, tab, space, escape, f2, menu
    /// Control-A, or what the platform has for it.
    case selectAll
    /// The key that fits the focused column to its content.
    case fitColumn
  }

  private let table: TableEngine
  private let gesture: TableGesture
  private let typeAhead: TypeAhead

  /// Creates a keyboard for a table. Escape cancels what `gesture` is doing, and a key resizes a
  /// column by its tolerance.
  public init(_ table: TableEngine, gesture: TableGesture) {
    (self.table, self.gesture, typeAhead) = (table, gesture, TypeAhead(table))
  }

  /// Passes on a key, and returns whether it does anything.
  public func press(_ key: Key, shift: Bool = false, control: Bool = false, alt: Bool = false)
    -> Bool
  {
    typeAhead.forget()
    let focus = table.focusedPosition
    switch key {
    case .move(let direction) where alt: return changeColumn(toward: direction, resizes: shift)
    case .move(let direction): move(toward: direction, shift: shift, control: control)
    case .tab where !control && !alt: table.moveFocus(shift ? .previous : .next)
    case .enter where table.editingPosition != nil: table.moveFocus(shift ? .up : .down)
    case .enter: return focus.map(table.open) ?? false
    case .f2: return focus.map(table.beginEditing) ?? false
    case .space where table.selectionMode != .cells:
      guard let focus else { return false }
      table.tap(at: focus, selection: shift ? .extend : .toggle)
    case .escape where gesture.isDragging: gesture.cancel()
    case .escape where table.editingPosition != nil: table.cancelEditing()
    case .menu where table.onContextMenu != nil: table.requestContextMenu()
    case .selectAll: if shift { table.deselectAll() } else { table.selectAll() }
    case .fitColumn: if let focus { table.fitColumn(focus.column) }
    default: return false
    }
    return true
  }

  /// Returns whether a name is being typed at a time, so that a space belongs to it.
  public func isTyping(at time: Double) -> Bool { typeAhead.isTyping(at: time) }

  /// Passes on a typed character, and returns whether it does anything. It finds a row if the table has
  /// search text, and otherwise starts an edit. The host then puts the character in the `editorCell`.
  ///
  /// - Parameters:
  ///   - character: What was typed.
  ///   - time: The seconds on any clock.
  public func type(_ character: Character, at time: Double) -> Bool {
    guard table.editingPosition == nil else { return false }
    return typeAhead.type(character, at: time)
      || table.focusedPosition.map(table.beginEditing) == true
  }

  /// Among cells, Control goes as far as it can. Among rows, it leaves the selection, as in a list.
  private func move(toward key: FocusDirection, shift: Bool, control: Bool) {
    let isAmongCells = table.selectionMode == .cells
    let (left, right): (TableDirection, TableDirection) =
      table.layoutDirection == .leftToRight ? (.rowStart, .rowEnd) : (.rowEnd, .rowStart)
    let directions: (near: TableDirection, far: TableDirection) =
      switch key.rule {
      case .up: (.up, .top)
      case .down: (.down, .bottom)
      case .left: (.left, left)
      case .right: (.right, right)
      case .start: (isAmongCells ? .rowStart : .top, .start)
      case .end: (isAmongCells ? .rowEnd : .bottom, .end)
      case .previousPage: (.previousPage, .previousPage)
      case .nextPage: (.nextPage, .nextPage)
      }
    table.moveFocus(
      control && isAmongCells ? directions.far : directions.near,
      selection: shift ? .extend : control && !isAmongCells ? .keep : .follow)
  }

  /// With Alt, a side arrow moves or resizes the focused column, and Up or Down taps its header.
  private func changeColumn(toward key: FocusDirection, resizes: Bool) -> Bool {
    guard let column = table.focusedPosition?.column else { return false }
    switch key {
    case .up, .down: table.tapHeader(ofColumn: column)
    case .left where resizes, .right where resizes:
      table.perform(
        .onScreen { [resizing = table.resizing, step = gesture.tolerance] _ in
          resizing.begin(column, least: 2 * step)
          resizing.move(by: key == .left ? -step : step)
          resizing.end()
        })
    case .left where table.onColumnMove != nil, .right where table.onColumnMove != nil:
      table.perform(
        .onScreen { [moving = table.moving] _ in
          moving.moveFocusedColumn(toward: key == .left ? .left : .right)
        })
      if let focus = table.focusedPosition { table.scroll(to: focus) }
    default: return false
    }
    return true
  }
}
