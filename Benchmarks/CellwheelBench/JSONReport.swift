import CellwheelAllocations
import Foundation

/// The benchmark's results for a program to read.
struct JSONReport: Encodable {
  private struct Entry: Encodable {
    let name: String
    let frames: Int
    let viewsCreated: Int
    let reuseRate: Nullable<Double>
    let warmUpAllocations: Nullable<Int>
    let allocationsPerFrame: Nullable<Double>
    let medianNanoseconds: Double
    let p99Nanoseconds: Double
    let firstFrameNanoseconds: Double
    let bytesHeld: Nullable<Int>
    let bytesGrown: Nullable<Int>
    let isWithinBudget: Bool
  }

  /// A value that is written as null, not left out, when there is none.
  private struct Nullable<Value: Encodable>: Encodable {
    let value: Value?

    func encode(to encoder: any Encoder) throws {
      try value.encode(to: encoder)
    }
  }

  private let items: Int
  private let countsAllocations: Bool
  private let workloads: [Entry]

  init(_ results: [Measurement], _ options: Options) {
    func counted<Value>(_ value: Value) -> Nullable<Value> {
      Nullable(value: Heap.isCounted ? value : nil)
    }
    items = options.items
    countsAllocations = Heap.isCounted
    workloads = results.map {
      Entry(
        name: $0.workload.name, frames: $0.frames, viewsCreated: $0.viewsCreated,
        reuseRate: Nullable(value: $0.reuseRate), warmUpAllocations: counted($0.warmUpAllocations),
        allocationsPerFrame: counted($0.allocationsPerFrame),
        medianNanoseconds: $0.medianNanoseconds, p99Nanoseconds: $0.slowNanoseconds,
        firstFrameNanoseconds: $0.firstFrameNanoseconds, bytesHeld: counted($0.bytesHeld),
        bytesGrown: counted($0.bytesGrown), isWithinBudget: $0.excesses.isEmpty)
    }
  }

  var text: String {
    get throws {
      let encoder = JSONEncoder()
      encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
      return String(decoding: try encoder.encode(self), as: UTF8.self)
    }
  }
}
