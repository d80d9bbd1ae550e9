import Cellwheel
import CellwheelTesting
import XCTest

/// Sections of ids that answer every move, declared or as a data source.
final class Board: CollectionDataSource {
  let engine: CollectionEngine
  private(set) var ids: [[Int]]
  private let layout: ([Int]) -> any SectionLayout
  private let usesSource: Bool

  init(
    _ ids: [Int]..., engine: CollectionEngine, usesSource: Bool = false,
    layout: @escaping ([Int]) -> any SectionLayout
  ) {
    (self.ids, self.engine, self.usesSource, self.layout) = (ids, engine, usesSource, layout)
    engine.onMove = { [unowned self] from, to in
      self.ids[to.section].insert(self.ids[from.section].remove(at: from.item), at: to.item)
      if usesSource {
        self.engine.performBatchEdits { $0.moveItem(from: from, to: to) }
      } else {
        show()
      }
    }
    engine.pool.register(RowCell.self)
    engine.dataSource = self
    if usesSource { engine.reloadData() } else { show() }
  }

  /// Answers moves of many items too. It is for declared sections.
  func takeManyItems() {
    engine.allowsMultipleSelection = true
    engine.onMoveItems = { [unowned self] from, to in
      insert(remove(from), at: to)
      show()
    }
  }

  func remove(_ positions: [ItemPosition]) -> [Int] {
    positions.reversed().map { ids[$0.section].remove(at: $0.item) }.reversed()
  }

  func insert(_ new: [Int], at position: ItemPosition) {
    ids[position.section].insert(contentsOf: new, at: position.item)
  }

  func show() {
    engine.set(
      sections: ids.indices.map { rows(ids[$0], id: $0, layout: layout(ids[$0])).reorderable() })
  }

  func numberOfSections() -> Int { ids.count }
  func numberOfItems(inSection section: Int) -> Int { ids[section].count }
  func layout(forSection section: Int) -> any SectionLayout { layout(ids[section]) }
  func isReorderable(section: Int) -> Bool { true }
  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
    let cell = try pool.dequeue(RowCell.self)
    let id = ids[position.section][position.item]
    cell.model = Item(id: id)
    return cell
  }
}

extension LayoutRect {
  var centre: LayoutPoint { LayoutPoint(x: x + width / 2, y: y + height / 2) }
}

extension CollectionEngine {
  /// Where each row's cell shows, by id, measured from the viewport's corner.
  var sights: [Int: LayoutRect] {
    let rows = liveCells.compactMap { cell in (cell.view as? Row).map { ($0.model.id, cell.frame) }
    }
    return Dictionary(uniqueKeysWithValues: rows.filter { $1.overlaps(visibleRect) }).mapValues {
      rect($0.x - visibleRect.x, $0.y - visibleRect.y, $0.width, $0.height)
    }
  }

  /// Lifts an item by its middle, holds it over a point, and waits for the others to make room.
  func carry(_ position: ItemPosition, to target: LayoutPoint) {
    autoscrollMargin = 0
    XCTAssert(beginMove(at: frame(at: position)!.centre))
    updateMove(to: target)
    settle()
  }

  /// Runs until nothing moves, and returns what the test kit finds wrong with the frames.
  func faultsUntilRest() -> [Fault] {
    var (motion, faults) = (MotionChecker(self), ScreenChecker(self).faults())
    for _ in 0..<2_000 where isAnimating {
      advance(by: 1 / 60)
      faults += ScreenChecker(self).faults() + motion.faults(after: .motion)
    }
    return faults
  }
}
