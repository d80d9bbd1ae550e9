/// Gets a bound cell for an element, and tells the cell its role and its state.
final class CellBinder {
  /// Whether any item may be selected, pressed, focused or lifted.
  private(set) var isAnyStateSet: Bool = false

  private let space: ScrollSpace
  private let pool: ReusePool
  private let selection: Selection
  private let focus: Focus
  private let log: DiagnosticLog

  init(
    space: ScrollSpace, pool: ReusePool, selection: Selection, focus: Focus,
    log: DiagnosticLog
  ) {
    self.space = space
    self.pool = pool
    self.selection = selection
    self.focus = focus
    self.log = log
  }

  // MARK: Binding

  /// Returns a bound cell that is in no window yet.
  @inline(__always)
  func dequeueCell(for id: ElementID, of section: PreparedSection) -> ReusableCell? {
    do {
      let cell = try dequeue(id, from: space.content(at: id.section))
      take(cell, for: id, of: section)
      return cell
    } catch {
      reportMissingCell(error, for: id)
      return nil
    }
  }

  /// Does a binding again, and returns the cell that the content gives, which may be another.
  func rebind(_ cell: ReusableCell, to id: ElementID) -> ReusableCell? {
    do {
      let new = try space.content(at: id.section).rebind(cell, to: id, from: pool)
      if new !== cell { take(new, for: id, of: space.section(at: id.section)) }
      return new
    } catch {
      reportMissingCell(error, for: id)
      return nil
    }
  }

  /// Tells a cell what it is in its section.
  @inline(__always)
  func describe(_ cell: ReusableCell, as id: ElementID, of section: PreparedSection) {
    (cell.kind, cell.layer) = (id.role, section.zIndex(of: id.role))
    guard id.isItem else { return }
    let place = section.preview == nil ? id.index : section.order.place(of: id.index)
    var ends: SectionEnds = place == 0 ? .first : []
    if place == section.placeCount &- 1 { ends.insert(.last) }
    cell.sectionEnds = ends
  }

  @inline(__always)
  private func dequeue(_ id: ElementID, from content: consuming some SectionContent) throws
    -> ReusableCell
  {
    try withBorrowed(content) { try $0.cell(for: id, from: pool) }
  }

  @inline(__always)
  private func take(_ cell: ReusableCell, for id: ElementID, of section: PreparedSection) {
    cell.owner = .engine
    describe(cell, as: id, of: section)
    if isAnyStateSet { setState(of: cell, as: id) }
  }

  @inline(never)
  private func reportMissingCell(_ error: any Error, for id: ElementID) {
    guard !(error is ReportedError) else { return }
    log.report(
      .cellUnavailable, "The \(id.role)'s place is left empty. \(error)", section: id.section,
      item: id.itemIndex)
  }

  // MARK: States

  /// The items that keep their cells out of view.
  var heldItems: HeldItems { HeldItems(focused: focus.position, carried: space.carried?.item) }

  /// Call it when the selection, the focus or the lifted item has changed.
  func noteStates() {
    isAnyStateSet = selection.isActive || !heldItems.isEmpty || space.carried != nil
  }

  /// Tells a cell whether its item is selected, pressed, focused or lifted.
  @inline(never)
  func setState(of cell: ReusableCell, as id: ElementID) {
    guard id.isItem else { return }
    var state = selection.state(at: id.position)
    if id.position == focus.position { state.insert(.focused) }
    if let carried = space.carried { state.formUnion(carried.state(at: id.position)) }
    cell.state = state
  }
}
