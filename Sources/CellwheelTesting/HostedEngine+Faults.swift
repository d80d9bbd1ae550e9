import Cellwheel

extension HostedEngine {
  /// Checks what holds for any engine: its cells against each other, its pool and a recording host.
  func faults(sharedBy cells: [ReusableCell]) -> [Fault] {
    var faults: [Fault] = []
    let viewCount = Set(cells.map { ObjectIdentifier($0.view) }).count
    if viewCount < cells.count {
      faults.append(Fault(.sharedCell, "\(cells.count) live cells share \(viewCount) views."))
    }
    let lent = pool.statistics.inUse
    if pool.isShared ? lent < cells.count : lent != cells.count {
      faults.append(
        Fault(.unbalancedPool, "The pool has lent \(lent) cells; the engine has \(cells.count)."))
    }
    let recording = host as? RecordingHost ?? (host as? ScrollViewHost)?.recording
    return faults + (recording.map { hostFaults($0, cells: cells) } ?? [])
  }

  private func hostFaults(_ host: RecordingHost, cells: [ReusableCell]) -> [Fault] {
    var problems = host.misuses
    let frames = Dictionary(cells.map { (ObjectIdentifier($0), $0.frame) }) { first, _ in first }
    if host.frames != frames { problems.append("The host's cells or frames are not the engine's.") }
    if host.contentSize != contentSize || host.viewport != visibleRect {
      problems.append("The host's content size or viewport is not the engine's.")
    }
    if host.needsFrames != isAnimating {
      problems.append("The host was not told whether the engine needs frames.")
    }
    return problems.map { Fault(.hostMismatch, $0) }
  }
}
