/// Decides whether a layout may run, and whether one that is running may go on.
///
/// A layout waits for the end of a block of updates, and for the edits of a data source that has got
/// ahead of the engine. One that is running stops for those edits too, since a view may make them,
/// and when it has done so much work that extreme content would hang the frame.
final class LayoutGate {
  struct Closed: Error {}

  /// What things cost, where reading one frame costs 1.
  static let measurement: Int = 20
  static let round: Int = 20

  /// How many `performUpdates` blocks have begun and not ended.
  private(set) var depth: Int = 0
  private var workLeft: Int = 0
  private let queued: QueuedUpdates
  private let log: DiagnosticLog

  init(queued: QueuedUpdates, log: DiagnosticLog) {
    self.queued = queued
    self.log = log
  }

  var isOpen: Bool { depth == 0 && canReadContent }

  /// Whether the app's content still has what the engine's stack says.
  var canReadContent: Bool { !queued.isSourceAhead }

  func beginBlock() {
    depth += 1
  }

  func endBlock() {
    depth -= 1
  }

  func beginLayout() {
    workLeft = Limits.layoutWork
  }

  /// Counts work that the running layout has done.
  func charge(_ work: Int) {
    workLeft &-= work
    if workLeft <= 0, workLeft &+ work > 0 { reportTooMuchWork() }
  }

  /// Counts work, and throws unless the running layout may go on.
  func pass(spending work: Int = 0) throws(Closed) {
    if work > 0 { charge(work) }
    guard workLeft > 0, canReadContent else { throw Closed() }
  }

  private func reportTooMuchWork() {
    log.report(
      .limitExceeded,
      "Too many items in view are hidden or tiny for one layout to get through. Some have no cell.")
  }
}
