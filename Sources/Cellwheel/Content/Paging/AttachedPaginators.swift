/// The paginators that one engine has. One that it lets go of ignores late answers.
final class AttachedPaginators {
  /// Asks the engine for a turn in which a paginator can call the app.
  var wake: ((Paginator) -> Void)?
  private(set) var all: [Paginator] = []
  private let log: DiagnosticLog

  init(log: DiagnosticLog) {
    self.log = log
  }

  func replace(with new: [Paginator]) {
    let (old, owner) = (exchange(&all, with: new), ObjectIdentifier(self))
    let staying = Set(new.map(ObjectIdentifier.init))
    for paginator in old
    where paginator.owner == owner && !staying.contains(ObjectIdentifier(paginator)) {
      paginator.detach()
    }
    for paginator in new where paginator.owner != owner {
      if !(paginator.threshold >= 0) {
        log.report(
          .invalidSize, "A paginator's threshold is \(paginator.threshold). It counts as zero.")
      }
      (paginator.owner, paginator.wake) = (owner, wake)
    }
  }
}
