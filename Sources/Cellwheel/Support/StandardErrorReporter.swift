#if canImport(Darwin)
  private import Darwin
#elseif canImport(Glibc)
  private import Glibc
#elseif canImport(Musl)
  private import Musl
#endif

/// Writes the diagnostics that no handler hears, and cuts repeats short.
struct StandardErrorReporter {
  private static let linesForOneCause: Int = 3
  private static let causes: Int = 30

  /// How often each message has come. Messages that differ only in their numbers have one cause.
  private var counts: [String: Int] = [:]

  mutating func report(_ diagnostic: CollectionDiagnostic) {
    let cause = diagnostic.message.filter { !$0.isNumber }
    let count = counts[cause, default: 0] + 1
    guard counts.count < Self.causes, count <= Self.linesForOneCause else { return }
    counts[cause] = count
    let isLast = count == Self.linesForOneCause || counts.count == Self.causes
    let note = isLast ? " (More like this are left out. Set onDiagnostic to hear them all.)" : ""
    writeLine("Cellwheel: \(diagnostic)\(note)")
  }

  private func writeLine(_ line: String) {
    #if canImport(Darwin) || canImport(Glibc) || canImport(Musl)
      _ = write(STDERR_FILENO, line + "\n", line.utf8.count + 1)
    #else
      print(line)
    #endif
  }
}
