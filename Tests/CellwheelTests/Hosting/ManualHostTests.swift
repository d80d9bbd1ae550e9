import Cellwheel
import XCTest

final class ManualHostTests: XCTestCase {
  func testTheManualShowsTheHostThatIsTested() throws {
    let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
    let code = try String(
      contentsOf: folder.appendingPathComponent("ManualHost.swift"), encoding: .utf8)
    let page = try String(
      contentsOf: folder.appendingPathComponent(
        "../../../Sources/Cellwheel/Cellwheel.docc/WritingAHost.md"), encoding: .utf8)
    XCTAssert(page.contains(code.drop { $0 != "\n" }))
  }

  func testAFlingOverEstimatesAndUpdatesMovesEveryRowByTheScrollAlone() {
    MainActor.assumeIsolated {
      let list = ListView()
      @MainActor func show(_ messages: Range<Int>) {
        list.engine.set {
          CollectionSection(
            id: 0, items: messages, view: MessageView.self, layout: .list(estimatedExtent: 44))
        }
      }
      @MainActor func screen() -> [Int: Double] {
        let views = list.children.compactMap { $0 as? MessageView }.filter { !$0.isHidden }
        return Dictionary(uniqueKeysWithValues: views.map { ($0.model, $0.frame.y - list.offset) })
      }
      list.didResize(to: size(300, 500), safeArea: LayoutInsets(top: 40))
      show(0..<1_000)
      XCTAssertEqual([list.offset, screen()[0]], [-40, 40])
      list.engine.scroll(toItem: 500)

      // As a toolkit's does, the fling knows only its own course.
      var (course, compared) = (list.offset, 0)
      for frame in 1...60 {
        let (before, step) = (screen(), Double(61 - frame))
        course -= step
        list.offset = course
        if frame % 7 == 0 { show(-3 * frame..<1_000 - frame) }
        XCTAssertEqual(list.offset, course)
        for (message, y) in screen() {
          guard let old = before[message] else { continue }
          XCTAssertEqual(y, old + step, accuracy: 1e-6, "frame \(frame)")
          compared += 1
        }
      }
      XCTAssertGreaterThan(compared, 400)

      list.engine.snapping = .item
      list.offset = list.target(ofFlingTo: list.offset + 77)
      let atRest = screen()
      list.didStopScrolling()
      XCTAssertEqual(screen(), atRest)
      XCTAssert(
        atRest.values.contains(40) && list.offset == list.engine.contentOffset
          && list.offset != course)
    }
  }
}
