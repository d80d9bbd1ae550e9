/// Holds diagnostics until it is safe to call the user's handler.
final class DiagnosticLog {
  let pending: RingBuffer<CollectionDiagnostic> = RingBuffer()
  /// The reports of the current call into the engine.
  private(set) var reported: Int = 0
  private var fallback: StandardErrorReporter = StandardErrorReporter()

  @inline(never)
  func report(
    _ kind: CollectionDiagnostic.Kind, _ message: @autoclosure () -> String,
    section: Int? = nil, item: Int? = nil
  ) {
    guard reported <= Limits.diagnostics else { return }
    reported += 1
    let diagnostic =
      reported > Limits.diagnostics
      ? CollectionDiagnostic(
        kind: .limitExceeded,
        message: "This call has more than \(Limits.diagnostics) problems. The rest are not listed.",
        section: nil, item: nil)
      : CollectionDiagnostic(
        kind: kind, message: message().escapingControls, section: section, item: item)
    pending.append(diagnostic)
  }

  /// Returns `length` if it can be laid out, and otherwise reports it and returns a stand-in.
  @inline(__always)
  func checked(
    _ length: Double, _ name: @autoclosure () -> String, section: Int? = nil, item: Int? = nil
  ) -> Double {
    if length >= 0, length <= Limits.length { return length }
    if length > 0, length.isFinite {
      report(
        .limitExceeded, "The \(name()) is \(length). It is cut to \(Limits.length).",
        section: section, item: item)
      return Limits.length
    }
    report(
      .invalidSize, "The \(name()) is \(length). It counts as zero.", section: section, item: item)
    return 0
  }

  /// Gives the next call into the engine its own allowance of diagnostics.
  func renewAllowance() {
    reported = 0
  }

  /// Sends the oldest pending diagnostic. Without a handler, it goes to standard error.
  @inline(never)
  func sendFirst(to handler: ((CollectionDiagnostic) -> Void)?) {
    let diagnostic = pending.removeFirst()
    if let handler { return handler(diagnostic) }
    fallback.report(diagnostic)
  }
}

extension String {
  /// The text with its control codes spelled out, so that printing it cannot drive a terminal.
  var escapingControls: String {
    unicodeScalars.reduce(into: "") { text, scalar in
      if scalar.properties.generalCategory == .control {
        text += scalar.escaped(asASCII: true)
      } else {
        text.unicodeScalars.append(scalar)
      }
    }
  }
}
