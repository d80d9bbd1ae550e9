import CellwheelAllocations
import Dispatch

extension Heap {
  static var isCounted: Bool { problem == nil }
}

/// What one run of a workload cost.
struct Measurement {
  let workload: Workload
  let frames: Int
  let viewsCreated: Int
  /// The share of dequeues that an idle view served, or nil if there were none.
  let reuseRate: Double?
  let warmUpAllocations: Int
  let allocationsPerFrame: Double
  let medianNanoseconds: Double
  let slowNanoseconds: Double
  let firstFrameNanoseconds: Double
  let bytesHeld: Int
  /// How much more is held after the measured frames than after the warm-up.
  let bytesGrown: Int
  /// The views that were made after the warm-up, because more were on screen than ever before.
  private let lateViews: Int
  /// The lines of a table of who allocated, if the run went over its budget of allocations.
  private(set) var culprits: [String] = []

  init(of workload: Workload, items: Int, frames asked: Int) {
    let frames = max(1, asked / workload.slowness)
    var times = [Int64](repeating: 0, count: frames)
    let start = workload.prepare(items)

    let (bytesBefore, allocationsBefore) = (Heap.bytes, Heap.allocations)
    let began = Self.now
    let scene = start()
    firstFrameNanoseconds = Double(Self.now - began)
    for _ in 0..<max(2, 5_000 / workload.slowness) { scene.step() }
    warmUpAllocations = Heap.allocations - allocationsBefore
    let warmViews = scene.views().created

    let (steadyBefore, warmBytes) = (Heap.allocations, Heap.bytes - bytesBefore)
    Self.time(scene.step, into: &times)
    allocationsPerFrame = Double(Heap.allocations - steadyBefore) / Double(frames)
    bytesHeld = withExtendedLifetime((start, scene)) { Heap.bytes - bytesBefore }
    bytesGrown = bytesHeld - warmBytes

    let (created, reused) = scene.views()
    times.sort()
    self.workload = workload
    self.frames = frames
    viewsCreated = created
    lateViews = created - warmViews
    reuseRate = created + reused > 0 ? Double(reused) / Double(created + reused) : nil
    let clock = Self.clockCost()
    medianNanoseconds = Double(max(0, times[frames / 2] - clock))
    slowNanoseconds = Double(max(0, times[frames * 99 / 100] - clock))
    guard allocatesTooMuch else { return }
    let again = min(frames, 1_000)
    let report = try? countAllocations(recordingSites: true) { for _ in 0..<again { scene.step() } }
    culprits =
      report.map { "In \(again) more frames: \($0)".split(separator: "\n") }?
      .map(String.init) ?? []
  }

  private var allocatesTooMuch: Bool {
    guard Heap.isCounted, let budget = workload.budget else { return false }
    // The budget is for a warm pool. A new view is a few objects, and may grow a few buffers.
    return allocationsPerFrame > budget.allocationsPerFrame + Double(8 * lateViews) / Double(frames)
  }

  private static var now: Int64 { Int64(DispatchTime.now().uptimeNanoseconds) }

  /// The ways in which the run went over its budget.
  var excesses: [String] {
    guard let budget = workload.budget else { return [] }
    var found: [String] = []
    if allocatesTooMuch {
      found.append(
        "\(workload.name): \(allocationsPerFrame) allocations a frame, over \(budget.allocationsPerFrame)"
      )
    }
    if Heap.isCounted, let limit = budget.bytesGrown, bytesGrown > limit {
      found.append("\(workload.name): the heap grew by \(bytesGrown) bytes, over \(limit)")
    }
    if viewsCreated > budget.views {
      found.append("\(workload.name): \(viewsCreated) views, over \(budget.views)")
    }
    return found
  }

  @inline(never)
  private static func time(_ step: () -> Void, into times: inout [Int64]) {
    for index in times.indices {
      let began = Self.now
      step()
      times[index] = Self.now - began
    }
  }

  /// Returns the median time of a frame that does nothing.
  private static func clockCost() -> Int64 {
    var times = [Int64](repeating: 0, count: 10_001)
    time({}, into: &times)
    return times.sorted()[times.count / 2]
  }
}
