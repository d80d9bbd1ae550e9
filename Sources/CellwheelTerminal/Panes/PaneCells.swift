import Cellwheel

/// The host of a pane's engine. It draws the cells that are attached.
final class PaneCells: CollectionHost {
  let engine: any HostedEngine
  weak var window: TerminalWindow?

  /// The attached cells, with the order in which they came, which settles equal z-indexes.
  private var cells: [ObjectIdentifier: (cell: ReusableCell, order: Int)] = [:]
  private var attachCount: Int = 0

  init(of engine: any HostedEngine) {
    self.engine = engine
    engine.host = self
  }

  func attach(_ cell: ReusableCell) {
    attachCount += 1
    cells[ObjectIdentifier(cell)] = (cell, attachCount)
  }

  func detach(_ cell: ReusableCell) {
    cells[ObjectIdentifier(cell)] = nil
  }

  func setViewport(_ rect: LayoutRect, correction: Double) { setNeedsRedraw() }
  func setNeedsRedraw() { window?.setNeedsRedraw() }

  func draw(on screen: Screen, in area: Area, hasKeyboard: Bool) {
    let view = engine.visibleRect
    let shift = LayoutPoint(
      x: Double(area.columns.lowerBound) - view.x, y: Double(area.rows.lowerBound) - view.y)
    TerminalCanvas(on: screen, in: area).clear()
    let stacked = cells.values.sorted { ($0.cell.zIndex, $0.order) < ($1.cell.zIndex, $1.order) }
    // A terminal cannot fade, so a cell comes or goes halfway through its fade.
    for (cell, _) in stacked where cell.opacity >= 0.5 {
      let canvas = TerminalCanvas(
        on: screen, in: Area(cell.frame, shiftedBy: shift),
        clip: Area(cell.clip ?? cell.frame, shiftedBy: shift).clamped(to: area),
        hasKeyboard: hasKeyboard && cell.role == .editor)
      if cell.role != .separator { canvas.clear() }
      guard let view = cell.view as? any TerminalView else {
        canvas.write("\(type(of: cell.view)) does not conform to TerminalView.")
        continue
      }
      view.draw(on: canvas)
      if !view.drawsState {
        show(hasKeyboard ? cell.state : cell.state.subtracting(.focused), on: canvas)
      }
      if cell.role == .background { screen.keepAsBackdrop() }
    }
    screen.dropBackdrop()
  }

  /// It uses no colours, so that it shows without them too.
  private func show(_ state: CellState, on canvas: TerminalCanvas) {
    guard !state.isEmpty else { return }
    canvas.restyle { style in
      if !state.isDisjoint(with: [.selected, .highlighted, .lifted]) { style.isInverse = true }
      if !state.isDisjoint(with: [.focused, .dropTarget]) {
        (style.isBold, style.isUnderlined) = (true, true)
      }
    }
  }
}
