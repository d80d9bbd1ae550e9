import CellwheelAllocations
import Foundation

@main
enum Benchmark {
  static func main() {
    let options: Options
    do {
      options = try Options(parsing: Array(CommandLine.arguments.dropFirst()))
    } catch {
      fail("\(error)", status: 2)
    }
    if options.showsHelp { return print(Options.help) }
    let workloads = Workload.all.filter { options.selects($0.name) }
    if workloads.isEmpty {
      fail(
        "No workload's name contains \((options.filter ?? "").debugDescription). Try --list.",
        status: 2)
    }
    if options.lists { return print(Report.list(workloads)) }

    #if DEBUG
      note("This is a debug build, which allocates and is slow. Run it with -c release.\n")
    #endif
    let results = run(workloads, options: options)
    do {
      print(
        options.printsJSON
          ? try JSONReport(results, options).text : Report.table(results, options))
    } catch {
      fail("The results cannot be written as JSON: \(error)", status: 1)
    }
    if options.checks { return check(results) }
    for result in results where !result.culprits.isEmpty {
      note((result.excesses + result.culprits).joined(separator: "\n  ") + "\n")
    }
  }

  private static func run(_ workloads: [Workload], options: Options) -> [Measurement] {
    let isTerminal = isatty(STDERR_FILENO) == 1
    defer { if isTerminal { note("\r\u{1B}[K") } }
    return workloads.enumerated().map { index, workload in
      let progress = "[\(index + 1)/\(workloads.count)] \(workload.name)"
      note(isTerminal ? "\r\u{1B}[K\(progress)" : progress + "\n")
      return Measurement(of: workload, items: options.items, frames: options.frames)
    }
  }

  private static func check(_ results: [Measurement]) {
    let excesses = results.flatMap { $0.excesses + $0.culprits }
    if !excesses.isEmpty {
      fail((["Over budget:"] + excesses).joined(separator: "\n  "), status: 1)
    }
    note(
      Heap.isCounted
        ? "Every workload is within its budget.\n"
        : "Views are within budget. Allocations are not counted. \(Heap.problem?.description ?? "")\n"
    )
  }

  private static func note(_ text: String) {
    // Otherwise, through a pipe, this would land in the middle of the table.
    fflush(nil)
    FileHandle.standardError.write(Data(text.utf8))
  }

  private static func fail(_ message: String, status: Int32) -> Never {
    note("cellwheel-bench: \(message)\n")
    exit(status)
  }
}
