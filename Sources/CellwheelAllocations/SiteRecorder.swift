import CellwheelCAllocations

/// Hears each allocation of its thread, and keeps one backtrace for each chain of calls.
///
/// Counting is paused whenever it runs.
final class SiteRecorder {
  private struct Tally {
    let stack: [UInt]
    var count: Int = 0
    var bytes: Int = 0
  }

  /// How many chains of calls are told apart.
  static let siteLimit: Int = 1_000

  private let counter: UnsafeMutablePointer<cellwheel_counter>
  /// The recorder of the block around this one.
  private let outer: SiteRecorder?
  private var tallies: [UInt64: Tally] = [:]

  init(listeningTo counter: UnsafeMutablePointer<cellwheel_counter>) {
    self.counter = counter
    self.outer = counter.pointee.context.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    // The runtime may allocate while it holds a lock that a first use of these types would need.
    [UInt.zero].withUnsafeBufferPointer { tally(0, calls: $0, bytes: 0) }
    tallies.removeAll()
    counter.pointee.context = Unmanaged.passUnretained(self).toOpaque()
    counter.pointee.observer = { context, stack, calls, count, bytes in
      var next: SiteRecorder? = Unmanaged.fromOpaque(context).takeUnretainedValue()
      while let recorder = next {
        recorder.tally(
          stack, calls: UnsafeBufferPointer(start: calls, count: Int(count)), bytes: Int(bytes))
        next = recorder.outer
      }
    }
  }

  func stop() {
    counter.pointee.context = outer.map { Unmanaged.passUnretained($0).toOpaque() }
    if outer == nil { counter.pointee.observer = nil }
  }

  /// Names the functions, and joins the chains that have the same ones.
  func sites() -> [AllocationSite] {
    var sites: [[String]: AllocationSite] = [:]
    var namer = CallNamer()
    for tally in tallies.values.sorted(by: { $0.count > $1.count }) {
      let site = AllocationSite(calls: namer.calls(at: tally.stack))
      sites[site.functions + [site.place], default: site].add(tally.count, bytes: tally.bytes)
    }
    return sites.values.sorted(by: AllocationSite.isMoreFrequent)
  }

  private func tally(_ stack: UInt64, calls: UnsafeBufferPointer<UInt>, bytes: Int) {
    let key = tallies[stack] != nil || tallies.count < Self.siteLimit ? stack : 1
    var tally = tallies[key] ?? Tally(stack: key == stack ? Array(calls) : [])
    (tally.count, tally.bytes) = (tally.count + 1, tally.bytes + bytes)
    tallies[key] = tally
  }
}
