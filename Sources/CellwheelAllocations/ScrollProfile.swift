import Cellwheel

/// What it costs to scroll a screen once its pool is warm. Printing it gives a short report.
public struct ScrollProfile: Hashable, Sendable, CustomStringConvertible {
  /// The number of frames that were measured.
  public let frames: Int
  /// The allocations of the engine, your views and your callbacks, for each frame.
  public let allocationsPerFrame: Double
  /// The views that the pool had to make after the warm-up.
  public let viewsCreated: Int
  /// Who allocated, the most frequent first.
  public let sites: [AllocationSite]
  /// Whether a zero speaks for all of the content. It is false if that is so long that it was only sampled.
  public let isComplete: Bool
  /// Whether this is a release build. In a debug build the engine itself allocates.
  public let isOptimized: Bool

  /// Warms an engine up, and measures it while it scrolls to and fro.
  ///
  /// Both runs go on for half of their frames and then come back, and turn at the content's ends. If those frames
  /// allocate nothing, it goes on to show every section and carousel, a screen at a time, and reports what
  /// such a screen allocates.
  ///
  /// - Parameters:
  ///   - engine: An engine that shows your screen.
  ///   - frames: The frames to measure, from 1 to ten million.
  ///   - step: The distance of each frame.
  ///   - warmUp: The frames before those, up to ten million.
  /// - Throws: A ``MeasuringError`` if nothing can be counted, or nothing scrolls.
  public init(_ engine: CollectionEngine, frames: Int = 1_000, step: Double = 40, warmUp: Int = 200)
    throws
  {
    let range = engine.contentOffsetRange
    let hasCarousel = (0..<engine.numberOfSections).contains {
      engine.carouselOffset(inSection: $0) != nil
    }
    try self.init(
      engine, scrolls: range.upperBound > range.lowerBound || hasCarousel, frames: frames,
      step: step,
      warmUp: warmUp
    ) {
      engine.scrollToAndFro(frames: $0, step: step)
    } tour: { count in
      // Loading a page is an update, and no cost of scrolling.
      let paginators = exchange(&engine.paginators, with: [])
      defer { engine.paginators = paginators }
      try count { ContentTour(of: engine) }
    }
  }

  /// Profiles a table, which it scrolls along both axes at once.
  public init(_ table: TableEngine, frames: Int = 1_000, step: Double = 40, warmUp: Int = 200)
    throws
  {
    let scrolls =
      table.contentSize.width > table.size.width || table.contentSize.height > table.size.height
    try self.init(table, scrolls: scrolls, frames: frames, step: step, warmUp: warmUp) {
      table.scrollToAndFro(frames: $0, step: step)
    } tour: { count in
      try count { ContentTour(of: table) }
    }
  }

  private init(
    _ engine: some HostedEngine, scrolls: Bool, frames: Int, step: Double, warmUp: Int,
    scroll: (_ frames: Int) -> Void,
    tour: (_ count: (() -> ContentTour) throws -> Void) throws -> Void
  ) throws {
    let most = 10_000_000
    guard (1...most).contains(frames), (0...most).contains(warmUp), step.isFinite, step != 0 else {
      throw MeasuringError(
        description:
          "A profile needs 1 to \(most) frames, at most as many to warm up, and a finite "
          + "step other than zero. It was given \(frames), \(warmUp) and \(step).")
    }
    guard scrolls,
      !engine.visibleRect.isEmpty
    else {
      throw MeasuringError(
        description: "Nothing scrolls. Give the engine a size, and content that is longer than it.")
    }
    _ = try countAllocations { scroll(warmUp) }
    let views = engine.pool.statistics.created
    var report = try countAllocations(recordingSites: true) { scroll(frames) }
    viewsCreated = engine.pool.statistics.created - views
    var whole: ContentTour?
    if report.count == 0 {
      try tour { run in
        // The first time makes the views that the other sections need.
        _ = run()
        report = try countAllocations(recordingSites: true) { whole = run() }
      }
    }
    self.frames = report.count == 0 ? frames : whole?.screens ?? frames
    allocationsPerFrame = Double(report.count) / Double(self.frames)
    isComplete = whole?.hasSkipped == false
    sites = report.sites
    #if DEBUG
      isOptimized = false
    #else
      isOptimized = true
    #endif
  }

  /// The figures, and a line for each of the ten functions that allocated most often.
  public var description: String {
    // Rounded up, so that only none at all reads as zero.
    let each = (allocationsPerFrame * 100 - 1e-9).rounded(.up).magnitude / 100
    let summary = "\(each) allocations a frame and \(viewsCreated) new views, in \(frames) frames"
    let warning = "This is a debug build, in which the engine allocates too. Use -c release."
    let sampled =
      "The content is too long to show whole. Some items between the screens that were tried are left out."
    let notes =
      (isOptimized ? [] : [warning]) + (isComplete || allocationsPerFrame > 0 ? [] : [sampled])
    return ([summary] + notes + sites.table).joined(separator: "\n")
  }
}

extension CollectionEngine {
  fileprivate func scrollToAndFro(frames: Int, step: Double) {
    var distance = step
    for frame in 0..<frames {
      if frame == (frames + 1) / 2 { distance = -distance }
      if isAtEnd { distance = -abs(step) }
      if isAtStart { distance = abs(step) }
      scroll(by: distance)
    }
  }
}

extension TableEngine {
  fileprivate func scrollToAndFro(frames: Int, step: Double) {
    var distance = LayoutPoint(x: step, y: step)
    for frame in 0..<frames {
      if frame == (frames + 1) / 2 { distance = LayoutPoint(x: -distance.x, y: -distance.y) }
      let before = contentOffset
      scroll(by: distance)
      if contentOffset.x == before.x { distance.x = -distance.x }
      if contentOffset.y == before.y { distance.y = -distance.y }
    }
  }
}
