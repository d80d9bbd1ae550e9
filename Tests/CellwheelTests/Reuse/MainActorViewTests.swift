import Cellwheel
import XCTest

@MainActor private final class Label: @MainActor ReusableView, @MainActor HasModel {
  var model = 0
  var hooks: Set<String> = []

  func prepareForReuse() { hooks.insert("reuse") }
  func didBind(_ token: BindingToken) { hooks.insert("bind") }
  func didResize(to size: LayoutSize) { hooks.insert("resize") }
  func didChangeState(to state: CellState) { hooks.insert("state") }
  func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
    hooks.insert("measure")
    return proposal
  }
}

final class MainActorViewTests: XCTestCase {
  func testEveryHookReachesAMainActorView() async {
    await MainActor.run {
      let engine = CollectionEngine(size: size(320, 500))
      engine.set(sections: [
        CollectionSection(
          id: 0, items: 0..<100, itemID: \.self, cell: CollectionViewCell<Label, Int>.self,
          layout: .list(estimatedExtent: 50))
      ])
      let label = engine.cell(at: at(0))?.view as? Label
      engine.select(at: at(0))
      engine.scroll(to: 1000)
      XCTAssertEqual(label?.hooks, ["reuse", "bind", "resize", "state", "measure"])
    }
  }
}
