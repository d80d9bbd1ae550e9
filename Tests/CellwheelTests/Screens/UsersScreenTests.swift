import Cellwheel
import XCTest

private struct User: Equatable {
  var login = ""
  var name = "A user"
  var bio = ""
  var repositories = 0
  var followers = 0
}

private final class UserRow: ReusableView, HasModel { var model = User() }
private final class UserCard: ReusableView, HasModel { var model = User() }
private final class ErrorView: ReusableView, HasModel { var model = "" }

private final class Screen: CollectionDelegate {
  enum Look { case table, strip, grid }

  let engine = CollectionEngine(size: size(390, 844), scale: 2)
  var users = (0..<40).map { User(login: "user\($0)") } { didSet { show() } }
  var look = Look.table { didSet { show() } }
  var query = "" { didSet { show() } }
  var tapped: [String] = []
  var requests: [PageRequest] = []
  var offsets: [Double] = []

  init() {
    engine.delegate = self
    engine.paginator = Paginator(threshold: 100) { [unowned self] in requests.append($0) }
    show()
  }

  func didScroll(to offset: Double) { offsets.append(offset) }

  private func show() {
    if users.isEmpty, engine.paginator?.state == .failed {
      return engine.set(sections: [
        CollectionSection(
          id: "error", items: ["Loading failed"], itemID: \.self,
          cell: CollectionViewCell<ErrorView, String>.self, layout: .list(extent: 200)
        ).selectable { _ in false }
      ])
    }
    let layout: any SectionLayout =
      switch look {
      case .table: .list(extent: 80)
      case .strip:
        .compositional(
          group: .item(width: .absolute(250), height: .absolute(250)), groupSpacing: 10)
      case .grid: .adaptive { .grid(columns: 2, extent: ($0.viewportExtent - 50) / 4, spacing: 10) }
      }
    engine.set(
      sections: [
        CollectionSection(
          id: "users", items: users.filter { $0.login.hasSuffix(query) }, itemID: \.login,
          cell: CollectionViewCell<UserCard, User>.self, layout: layout
        )
        .cell(view: UserRow.self, when: { [look] _ in look == .table })
        .insets(LayoutInsets(all: look == .grid ? 10 : 0))
        .onSelect { [unowned self] in tapped.append($0.login) }
      ], axis: look == .strip ? .horizontal : .vertical)
  }
}

final class UsersScreenTests: XCTestCase {
  private let screen = Screen()
  private var engine: CollectionEngine { screen.engine }

  func testTheStripAndTheGridHaveTheirFrames() {
    screen.look = .strip
    XCTAssertEqual(engine.frame(at: at(3))?.x, 780)
    XCTAssertEqual(engine.frame(at: at(3))?.size, size(250, 250))
    screen.look = .grid
    XCTAssertEqual(engine.frame(at: at(3)), rect(200, 218.5, 180, 198.5))
    XCTAssertEqual(engine.visiblePositions.count, 8)
  }

  func testASwitchChangesTheCellTypeAndKeepsTheFirstUserOnScreen() {
    engine.scroll(to: 16 * 80 + 70)
    for look in [Screen.Look.strip, .grid, .table] {
      engine.scroll(by: look == .grid ? 150 : 0)
      let first = engine.visiblePositions[0]
      screen.look = look
      XCTAssertTrue(engine.visiblePositions.contains(first), "\(look)")
      XCTAssertEqual(engine.cell(at: first)?.view is UserRow, look == .table)
    }
  }

  func testASwitchNearTheEndKeepsTheUserInOneStep() {
    screen.look = .strip
    engine.scroll(to: at(30))
    screen.look = .table
    screen.look = .strip
    XCTAssertEqual(engine.visiblePositions.map(\.item), [29, 30])
    XCTAssertEqual(screen.offsets.count, 3)
  }

  func testTheNextPageIsAskedForOnceOnEitherAxis() {
    for (look, pages) in [(Screen.Look.table, 1), (.strip, 2)] {
      screen.look = look
      let end = engine.contentOffsetRange.upperBound
      engine.scroll(to: end - 101)
      XCTAssertEqual(screen.requests.count, pages - 1)
      for offset in [end - 100, end] { engine.scroll(to: offset) }
      XCTAssertEqual(screen.requests.count, pages)
      screen.users += (0..<20).map { User(login: "page\(pages)-\($0)") }
      screen.requests.last?.finish(hasMore: true)
    }
  }

  func testASearchFiltersAndATapReportsTheUser() {
    screen.query = "7"
    engine.tap(at: point(10, 90))
    XCTAssertEqual(engine.visiblePositions.count, 4)
    XCTAssertEqual(screen.tapped, ["user17"])
  }

  func testAFailureWithNoUsersShowsAnErrorThatCannotBeSelected() {
    engine.scroll(to: .infinity)
    screen.requests[0].fail()
    screen.users = []
    engine.tap(at: point(10, 10))
    XCTAssertEqual(engine.liveCells.map { $0.view is ErrorView }, [true])
    XCTAssertEqual(engine.selectedPositions, [])
  }

  func testTheDelegateHearsOfEveryScroll() {
    for _ in 0..<3 { engine.scroll(by: 5) }
    XCTAssertEqual(screen.offsets, [5, 10, 15])
  }
}
