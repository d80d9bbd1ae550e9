import Cellwheel
import CellwheelTesting
import XCTest

/// A grouped settings list: cards, separators, rounded corners, and headers that fold their group.
final class SettingsScreenTests: EngineTestCase {
  private struct Setting: Identifiable, Equatable {
    let id: String
    var isOn: Bool?
  }

  private final class LinkRow: ReusableView, HasModel {
    var model: Setting?
    var corners: SectionEnds = []

    func didChangeSectionEnds(to ends: SectionEnds) { corners = ends }
  }

  private final class SwitchRow: ReusableView, HasModel { var model: Bool? }
  private final class Fill: ReusableView, HasModel { var model = "" }

  private var groups = [
    (
      title: "Network",
      rows: [Setting(id: "Wi-Fi"), Setting(id: "Flight", isOn: false), Setting(id: "VPN")]
    ),
    (title: "Display", rows: [Setting(id: "Brightness")]),
  ]
  private var folded: Set<String> = []

  private func show(in engine: CollectionEngine) {
    engine.set {
      if groups.isEmpty { SingleSection(id: "empty", view: Fill.self, model: "No results") }
      for group in groups {
        CollectionSection(
          id: group.title, items: folded.contains(group.title) ? [] : group.rows,
          view: LinkRow.self, layout: .list(extent: 44)
        )
        .cell(view: SwitchRow.self, model: { $0.isOn })
        .header(view: Fill.self, model: group.title, extent: 30)
        .onHeaderTap { [unowned self, unowned engine] in
          folded.formSymmetricDifference([group.title])
          show(in: engine)
        }
        .insets(LayoutInsets(top: 4, leading: 10, bottom: 4, trailing: 10))
        .background(view: Fill.self, model: "card")
        .separators(view: Fill.self, model: "line", extent: 1, insets: LayoutInsets(leading: 16))
      }
    }
  }

  func testRowsSitOnCardsWithLinesBetweenThemAndKnowTheirCorners() {
    let engine = makeEngine([])
    show(in: engine)
    XCTAssertEqual(engine.frames(of: .background), [rect(0, 30, 320, 140), rect(0, 200, 320, 52)])
    XCTAssertEqual(engine.frames(of: .separator), [rect(26, 77, 284, 1), rect(26, 121, 284, 1)])
    XCTAssertEqual((engine.cell(at: at(1))?.view as? SwitchRow)?.model, false)
    func corners() -> [SectionEnds] {
      engine.liveCells.compactMap { ($0.view as? LinkRow)?.corners }
    }
    XCTAssertEqual(corners(), [.first, .last, [.first, .last]])

    groups[1].rows.append(Setting(id: "Text size"))
    show(in: engine)
    XCTAssertEqual(corners(), [.first, .last, .first, .last])
    assertWhole(engine)
  }

  func testAHeaderFoldsItsGroupAndASeparatorTakesNoTap() {
    let engine = makeEngine([])
    show(in: engine)
    engine.tap(at: point(100, 77.5))
    XCTAssertEqual(engine.selectedPositions.map(engine.itemID), ["Wi-Fi"])
    engine.tap(at: point(100, 10))
    XCTAssertEqual(engine.frames(of: .background), [rect(0, 68, 320, 52)])
    XCTAssertEqual(engine.frames(of: .separator), [])
  }

  func testTheEmptyStateFillsTheAreaInsideTheInsets() {
    let engine = makeEngine([])
    groups = []
    show(in: engine)
    engine.contentInsets = LayoutInsets(top: 60, bottom: 200)
    XCTAssertEqual(engine.frame(at: at(0)), rect(0, 0, 320, 240))
    XCTAssertEqual(engine.contentOffsetRange, -60 ... -60)
    engine.tap(at: at(0))
    XCTAssertEqual(engine.selectionCount, 0)
  }
}
