/// The features that are installed, and those of them that are active.
final class FeatureList {
  /// Whether any is active. If not, a frame does no work for features.
  private(set) var isAnyActive: Bool = false
  private(set) var all: [any EngineFeature] = []
  private var gestures: [any Gesture] = []
  private var reporters: [any ReportingFeature] = []
  private let activeGestures: RingBuffer<any Gesture> = RingBuffer()
  private let activeReporters: RingBuffer<any ReportingFeature> = RingBuffer()

  var hasGestures: Bool { !activeGestures.isEmpty }
  var needFrames: Bool { (0..<activeGestures.count).contains { activeGestures[$0].needsFrames } }

  /// Features hear of things in the order given.
  func install(gestures: [any Gesture], reporters: [any ReportingFeature]) {
    (self.gestures, self.reporters) = (gestures, reporters)
    all = gestures.map { $0 } + reporters.map { $0 }
  }

  /// Asks each feature whether it is active.
  func refresh() {
    activeGestures.removeAll()
    activeReporters.removeAll()
    for gesture in gestures where gesture.isActive { activeGestures.append(gesture) }
    for reporter in reporters where reporter.isActive { activeReporters.append(reporter) }
    isAnyActive = hasGestures || !activeReporters.isEmpty
  }

  func forEachGesture(_ body: (any Gesture) -> Void) {
    for index in 0..<activeGestures.count { body(activeGestures[index]) }
  }

  /// Returns whether any gesture has used the interruption up.
  @discardableResult
  func yield(to interruption: Interruption) -> Bool {
    var isUsed = false
    forEachGesture { if $0.yield(to: interruption) { isUsed = true } }
    return isUsed
  }

  @inline(__always)
  func report(to delegate: (any CollectionDelegate)?) {
    @inline(__always)
    func ask(_ reporter: consuming some ReportingFeature) {
      withBorrowed(reporter) { $0.report(to: delegate) }
    }
    for index in 0..<activeReporters.count { ask(activeReporters[index]) }
  }
}
