// The example of the manual's page on writing a host. A test holds the two to the same text.
import Cellwheel

/// Stands for your toolkit's view.
@MainActor class Widget {
  var frame = LayoutRect.zero
  var isHidden = true
  var children: [Widget] = []

  init() {}
}

/// Stands for your toolkit's scroll view, which reports every change of its offset.
@MainActor class ScrollView: Widget {
  var offset = 0.0 { didSet { didScroll() } }
  var range = 0.0...0.0

  func didScroll() {}
}

@MainActor final class ListView: ScrollView, @MainActor CollectionHost {
  let engine = CollectionEngine(size: .zero)
  private lazy var bridge = ScrollViewBridge(engine)
  private var shift = 0.0
  private var isWriting = false

  override init() {
    super.init()
    engine.host = self
  }

  // What the toolkit tells the engine.

  func didResize(to size: LayoutSize, safeArea: LayoutInsets) {
    engine.performUpdates { (engine.size, engine.contentInsets) = (size, safeArea) }
  }

  override func didScroll() {
    if !isWriting { bridge.scrollViewDidScroll(to: offset) }
  }

  func target(ofFlingTo proposed: Double) -> Double { bridge.restingOffset(near: proposed) }

  func didStopScrolling() {
    bridge.scrollViewDidRest()
    followBridge()
  }

  // What the engine tells the toolkit.

  func adopt(_ cell: ReusableCell) {
    if let widget = cell.view as? Widget { children.append(widget) }
  }

  func discard(_ view: any CellView) { children.removeAll { $0 === view } }
  func attach(_ cell: ReusableCell) { (cell.view as? Widget)?.isHidden = false }
  func detach(_ cell: ReusableCell) { (cell.view as? Widget)?.isHidden = true }

  func place(_ cell: ReusableCell) {
    var frame = cell.frame
    frame.y += shift
    (cell.view as? Widget)?.frame = frame
  }

  func setContentSize(_ size: LayoutSize) { followBridge() }

  func setViewport(_ rect: LayoutRect, correction: Double) {
    bridge.engineDidCorrect(by: correction)
    followBridge()
  }

  private func followBridge() {
    isWriting = true
    range = bridge.range
    // Setting the offset would end a fling, even with the same value.
    if offset != bridge.offset { offset = bridge.offset }
    isWriting = false
    guard shift != bridge.shift else { return }
    shift = bridge.shift
    engine.forEachCellInReadingOrder { place($0) }
  }
}

@MainActor final class MessageView: Widget, @MainActor ReusableView, @MainActor HasModel {
  var model = 0

  func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
    LayoutSize(width: proposal.width, height: Double(30 + abs(model) % 4 * 20))
  }
}
