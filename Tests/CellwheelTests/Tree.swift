import Cellwheel

/// A small outline in rows of 50: 1 holds 2, 3 and 4, 3 holds 7, and 5 and 6 are leaves.
final class Tree {
  let engine: CollectionEngine
  private(set) var outline: Outline<Int, Int>
  private(set) var asked: [Int] = []
  private let children: (Int) -> [Int]? = { [1: [2, 3, 4], 3: [7]][$0] }

  init(in engine: CollectionEngine, expanded: Set<Int>) {
    self.engine = engine
    outline = Outline([1, 5, 6], id: { $0 }, children: children, expanded: expanded)
    show()
  }

  func setExpanded(_ isExpanded: Bool, _ id: Int) {
    outline.setExpanded(
      isExpanded, at: outline.firstIndex { $0.id == id }!, id: { $0 }, children: children)
    show()
  }

  private func show() {
    engine.set {
      CollectionSection(id: 0, items: outline, layout: .list(extent: 50))
        .cell(view: Row.self, model: { Item(id: $0.id) }).reorderable().acceptsDrop {
          $0.hasChildren
        }
        .onExpansionChange { [unowned self] row, isExpanded in
          asked.append(row.id)
          setExpanded(isExpanded, row.id)
        }
    }
  }
}
