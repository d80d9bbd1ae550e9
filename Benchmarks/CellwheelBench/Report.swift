import Foundation

/// The benchmark's output.
enum Report {
  static func list(_ workloads: [Workload]) -> String {
    aligned(workloads.map { [$0.name, $0.summary] }, leftColumns: 2)
  }

  static func table(_ results: [Measurement], _ options: Options) -> String {
    let headings = [
      ["", "views", "reuse", "allocations", "allocations", "frame", "frame", "first", "bytes"],
      [
        "workload", "created", "rate", "in warm-up", "per frame", "median", "99th", "frame", "held",
      ],
    ]
    let rows = results.map { result in
      [
        result.workload.name, "\(result.viewsCreated)",
        result.reuseRate.map { String(format: "%.2f%%", 100 * $0) } ?? "-",
        counted("\(result.warmUpAllocations)"), counted(perFrame(result.allocationsPerFrame)),
        time(result.medianNanoseconds), time(result.slowNanoseconds),
        time(result.firstFrameNanoseconds), counted(size(result.bytesHeld)),
      ]
    }
    let title = "\(options.items) items in a 390x844 viewport, up to \(options.frames) frames each"
    let comparisons = ratios(results).map {
      String(format: "%@ takes %.1f times as long as %@.", $0.0, $0.2, $0.1)
    }
    return [title, aligned(headings + rows, leftColumns: 1), comparisons.joined(separator: "\n")]
      .filter { !$0.isEmpty }.joined(separator: "\n\n")
  }

  static func json(_ results: [Measurement], _ options: Options) -> String {
    func counted(_ value: some Numeric) -> String { Heap.isCounted ? "\(value)" : "null" }
    let objects = results.map { result in
      let fields = [
        "\"name\": \"\(result.workload.name)\"", "\"frames\": \(result.frames)",
        "\"viewsCreated\": \(result.viewsCreated)",
        "\"reuseRate\": \(result.reuseRate.map { "\($0)" } ?? "null")",
        "\"warmUpAllocations\": \(counted(result.warmUpAllocations))",
        "\"allocationsPerFrame\": \(counted(result.allocationsPerFrame))",
        "\"medianNanoseconds\": \(result.medianNanoseconds)",
        "\"p99Nanoseconds\": \(result.slowNanoseconds)",
        "\"firstFrameNanoseconds\": \(result.firstFrameNanoseconds)",
        "\"bytesHeld\": \(counted(result.bytesHeld))",
        "\"bytesGrown\": \(counted(result.bytesGrown))",
        "\"isWithinBudget\": \(result.excesses.isEmpty)",
      ]
      return "    {\(fields.joined(separator: ", "))}"
    }
    return """
      {
        "items": \(options.items),
        "countsAllocations": \(Heap.isCounted),
        "workloads": [
      \(objects.joined(separator: ",\n"))
        ]
      }
      """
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
    let widths = rows[0].indices.map { column in rows.map { $0[column].count }.max() ?? 0 }
    return rows.map { row in
      row.indices.map { column in
        let padding = String(repeating: " ", count: widths[column] - row[column].count)
        if column >= leftColumns { return padding + row[column] }
        return column == row.count - 1 ? row[column] : row[column] + padding
      }.joined(separator: "  ")
    }.joined(separator: "\n")
  }
}
