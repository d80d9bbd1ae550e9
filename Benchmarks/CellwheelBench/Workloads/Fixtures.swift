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

struct Message: Identifiable, Equatable {
  var id: Int = 0
  var text: String = ""

  static func list(count: Int) -> [Message] {
    (0..<count).map { Message(id: $0, text: "A text too long to be stored inline, number \($0)") }
  }
}

final class MessageRow: ReusableView, HasModel {
  var model: Message = Message()
}

func messages(_ items: some RandomAccessCollection<Message>) -> CollectionSection<Message> {
  CollectionSection(id: 0, items: items, view: MessageRow.self, layout: .list(extent: 44))
}

/// Returns an outline of numbers, in which each hundredth is an open folder.
func folders(_ items: Int) -> Outline<Int, Int> {
  let roots = Array(stride(from: 0, to: items, by: 100))
  return Outline(roots, id: { $0 }, children: files(in:), expanded: Set(roots))
}

func files(in id: Int) -> Range<Int>? { id % 100 == 0 ? id + 1..<id + 100 : nil }

func rows(of outline: Outline<Int, Int>) -> any BaseSection {
  CollectionSection(id: 0, items: outline, layout: .list(extent: 44))
    .cell(view: Row.self, model: { $0.id })
}

/// A host that does no work of its own.
final class IdleHost: CollectionHost {}

/// A data source with its own engine.
final class RowSource: CollectionDataSource {
  let engine: CollectionEngine = CollectionEngine(size: viewportSize)
  var counts: [Int]
  private let layout: any SectionLayout

  init(counts: [Int], layout: any SectionLayout = .list(extent: 44)) {
    self.counts = counts
    self.layout = layout
    engine.pool.register(CollectionViewCell<SizedRow, Int>.self, for: "row")
    engine.dataSource = self
    engine.reloadData()
  }

  func numberOfSections() -> Int { counts.count }
  func numberOfItems(inSection section: Int) -> Int { counts[section] }
  func layout(forSection section: Int) -> any SectionLayout { layout }

  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
    let cell = try pool.dequeue(CollectionViewCell<SizedRow, Int>.self, for: "row")
    cell.model = position.item
    return cell
  }
}

/// Stops the optimiser from removing the work that made a value.
@inline(never)
@_optimize(none)
func keep(_ value: some Any) {}
