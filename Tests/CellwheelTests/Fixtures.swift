import Cellwheel
import CellwheelTesting
import XCTest

struct Item: Hashable {
  var id: Int
  var height = 50.0
  var version = 0
}

/// A view that counts what happens to it, and measures its item's height.
final class Row: ReusableView, HasModel {
  nonisolated(unsafe) static var binds = 0
  nonisolated(unsafe) static var measured: [Int] = []

  var model = Item(id: -1) {
    didSet { (Row.binds, ownBinds) = (Row.binds + 1, ownBinds + 1) }
  }
  var ownBinds = 0
  var token: BindingToken?
  var height: Double?
  var size = LayoutSize.zero
  var state: CellState = []
  var isLiked = false
  var resets = 0

  func prepareForReuse() {
    (isLiked, height) = (false, nil)
    resets += 1
  }
  func didBind(_ token: BindingToken) { self.token = token }
  func didResize(to size: LayoutSize) { self.size = size }
  func didChangeState(to state: CellState) { self.state = state }
  func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
    Row.measured.append(model.id)
    return LayoutSize(width: proposal.width, height: height ?? model.height)
  }
}

/// A view as tall as 10 points for each line of its model.
final class Title: ReusableView, HasModel {
  nonisolated(unsafe) static var binds = 0

  var model = "" { didSet { Title.binds += 1 } }

  func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
    LayoutSize(width: proposal.width, height: 10 * Double(model.split(separator: "\n").count))
  }
}

typealias RowCell = CollectionViewCell<Row, Item>
typealias TitleCell = CollectionViewCell<Title, String>

func at(_ item: Int, in section: Int = 0) -> ItemPosition {
  ItemPosition(section: section, item: item)
}

func point(_ x: Double, _ y: Double) -> LayoutPoint { LayoutPoint(x: x, y: y) }

func size(_ width: Double, _ height: Double) -> LayoutSize {
  LayoutSize(width: width, height: height)
}

func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> LayoutRect {
  LayoutRect(x: x, y: y, width: width, height: height)
}

func section(
  _ items: some RandomAccessCollection<Item>, id: some Hashable = 0, layout: any SectionLayout
) -> CollectionSection<Item> {
  CollectionSection(id: id, items: items, itemID: \.id, cell: RowCell.self, layout: layout)
}

/// Rows with the given ids, 50 high unless the layout says otherwise.
func rows(
  _ ids: some RandomAccessCollection<Int>, id: some Hashable = 0,
  layout: any SectionLayout = .list(extent: 50)
) -> CollectionSection<Item> {
  section(ids.lazy.map { Item(id: $0) }, id: id, layout: layout)
}

/// Self-sizing rows, estimated at 50, whose ids are their indexes.
func notes(
  _ heights: [Double], layout: any SectionLayout = .list(estimatedExtent: 50)
) -> CollectionSection<Item> {
  section(heights.enumerated().map { Item(id: $0, height: $1) }, layout: layout)
}

func repeated(_ height: Double, _ count: Int = 100) -> [Double] {
  Array(repeating: height, count: count)
}

/// Ten rows under a pinned header of 30. Ids run on from one section to the next.
func headed(_ index: Int, title: String? = nil) -> CollectionSection<Item> {
  rows(10 * index..<10 * index + 10, id: index)
    .header(view: Title.self, model: title ?? "Section \(index)", extent: 30, pinned: true)
}

/// Twenty cards, 100 by 50.
func cards(_ id: Int, count: Int = 20) -> CollectionSection<Item> {
  rows(0..<count, id: id, layout: .carousel(itemSize: size(100, 50)))
}

/// A data source over sections of ids, in rows of 50.
class Source: CollectionDataSource {
  var ids: [[Int]]
  var layout: any SectionLayout = .list(extent: 50)

  init(_ ids: [Int]...) { self.ids = ids }

  func numberOfSections() -> Int { ids.count }
  func numberOfItems(inSection section: Int) -> Int { ids[section].count }
  func layout(forSection section: Int) -> any SectionLayout { layout }
  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
    let cell = try pool.dequeue(RowCell.self, for: "row")
    cell.model = Item(id: ids[position.section][position.item])
    return cell
  }
}

extension CollectionEngine {
  /// The ids of the rows on screen.
  var shown: [Int] { visiblePositions.compactMap { row(at: $0)?.model.id } }

  func row(at position: ItemPosition) -> Row? { cell(at: position)?.view as? Row }

  func screenY(_ position: ItemPosition) -> Double? {
    frame(at: position).map { $0.y - contentOffset }
  }

  /// Returns how far below the viewport's top edge the item with an id starts.
  func y(of id: Int) -> Double? { position(ofItem: id).flatMap(screenY) }

  func frames(_ items: Range<Int>, in section: Int = 0) -> [LayoutRect?] {
    items.map { frame(at: at($0, in: section)) }
  }

  func frames(of role: CellRole) -> [LayoutRect] {
    liveCells.filter { $0.role == role }.map(\.frame)
  }

  func shownItems(in section: Int) -> [Int] {
    visiblePositions.filter { $0.section == section }.map(\.item)
  }
}

/// Makes engines with a 320x500 viewport, and fails on any diagnostic that a test does not take.
class EngineTestCase: XCTestCase {
  private var diagnostics: [CollectionDiagnostic] = []

  override func tearDown() {
    XCTAssertEqual(takeDiagnostics(), [])
  }

  func makeEngine(
    _ sections: [any BaseSection], viewport: LayoutSize = size(320, 500),
    axis: ScrollAxis = .vertical, scale: Double = 1, at offset: Double = 0
  ) -> CollectionEngine {
    let engine = CollectionEngine(size: viewport, axis: axis, scale: scale)
    engine.onDiagnostic = { [unowned self] in diagnostics.append($0) }
    engine.set(sections: sections)
    if offset != 0 { engine.scroll(to: offset) }
    return engine
  }

  func makeEngine(
    _ sections: any BaseSection..., viewport: LayoutSize = size(320, 500),
    axis: ScrollAxis = .vertical, scale: Double = 1, at offset: Double = 0
  ) -> CollectionEngine {
    makeEngine(sections, viewport: viewport, axis: axis, scale: scale, at: offset)
  }

  func makeEngine(source: any CollectionDataSource, at offset: Double = 0) -> CollectionEngine {
    let engine = makeEngine([])
    engine.pool.register(RowCell.self, for: "row")
    engine.dataSource = source
    engine.reloadData()
    engine.scroll(to: offset)
    addTeardownBlock { [kept = Unmanaged.passRetained(source as AnyObject)] in kept.release() }
    return engine
  }

  func takeDiagnostics() -> [CollectionDiagnostic] {
    defer { diagnostics = [] }
    return diagnostics
  }

  func takeKinds() -> [CollectionDiagnostic.Kind] { takeDiagnostics().map(\.kind) }

  /// Returns how many times rows were bound during `body`.
  func binds(during body: () -> Void) -> Int {
    let before = Row.binds
    body()
    return Row.binds - before
  }

  /// Returns the ids that were measured during `body`.
  func measurements(during body: () -> Void) -> [Int] {
    Row.measured = []
    body()
    return Row.measured
  }

  func assertWhole(_ engine: CollectionEngine, file: StaticString = #filePath, line: UInt = #line) {
    XCTAssertEqual(ScreenChecker(engine).faults(), [], file: file, line: line)
  }
}
