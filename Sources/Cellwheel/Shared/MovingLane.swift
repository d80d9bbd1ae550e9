/// One direction in which content scrolls, as a ``ScrollMotion`` sees it.
protocol MovingLane<Goal> {
  /// A place to go to, whose offset may change on the way.
  associatedtype Goal

  var position: ScrollPosition { get }
  /// The length of the viewport, and of a page.
  var length: Double { get }
  var pageLength: Double { get }
  var snapping: Snapping? { get }

  func restingPlace(near offset: Double, by snapping: Snapping) -> Goal
  /// Returns the offset of a goal, held to the content.
  func offset(of goal: Goal) -> Double

  /// Each lays out, and leaves the motion running.
  func scroll(_ scroll: Scroll)
  func land(on goal: Goal)
}
