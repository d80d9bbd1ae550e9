import Cellwheel
import CellwheelTesting
import Foundation
import XCTest

final class SVGSnapshotterTests: XCTestCase {
  private func colours(in svg: String) -> [Substring] {
    svg.matches(of: #/hsl\([^)]*\)/#).map(\.output)
  }

  func testAViewKeepsItsColourWhenItIsReused() {
    let (engine, snapshotter) = (makeEngine(), SVGSnapshotter())
    let before = colours(in: snapshotter.svg(of: engine))
    engine.scroll(by: 50)
    XCTAssertEqual(Set(before).count, 10)
    XCTAssertEqual(colours(in: snapshotter.svg(of: engine)), before.dropFirst() + [before[0]])
  }

  func testAModelStaysText() {
    let svg = SVGSnapshotter().svg(of: makeEngine(["</text><script>&\u{0}\u{FFFF}"]))
    XCTAssertTrue(svg.contains(#">&#60;/text&#62;&#60;script&#62;&#38;\0\u{FFFF}</text>"#))
  }

  /// Set CELLWHEEL_REDRAW to write the picture anew.
  func testTheREADMEsPictureIsWhatTheLibraryDraws() throws {
    let names = (0..<100).map { "Item \($0)" }
    let (list, mixed) = (makeEngine([]), makeEngine([]))
    for engine in [list, mixed] { engine.size = LayoutSize(width: 220, height: 320) }
    list.set(sections: [labels(names, layout: .list(extent: 48))])
    mixed.set(sections: [
      labels(names, layout: .carousel(itemSize: LayoutSize(width: 84, height: 56), spacing: 4))
        .header(view: Label.self, model: "A carousel", extent: 34),
      labels(names, id: 1, layout: .waterfall(columns: 3, spacing: 4) { Double(40 + $0 * 29 % 50) })
        .header(view: Label.self, model: "A waterfall", extent: 34, pinned: true),
    ])
    let snapshotter = SVGSnapshotter()
    var panels = [("A list", snapshotter.svg(of: list))]
    ScrollSimulator(list).drag(by: 150)
    panels += [
      ("Scrolled: the same views", snapshotter.svg(of: list)),
      ("Other layouts", SVGSnapshotter().svg(of: mixed)),
    ]

    let body = panels.enumerated().map { index, panel in
      "<g transform=\"translate(\(12 + 240 * index) 30)\"><text y=\"-10\">\(panel.0)</text>\n\(panel.1)</g>\n"
    }
    let picture = """
      <svg xmlns="http://www.w3.org/2000/svg" width="724" height="362" font-family="sans-serif" font-size="14">
      <rect width="724" height="362" fill="#fff"/>
      \(body.joined())</svg>

      """
    let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
      .appendingPathComponent("../../Sources/Cellwheel/Cellwheel.docc/reuse.svg").standardized
    if ProcessInfo.processInfo.environment["CELLWHEEL_REDRAW"] != nil {
      try picture.write(to: file, atomically: true, encoding: .utf8)
    }
    XCTAssertEqual(try String(contentsOf: file, encoding: .utf8), picture)
  }
}
