import Cellwheel

let viewportSize: LayoutSize = LayoutSize(width: 390, height: 844)

/// A view that does no work of its own.
final class Row: ReusableView, HasModel {
  var model: Int = 0
}

typealias RowCell = CollectionViewCell<Row, Int>

final class TextRow: ReusableView, HasModel {
  var model: String = ""
}

/// A view whose height follows from its model.
final class SizedRow: ReusableView, HasModel {
  var model: Int = 0

  func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
    LayoutSize(width: proposal.width, height: variedLength(model))
  }
}

/// Returns a length from 30 to 90 that looks random.
func variedLength(_ index: Int) -> Double { Double(30 + index &* 7919 % 61) }

func rows(
  _ items: Range<Int>, id: Int = 0, layout: any SectionLayout = .list(extent: 44)
) -> CollectionSection<Int> {
  CollectionSection(id: id, items: items, itemID: \.self, cell: RowCell.self, layout: layout)
}

func sizedRows(
  _ items: Range<Int>, layout: any SectionLayout = .list(estimatedExtent: 50)
) -> CollectionSection<Int> {
  CollectionSection(
    id: 0, items: items, itemID: \.self, cell: CollectionViewCell<SizedRow, Int>.self,
    layout: layout)
}

func makeEngine(_ sections: [any BaseSection]) -> CollectionEngine {
  let engine = CollectionEngine(size: viewportSize, scale: 3)
  engine.set(sections: sections)
  return engine
}

final class RowSource: CollectionDataSource {
  private let count: Int

  init(count: Int) {
    self.count = count
  }

  func numberOfItems(inSection section: Int) -> Int { count }
  func layout(forSection section: Int) -> any SectionLayout { .list(extent: 44) }

  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
    let cell = try pool.dequeue(RowCell.self, for: "row")
    cell.model = position.item
    return cell
  }
}
