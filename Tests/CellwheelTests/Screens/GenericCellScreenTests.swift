import Cellwheel
import XCTest

/// Stands for a toolkit's label, which knows nothing of cells.
private final class Label {
  var text = ""
  var bounds = LayoutSize.zero
}

extension Label: ReusableView, HasModel {
  var model: String {
    get { text }
    set { text = newValue }
  }
  func didResize(to size: LayoutSize) { bounds = size }
}

private final class Screen: CollectionDataSource {
  let engine = CollectionEngine(size: size(390, 844), scale: 2)

  init() {
    engine.pool.register(CollectionViewCell<Label, String>.self, for: "label")
    engine.dataSource = self
    engine.reloadData()
  }

  func numberOfItems(inSection section: Int) -> Int { 30 }
  func layout(forSection section: Int) -> any SectionLayout { .list(extent: 44) }
  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
    let cell = try pool.dequeue(CollectionViewCell<Label, String>.self, for: "label")
    cell.model = "Cell \(position.item + 1)/30"
    return cell
  }
}

final class GenericCellScreenTests: XCTestCase {
  func testLabelsShowTheirModelsAndFillTheirCells() {
    let screen = Screen()
    var labels: [Label] { screen.engine.liveCells.compactMap { $0.view as? Label } }
    XCTAssertEqual(labels.map(\.text), (1...20).map { "Cell \($0)/30" })
    XCTAssertEqual(Set(labels.map(\.bounds)), [size(390, 44)])
    screen.engine.size = size(844, 390)
    screen.engine.scroll(to: at(29))
    XCTAssertEqual(labels.last?.text, "Cell 30/30")
    XCTAssertEqual(Set(labels.map(\.bounds)), [size(844, 44)])
  }
}
