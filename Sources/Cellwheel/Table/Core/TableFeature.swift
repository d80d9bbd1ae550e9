/// Something that a table can do without. The core tells it what happens, and names none.
protocol TableFeature: AnyObject {
  /// Whether it takes part in frames. It is read again after each call that is not a scroll.
  var isActive: Bool { get }
  /// Whether it moves by itself, so that the host must call `advance(by:)`.
  var needsFrames: Bool { get }

  /// The app has called for an edit. Its data has changed, and the screen has not yet.
  func didRequest(_ edit: TableEdit)
  /// The screen is about to follow an edit.
  func willApply(_ edit: TableEdit)
  func didApply(_ edit: TableEdit)
  /// The reader wants to leave the focused cell. Returns whether they may.
  func allowsLeavingFocus() -> Bool
  /// Returns whether it has used a key that would otherwise move the focus.
  func take(_ direction: TableDirection, effect: SelectionEffect) -> Bool
  /// Time has passed while it is active.
  func advance(by seconds: Double)
  /// A call has been laid out while it is active, and the app's data agrees with the screen.
  func report()
}

extension TableFeature {
  var isActive: Bool { false }
  var needsFrames: Bool { false }

  func didRequest(_ edit: TableEdit) {}
  func willApply(_ edit: TableEdit) {}
  func didApply(_ edit: TableEdit) {}
  func allowsLeavingFocus() -> Bool { true }
  func take(_ direction: TableDirection, effect: SelectionEffect) -> Bool { false }
  func advance(by seconds: Double) {}
  func report() {}
}

/// The features that a table has, and those of them that are active.
final class TableFeatureList {
  /// They hear of things in this order.
  var all: [any TableFeature] = []
  let active: RingBuffer<any TableFeature> = RingBuffer()

  var needFrames: Bool { (0..<active.count).contains { active[$0].needsFrames } }

  func refresh() {
    active.removeAll()
    for feature in all where feature.isActive { active.append(feature) }
  }
}
