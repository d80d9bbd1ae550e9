import Cellwheel
import CellwheelTesting
import XCTest

/// Two columns below an empty band. One item may be left out.
private struct BandedLayout: SectionLayout {
  let band: Double
  var hidden: Int?

  func prepare(in context: LayoutContext) -> any PreparedLayout {
    let width = (context.room - 15) / 2
    let height = width * 265 / 180
    let frames = (0..<context.itemCount).map { index in
      index == hidden
        ? .zero
        : rect(
          5 + Double(index % 2) * (width + 5), band + 5 + Double(index / 2) * (height + 5), width,
          height)
    }
    return PreparedFrames(
      frames, extent: Double((context.itemCount + 1) / 2) * (height + 5) + band + 5, in: context)
  }
}

private final class Screen: CollectionDataSource, CollectionDelegate {
  static let cover = size(185, 185 * 256 / 180)

  let engine = CollectionEngine(size: size(390, 844), scale: 2)
  var layout: any SectionLayout = .flow(itemSize: cover, lineSpacing: 20) {
    didSet { engine.reloadData() }
  }
  var played: [Int] = []
  private var isFlow: Bool { layout is FlowLayout }

  init() {
    engine.pool.register(RowCell.self, for: "cover")
    engine.pool.register(TitleCell.self, for: "header")
    engine.pool.register(TitleCell.self, for: "footer")
    engine.dataSource = self
    engine.delegate = self
    engine.reloadData()
  }

  func numberOfItems(inSection section: Int) -> Int { 9 }
  func layout(forSection section: Int) -> any SectionLayout { layout }
  func insets(forSection section: Int) -> LayoutInsets { LayoutInsets(all: isFlow ? 5 : 0) }
  func header(forSection section: Int) -> SupplementaryLayout? { isFlow ? .init(extent: 40) : nil }
  func footer(forSection section: Int) -> SupplementaryLayout? { isFlow ? .init(extent: 24) : nil }

  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
    let cell = try pool.dequeue(RowCell.self, for: "cover")
    cell.model = Item(id: position.item)
    return cell
  }

  func headerCell(inSection section: Int, from pool: ReusePool) throws -> ReusableCell {
    try pool.dequeue(TitleCell.self, for: "header")
  }

  func footerCell(inSection section: Int, from pool: ReusePool) throws -> ReusableCell {
    try pool.dequeue(TitleCell.self, for: "footer")
  }

  func didSelect(at position: ItemPosition) {
    played.append(position.item)
    engine.deselect(at: position)
  }
}

final class CoversScreenTests: XCTestCase {
  private let screen = Screen()
  private var engine: CollectionEngine { screen.engine }

  func testTheFlowLiesBetweenItsHeaderAndFooter() {
    for layout in [screen.layout, .flow(itemSizes: { _ in Screen.cover }, lineSpacing: 20)] {
      screen.layout = layout
      engine.scroll(to: 0)
      XCTAssertEqual(engine.frame(at: at(1)), rect(200, 45, 185, Screen.cover.height))
      XCTAssertEqual(engine.headerCell(inSection: 0)?.frame, rect(0, 0, 390, 40))
      engine.scroll(to: .infinity)
      XCTAssertEqual(engine.footerCell(inSection: 0)?.reuseIdentifier, "footer")
      XCTAssertEqual(
        engine.contentSize.height, 40 + 10 + 5 * Screen.cover.height + 80 + 24, accuracy: 1e-9)
    }
  }

  func testAPressHighlightsAndAReleaseSelectsAndTheAppDeselects() {
    engine.press(at: point(250, 100))
    XCTAssertEqual(engine.cell(at: at(1))?.isHighlighted, true)
    engine.release(at: point(251, 100))
    XCTAssertEqual(screen.played, [1])
    XCTAssertEqual(engine.cell(at: at(1))?.state, [])
  }

  func testALayoutOfTheUsersOwn() {
    let height = 187.5 * 265 / 180
    screen.layout = BandedLayout(band: 100, hidden: 2)
    XCTAssertEqual(engine.frame(at: at(1)), rect(197.5, 105, 187.5, height))
    XCTAssertEqual(engine.shown, [0, 1, 3, 4, 5])
    XCTAssertEqual(engine.contentSize.height, 5 * (height + 5) + 105)
    XCTAssertEqual(LayoutChecker(rounds: 3).faults(in: screen.layout), [])
  }
}
