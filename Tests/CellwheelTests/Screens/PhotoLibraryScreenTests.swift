import Cellwheel
import XCTest

/// A photo library with month headers, pinching and range selection.
final class PhotoLibraryScreenTests: EngineTestCase {
  private func show(columns: Int, without deleted: Range<Int> = 0..<0, in engine: CollectionEngine)
  {
    engine.set {
      for month in 0..<120 {
        CollectionSection(
          id: month, items: (month * 100..<month * 100 + 100).filter { !deleted.contains($0) },
          itemID: \.self, layout: .grid(columns: columns, aspectRatio: 1)
        )
        .cell(view: Row.self) { Item(id: $0) }
        .header(view: Title.self, model: "Month \(month)", extent: 40, pinned: true)
      }
    }
  }

  private func makeLibrary() -> CollectionEngine {
    let engine = makeEngine([])
    engine.allowsMultipleSelection = true
    show(columns: 4, in: engine)
    return engine
  }

  func testAPinchKeepsThePhotoUnderTheFingers() {
    let engine = makeLibrary()
    engine.scroll(toSection: 50)
    let fingers = point(120, engine.contentOffset + 240)
    let photo = engine.position(at: fingers)!
    for columns in [5, 8, 2] {
      let centre = point(engine.frame(at: photo)!.x + 1, engine.contentOffset + 240)
      engine.performUpdates(keeping: .point(centre)) { show(columns: columns, in: engine) }
      XCTAssertEqual(engine.screenY(photo), 240 - 160 / Double(columns))
    }
  }

  func testARangeSpansMonthsReplacesTheLastAndFollowsADeletion() {
    let engine = makeLibrary()
    var changes = 0
    engine.onSelectionChange = { changes += 1 }
    engine.tap(at: at(0, in: 9))
    engine.tap(at: at(98))
    engine.extendSelection(to: at(50, in: 20))
    engine.extendSelection(to: at(1, in: 1))
    XCTAssertEqual(
      engine.selectedPositions, [at(98), at(99), at(0, in: 1), at(1, in: 1), at(0, in: 9)])
    engine.selectAll()
    show(columns: 4, without: 150..<160, in: engine)
    XCTAssertEqual([engine.selectionCount, changes], [11_990, 6])
    XCTAssertEqual(engine.selectedRanges(inSection: 1), [0..<90])
  }

  func testTheFocusMovesByPages() {
    let engine = makeLibrary()
    engine.focus(at: at(1))
    engine.moveFocus(.nextPage)
    XCTAssertEqual(engine.focusedPosition, at(17))
    engine.moveFocus(.previousPage)
    engine.moveFocus(.previousPage)
    XCTAssertEqual(engine.focusedPosition, at(1))
  }
}
