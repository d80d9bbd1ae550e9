import Cellwheel

/// Thirty labels in one generic cell type, from a data source.
final class CellsScreen: DemoScreen, CollectionDataSource {
  let engine: CollectionEngine = CollectionEngine(size: .zero)
  let hint: String = "arrows move, Enter selects, q quits"

  init() {
    engine.pool.register(LabelCell.self, for: "label")
    engine.dataSource = self
    engine.reloadData()
  }

  func numberOfItems(inSection section: Int) -> Int { 30 }
  func layout(forSection section: Int) -> any SectionLayout { .list(extent: 1, spacing: 1) }

  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
    let cell = try pool.dequeue(LabelCell.self, for: "label")
    cell.model = "Cell \(position.item + 1)/30"
    return cell
  }
}
