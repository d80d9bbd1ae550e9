/// Something that the engine can do without. The core tells it what happens, and names none.
///
/// A feature changes the engine only through its ``FeatureContext``. It hears of every update, and
/// of the rest only while it is active.
protocol EngineFeature: UpdateFollower {
  /// It is read again after each command and each step of the clock.
  var isActive: Bool { get }

  /// Every follower has the new indexes, so the app's code may run again.
  func didUpdate()
  /// The engine is being released. The context must not be used any more.
  func engineWillEnd()
}

/// A feature that tells the app about the screen.
protocol ReportingFeature: EngineFeature {
  /// A call has been laid out, and the items' own events have been sent.
  func report(to delegate: (any CollectionDelegate)?)
}

/// A feature that follows a finger or a pointer.
protocol Gesture: EngineFeature {
  /// Whether it moves by itself, so that the host must call `advance(by:)`.
  var needsFrames: Bool { get }

  /// The pointer has moved. The gesture says whether it takes a place or a distance.
  func step(_ point: LayoutPoint?)
  /// Time has passed.
  ///
  /// - Parameter mayScroll: False during a fling or a snap, so that the two do not pull both ways.
  func advance(by seconds: Double, mayScroll: Bool)
  /// An update is about to be applied. The screen is still as it was.
  func willUpdate(by map: PositionMap)
  /// Items may lie elsewhere, for another reason than an update or a scroll along the axis.
  func contentDidChange()
  /// A layout is over. If the gesture invalidates anything now, another follows.
  func didLayOut()
  /// The call is laid out, and the app is about to be told.
  func willReport()
  /// The reader is doing something else. Returns whether the gesture has used that up.
  func yield(to interruption: Interruption) -> Bool
}

/// What the reader may do while a gesture shows.
enum Interruption: Equatable {
  /// Another gesture begins.
  case gesture
  case scroll
  /// A press on an element, or on nothing. One that is used up presses nothing.
  case press(ElementID?)
  /// The end of a mouse button's press. One that is used up moves no focus.
  case click
}

extension EngineFeature {
  func didUpdate() {}
  func engineWillEnd() {}
}

extension Gesture {
  func willUpdate(by map: PositionMap) {}
  func contentDidChange() {}
  func didLayOut() {}
  func willReport() {}
}
