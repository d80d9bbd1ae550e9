import Cellwheel

/// One thing to measure.
struct Workload {
  struct Budget {
    var allocationsPerFrame: Double = 0
    var views: Int
    var bytesGrown: Int?
  }

  let name: String
  let summary: String
  /// Nil for a baseline, which is there only to compare with.
  var budget: Budget?
  /// What the number of frames is divided by, for a workload whose frame is a large job.
  var slowness: Int = 1
  /// The workload that this one's time is set against.
  var rival: String?
  /// Makes the data for a number of items, and returns the step that shows the first frame. The
  /// data is the app's, so its cost is left out.
  let prepare: (_ items: Int) -> () -> Scene

  /// The workloads by subject, in the order in which they are run and shown.
  static var groups: [(title: String, workloads: [Workload])] {
    [
      ("Scrolling", scrolling), ("Scrolling other layouts", layouts), ("Motion", motion),
      ("Updates", updates), ("Tables, in a viewport of 1200x800", tables),
    ]
  }

  static var all: [Workload] { groups.flatMap(\.workloads) }
}

/// A workload that is on screen.
struct Scene {
  /// Does one frame.
  let step: () -> Void
  var views: () -> (created: Int, reused: Int) = { (0, 0) }
}

extension Scene {
  init(_ pool: ReusePool, step: @escaping () -> Void) {
    self.init(step: step) { (pool.statistics.created, pool.statistics.reused) }
  }

  /// Scrolls by the same step each frame, and turns round at either end.
  static func steady(_ engine: CollectionEngine, keeping owner: AnyObject? = nil, step: Double = 40)
    -> Scene
  {
    let pacer = Pacer(step: step)
    return Scene(engine.pool) { [owner] in
      withExtendedLifetime(owner) {
        engine.scroll(by: pacer.step(at: engine.contentOffset, in: engine.contentOffsetRange))
      }
    }
  }
}

/// Gives the distance of each frame of a steady scroll.
final class Pacer {
  private var distance: Double

  init(step: Double = 40) {
    distance = step
  }

  func step(at offset: Double, in range: ClosedRange<Double>) -> Double {
    if offset >= range.upperBound { distance = -abs(distance) }
    if offset <= range.lowerBound { distance = abs(distance) }
    return distance
  }
}
