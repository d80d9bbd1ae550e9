import Foundation

/// The command line.
struct Options {
  struct UsageError: Error, CustomStringConvertible {
    let description: String
  }

  var showsHelp: Bool = false
  var lists: Bool = false
  var printsJSON: Bool = false
  var checks: Bool = false
  var filter: String?
  var items: Int = 1_000_000
  var frames: Int = 100_000

  static let help: String = """
    Usage: cellwheel-bench [options]

    Scrolls a simulated 390x844 viewport and prints what it cost. Build it with -c release.

      --list         List the workloads.
      --filter TEXT  Run only the workloads whose name contains TEXT, or with =TEXT is TEXT.
      --items N      The number of items, from 1 to 20000000 (default 1000000).
      --frames N     The frames to measure, from 1 to 10000000 (default 100000).
                     Slow workloads run a fixed share of them.
      --json         Print JSON in place of the table.
      --check        Exit with 1 if a workload exceeds its budget of allocations or views.
      --help         Show this text.
    """

  init(parsing arguments: [String]) throws(UsageError) {
    // "--items=5" is read as "--items 5".
    var rest = ArraySlice(
      arguments.flatMap { argument in
        argument.hasPrefix("--")
          ? argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
            .map(String.init) : [argument]
      })
    while let flag = rest.popFirst() {
      switch flag {
      case "--help", "-h": showsHelp = true
      case "--list": lists = true
      case "--json": printsJSON = true
      case "--check": checks = true
      case "--filter": filter = try Self.value(of: flag, from: &rest)
      case "--items": items = try Self.number(of: flag, from: &rest, atMost: 20_000_000)
      case "--frames": frames = try Self.number(of: flag, from: &rest, atMost: 10_000_000)
      default: throw UsageError(description: "Unknown option \(flag.debugDescription). Try --help.")
      }
    }
  }

  func selects(_ name: String) -> Bool {
    guard let filter else { return true }
    return filter.hasPrefix("=") ? name == filter.dropFirst() : name.contains(filter)
  }

  private static func value(
    of flag: String, from rest: inout ArraySlice<String>
  ) throws(UsageError) -> String {
    guard let value = rest.popFirst(), !value.isEmpty, !value.hasPrefix("--") else {
      throw UsageError(description: "\(flag) needs a value. Try --help.")
    }
    return value
  }

  private static func number(
    of flag: String, from rest: inout ArraySlice<String>, atMost limit: Int
  ) throws(UsageError) -> Int {
    let text = try value(of: flag, from: &rest)
    guard let number = Int(text), (1...limit).contains(number) else {
      throw UsageError(
        description:
          "\(flag) takes a whole number from 1 to \(limit), not \(text.debugDescription).")
    }
    return number
  }
}
