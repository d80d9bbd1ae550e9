import Cellwheel
import Foundation
import XCTest

final class ValueTests: XCTestCase {
  private struct Saved: Codable, Equatable {
    var frame = rect(1, 2, 3, 4)
    var point = LayoutPoint(x: 5, y: 6)
    var size = LayoutSize(width: 7, height: 8)
    var insets = LayoutInsets(top: 1, leading: 2, bottom: 3, trailing: 4)
    var position = at(2, in: 1)
    var axis = ScrollAxis.horizontal
  }

  /// Apps store this, so the keys must never change.
  func testGeometryKeepsItsStoredForm() throws {
    let text = """
      {"axis":"horizontal","frame":{"height":4,"width":3,"x":1,"y":2},\
      "insets":{"bottom":3,"leading":2,"top":1,"trailing":4},"point":{"x":5,"y":6},\
      "position":{"item":2,"section":1},"size":{"height":8,"width":7}}
      """
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    XCTAssertEqual(String(decoding: try encoder.encode(Saved()), as: UTF8.self), text)
    XCTAssertEqual(try JSONDecoder().decode(Saved.self, from: Data(text.utf8)), Saved())
  }

  func testOptionsPrintTheirNames() {
    let options: [Any] = [
      Anchoring.conversation, ScrollAlignment.nearest, Snapping.page, FocusDirection.nextPage,
      FrameRounding.edges, FlowAlignment.justified, CellRole.separator, KeptPlace.offset,
      CellState([.selected, .focused]), SectionEnds.last,
    ]
    XCTAssertEqual(
      options.map { "\($0)" }.joined(separator: " "),
      "conversation nearest page nextPage edges justified separator offset [selected, focused] [last]"
    )
  }

  func testAMoveCanBeMadeForAComparison() {
    XCTAssertEqual(
      ContentChanges(from: [1, 2, 3], to: [2, 3, 1]).moved, [ContentChanges.Move(from: 0, to: 2)])
  }
}
