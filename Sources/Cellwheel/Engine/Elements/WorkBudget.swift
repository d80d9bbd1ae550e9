/// The work that one layout may still do, so that extreme content cannot hang a frame.
final class WorkBudget {
  /// What things cost, where reading one frame costs 1.
  static let measurement: Int = 20
  static let round: Int = 20

  private var left: Int = 0
  private let log: DiagnosticLog

  init(log: DiagnosticLog) {
    self.log = log
  }

  func renew() {
    left = Limits.layoutWork
  }

  /// Takes from the budget, and returns whether any is left.
  @inline(__always)
  func spend(_ work: Int) -> Bool {
    left &-= work
    if left <= 0, left &+ work > 0 { report() }
    return left > 0
  }

  @inline(never)
  private func report() {
    log.report(
      .limitExceeded,
      "Too many items in view are hidden or tiny for one layout to get through. Some have no cell.")
  }
}
