import Cellwheel
import XCTest

/// A file tree, driven by the arrow keys.
final class FileTreeScreenTests: EngineTestCase {
  private struct File: Identifiable, Equatable {
    let id: String
    var children: [File]?
  }

  private final class FileRow: ReusableView, HasModel { var model: Outline<File, String>.Row? }

  private let files = [
    File(id: "src", children: [File(id: "app", children: [File(id: "main")]), File(id: "util")]),
    File(id: "readme"),
  ]
  private var expanded: Set<String> = []
  private var outline: Outline<File, String> {
    Outline(files, children: \.children, expanded: expanded)
  }

  private func show(in engine: CollectionEngine) {
    engine.set {
      CollectionSection(id: 0, items: outline, view: FileRow.self, layout: .list(extent: 20))
    }
  }

  private func press(_ key: FocusDirection, in engine: CollectionEngine) -> String {
    let index = engine.focusedPosition?.item ?? 0
    let row = outline[index]
    if (key == .right && row.hasChildren && !row.isExpanded) || (key == .left && row.isExpanded) {
      expanded.formSymmetricDifference([row.id])
      show(in: engine)
    } else if key == .left, let parent = outline.indexOfParent(ofRowAt: index) {
      engine.focus(at: at(parent))
    } else {
      engine.moveFocus(key == .right && row.isExpanded ? .down : key)
    }
    return outline[engine.focusedPosition!.item].id
  }

  func testTheArrowsOpenEnterLeaveAndCloseFolders() {
    let engine = makeEngine([])
    show(in: engine)
    let readme = engine.cell(at: at(1))
    let keys: [FocusDirection] = [
      .down, .right, .right, .right, .right, .down, .left, .end, .start,
    ]
    XCTAssertEqual(
      keys.map { press($0, in: engine) },
      ["src", "src", "app", "app", "main", "util", "src", "readme", "src"])
    XCTAssertEqual(engine.liveCells.map { ($0.view as? FileRow)?.model?.depth }, [0, 1, 2, 1, 0])
    XCTAssertTrue(engine.cell(at: at(4)) === readme)
    _ = press(.left, in: engine)
    XCTAssertEqual(engine.numberOfItems(inSection: 0), 2)
  }

  func testAVeryDeepTreeOverflowsNoStack() {
    let chain = Outline(
      [0], id: \.self, children: { $0 < 100_000 ? [$0 + 1] : [] }, expanded: Set(0...100_000))
    XCTAssertEqual(
      [chain.count, chain.last?.depth, chain.last?.parentID], [100_001, 100_000, 99_999])
  }

  func testACycleEndsWithADiagnostic() {
    let cycle = Outline([0], id: \.self, children: { [($0 + 1) % 2] }, expanded: [0, 1])
    let engine = makeEngine(
      CollectionSection(id: 0, items: cycle, layout: .list(extent: 20))
        .cell(view: Row.self) { Item(id: $0.id) })
    XCTAssertEqual(engine.shown, [0, 1, 0])
    XCTAssertEqual(
      takeDiagnostics().map { [$0.kind == .repeatedID, $0.item == 2] }, [[true, true]])
  }
}
