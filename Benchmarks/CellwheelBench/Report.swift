import CellwheelAllocations
import Foundation

/// The benchmark's output.
enum Report {
  static func list(_ workloads: [Workload]) -> String {
    aligned(workloads.map { [$0.name, $0.summary] }, leftColumns: 2)
  }

  static func table(_ results: [Measurement], _ options: Options) -> String {
    let headings = [
      ["", "allocations", "allocations", "views", "reuse", "frame", "frame", "first", "bytes"],
      [
        "workload", "per frame", "in warm-up", "created", "rate", "median", "99th", "frame", "held",
      ],
    ]
    let rows = Workload.groups.flatMap { title, workloads in
      let rows = results.filter { result in workloads.contains { $0.name == result.workload.name } }
        .map(row)
      return rows.isEmpty ? [] : [[], [title]] + rows
    }
    let title = "\(options.items) items in a 390x844 viewport, up to \(options.frames) frames each"
    let comparisons = ratios(results).map {
      String(format: "%@ takes %.1f times as long as %@.", $0.0, $0.2, $0.1)
    }
    return [
      title, aligned(headings + rows, leftColumns: 1), comparisons.joined(separator: "\n"),
      summary(results),
    ]
    .filter { !$0.isEmpty }.joined(separator: "\n\n")
  }

  /// Returns the few figures that say most, of those that were measured.
  private static func summary(_ results: [Measurement]) -> String {
    let subjects = [
      ("steady", "Scrolling a list"), ("self-sizing", "Scrolling rows that size themselves"),
      ("table", "Scrolling a table"),
      ("change-diffable", "Changing one item of a list"),
    ]
    let rows = subjects.compactMap { name, subject in
      results.first { $0.workload.name == name }.map {
        [
          "  " + subject, time($0.medianNanoseconds),
          counted("\(perFrame($0.allocationsPerFrame)) allocations"), "\($0.viewsCreated) views",
        ]
      }
    }
    return rows.count < 2
      ? ""
      : "In short, for each frame or update, and the views made in all:\n"
        + aligned(rows, leftColumns: 1)
  }

  private static func row(_ result: Measurement) -> [String] {
    [
      "  " + result.workload.name, counted(perFrame(result.allocationsPerFrame)),
      counted("\(result.warmUpAllocations)"), "\(result.viewsCreated)",
      result.reuseRate.map { String(format: "%.2f%%", 100 * $0) } ?? "-",
      time(result.medianNanoseconds), time(result.slowNanoseconds),
      time(result.firstFrameNanoseconds), counted(size(result.bytesHeld)),
    ]
  }

  /// Returns the ratio of the medians for each pair of rivals that both ran.
  private static func ratios(_ results: [Measurement]) -> [(String, String, Double)] {
    results.compactMap { result in
      guard let rival = results.first(where: { $0.workload.name == result.workload.rival }),
        rival.medianNanoseconds > 0
      else { return nil }
      return (
        result.workload.name, rival.workload.name,
        result.medianNanoseconds / rival.medianNanoseconds
      )
    }
  }

  private static func counted(_ text: String) -> String { Heap.isCounted ? text : "not counted" }

  /// Shows "0" only for exactly none.
  private static func perFrame(_ count: Double) -> String {
    count == 0 ? "0" : count < 0.01 ? "<0.01" : String(format: "%.2f", count)
  }

  private static func time(_ nanoseconds: Double) -> String {
    if nanoseconds < 10_000 { return String(format: "%.0f ns", nanoseconds) }
    return nanoseconds < 1e6
      ? String(format: "%.0f us", nanoseconds / 1e3) : String(format: "%.1f ms", nanoseconds / 1e6)
  }

  private static func size(_ bytes: Int) -> String {
    bytes < 1 << 20
      ? String(format: "%.1f KiB", Double(bytes) / 1024)
      : String(format: "%.1f MiB", Double(bytes) / Double(1 << 20))
  }

  private static func aligned(_ rows: [[String]], leftColumns: Int) -> String {
    let widths = rows[0].indices.map { column in
      // A row of one cell is a heading, which may be wider than the first column.
      rows.filter { $0.count > 1 }.map { $0[column].count }.max() ?? 0
    }
    return rows.map { row in
      row.indices.map { column in
        let padding = String(repeating: " ", count: max(0, widths[column] - row[column].count))
        if column >= leftColumns { return padding + row[column] }
        return column == row.count - 1 ? row[column] : row[column] + padding
      }.joined(separator: "  ")
    }.joined(separator: "\n")
  }
}
