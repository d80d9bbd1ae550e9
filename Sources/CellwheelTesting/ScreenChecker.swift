import Cellwheel

/// Checks that an engine's screen is whole: the right model in the right place, and nothing more.
///
/// It holds in every frame of a fling, an animation or a drag too. It finds what should be in view by trying frames one by one: all of a section's, or in a section
/// of more than 20,000 items, the 1,000 on either side of each visible run. If the engine's host
/// is a ``RecordingHost`` or a ``ScrollViewHost``, what that was told is checked too.
public struct ScreenChecker {
  private let engine: CollectionEngine
  private let showsItem: (ReusableCell, ItemPosition) -> Bool

  /// Creates a checker. `showsItem` says whether a cell shows the item at a position.
  public init(
    _ engine: CollectionEngine,
    showsItem: @escaping (ReusableCell, ItemPosition) -> Bool = { _, _ in true }
  ) {
    self.engine = engine
    self.showsItem = showsItem
  }

  /// Creates a checker that expects cells of one type, each with the model for its position.
  public init<View, Model: Equatable>(
    _ engine: CollectionEngine, cell: CollectionViewCell<View, Model>.Type,
    model: @escaping (ItemPosition) -> Model
  ) {
    self.init(engine) { ($0 as? CollectionViewCell<View, Model>)?.model == model($1) }
  }

  /// Creates a checker that expects views of one type, each with the model for its position.
  public init<View: CellView & HasModel>(
    _ engine: CollectionEngine, view: View.Type, model: @escaping (ItemPosition) -> View.Model
  ) where View.Model: Equatable {
    self.init(engine, cell: CollectionViewCell<View, View.Model>.self, model: model)
  }

  /// Returns what is wrong with the screen now. Don't call it from one of the engine's callbacks.
  public func faults() -> [Fault] {
    let (cells, visible) = (engine.liveCells, engine.visiblePositions)
    var faults = (0..<engine.numberOfSections).flatMap { section in
      supplementFaults(in: section)
        + candidates(in: section, visible: visible).flatMap {
          itemFaults(at: ItemPosition(section: section, item: $0), visible: visible)
        }
    }
    faults += nearbyFaults(cells)
    return faults + engine.faults(sharedBy: cells)
  }

  private func candidates(in section: Int, visible: [ItemPosition]) -> [Int] {
    let count = engine.numberOfItems(inSection: section)
    if count <= 20_000 { return Array(0..<count) }
    var items: [Int] = []
    for item in [0] + visible.filter({ $0.section == section }).map(\.item) + [count - 1] {
      let (first, end) = (
        max(item - 1_000, (items.last ?? -1) + 1), item + min(1_000, count - item)
      )
      if first < end { items += first..<end }
    }
    return items
  }

  private func itemFaults(at position: ItemPosition, visible: [ItemPosition]) -> [Fault] {
    let (frame, cell) = (engine.frame(at: position) ?? .zero, engine.cell(at: position))
    var faults = placeFaults(
      "The item at \(position)", frame: frame, cell: cell,
      mayBeFar: position == engine.focusedPosition || position == engine.carriedPosition)
    guard let cell else { return faults }
    if !showsItem(cell, position) {
      faults.append(Fault(.staleModel, "The cell at \(position) does not show its item."))
    }
    if depth(of: frame) > 1e-6, !visible.contains(position) {
      faults.append(Fault(.gap, "The item at \(position) is in view but not listed as visible."))
    }
    return faults
  }

  private func supplementFaults(in section: Int) -> [Fault] {
    placeFaults(
      "The header of section \(section)", frame: engine.headerFrame(inSection: section) ?? .zero,
      cell: engine.headerCell(inSection: section))
      + placeFaults(
        "The footer of section \(section)", frame: engine.footerFrame(inSection: section) ?? .zero,
        cell: engine.footerCell(inSection: section))
  }

  /// Checks decorations and swipe actions, and that whatever shows in view has a cell there, wherever it belongs.
  private func nearbyFaults(_ cells: [ReusableCell]) -> [Fault] {
    var strays = cells.dropLast(engine.outgoingCells.count).filter {
      $0.role.isDecoration || $0.role == .swipeActions
    }
    let faults = engine.nearbyElements().flatMap { element -> [Fault] in
      let (role, frame, shown, cell) = (
        element.name.role, element.frame, element.shown, element.cell
      )
      var name: String { "The \(role) of section \(element.name.section) at \(frame)" }
      strays.removeAll { $0 === cell }
      let faults =
        role.isDecoration || role == .swipeActions
        ? placeFaults(name, frame: frame, cell: cell) : []
      guard shown != frame, depth(of: shown) > 1e-6, cell?.frame != shown else { return faults }
      return faults + [
        cell.map {
          Fault(.misplacedCell, "\(name) shows at \(shown), and its cell at \($0.frame).")
        }
          ?? Fault(.gap, "\(name) shows at \(shown) and has no cell.")
      ]
    }
    return faults + strays.map { Fault(.misplacedCell, "No \($0.role) belongs at \($0.frame).") }
  }

  private func placeFaults(
    _ name: @autoclosure () -> String, frame: LayoutRect, cell: ReusableCell?,
    mayBeFar: Bool = false
  ) -> [Fault] {
    guard let cell else {
      return depth(of: frame) > 1e-6 ? [Fault(.gap, "\(name()) is in view and has no cell.")] : []
    }
    let isDisplaced =
      engine.isAnimatingCells || cell.state.contains(.lifted) || engine.isSwiped(cell)
    if (isDisplaced ? cell.placedFrame : cell.frame) != frame {
      return [Fault(.misplacedCell, "\(name()) is at \(frame), and its cell at \(cell.frame).")]
    }
    return mayBeFar || isDisplaced || depth(of: frame) > -engine.overscan - 1e-6
      ? [] : [Fault(.misplacedCell, "\(name()) is out of view and has a cell.")]
  }

  /// Returns how far a frame reaches into the viewport. It is negative for one that lies outside.
  private func depth(of frame: LayoutRect) -> Double {
    let view = engine.visibleRect
    guard !frame.isEmpty, !view.isEmpty else { return -.infinity }
    return min(frame.maxX - view.x, view.maxX - frame.x, frame.maxY - view.y, view.maxY - frame.y)
  }
}
