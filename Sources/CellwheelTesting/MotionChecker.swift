import Cellwheel

/// Compares each frame with the one before: nothing leaps, and nothing vanishes.
package struct MotionChecker {
  /// What has happened between two frames.
  package enum Step {
    /// The content may have scrolled, and animations have gone on.
    case motion
    /// Something was set in motion, and no time has passed. So the screen is as it was.
    case start
    /// The same, except that a finger has lifted a cell or taken it along.
    case carry
    /// The screen may be any other.
    case cut
  }

  /// One use of a cell, from a dequeue to a recycling.
  private struct Loan: Hashable {
    let cell: ObjectIdentifier
    let number: Int
  }

  /// One cell, measured from the viewport's corner.
  private struct Sight: CustomStringConvertible {
    let frame: LayoutRect
    let goal: LayoutRect
    let opacity: Double
    /// Whether a finger has moved it: by lifting it, or by a swipe.
    var isLifted: Bool
    let role: CellRole

    var description: String { "The \(role) at \(frame)" }
  }

  private let engine: CollectionEngine
  /// An update changes what elements are called, and a scroll there and back changes their cells.
  private var byLoan: [Loan: Sight] = [:]
  /// Only what moves with the content, and so nothing that is pinned, lifted or on its way out.
  private var byName: [CheckedElement.Name: Sight] = [:]
  private var scrolled: [Int?: LayoutPoint] = [:]
  private var wasAnimating: Bool = false
  private var showedSwipe: Bool = false
  private var rearrangements: Int = 0
  /// The frames that were not compared, because a size that only a new cell could tell may have
  /// moved those in view.
  package private(set) var excusedCount: Int = 0

  package init(_ engine: CollectionEngine) {
    self.engine = engine
    look()
  }

  package mutating func faults(after step: Step) -> [Fault] {
    let before = self
    look()
    if step == .motion || step == .carry, rearrangements != before.rearrangements {
      excusedCount += 1
      return []
    }
    let problems =
      switch step {
      case .motion: motionProblems(since: before)
      case .start, .carry: startProblems(since: before, isCarrying: step == .carry)
      case .cut: [String]()
      }
    return problems.sorted().map { Fault(.leap, $0) }
  }

  private mutating func look() {
    let corner = LayoutPoint(x: -engine.visibleRect.x, y: -engine.visibleRect.y)
    func sight(of cell: ReusableCell) -> Sight {
      Sight(
        frame: cell.frame.moved(by: corner), goal: cell.placedFrame.moved(by: corner),
        opacity: cell.opacity, isLifted: cell.state.contains(.lifted) || engine.isSwiped(cell),
        role: cell.role)
    }
    (byLoan, byName, scrolled, wasAnimating) = ([:], [:], [:], engine.isAnimatingCells)
    (rearrangements, showedSwipe) = (engine.rearrangementCount, engine.showsSwipe)
    // A background is cut to the viewport, and the host moves the cells that it holds.
    let held = Set(engine.heldCells.map(ObjectIdentifier.init))
    for cell in engine.liveCells
    where cell.role != .background && !held.contains(ObjectIdentifier(cell)) {
      byLoan[Loan(cell: ObjectIdentifier(cell), number: cell.recycleCount)] = sight(of: cell)
    }
    let carried = engine.carriedPosition.flatMap(engine.cell)
    for element in engine.nearbyElements() {
      guard let cell = element.cell, (0...1).contains(cell.zIndex) else { continue }
      byName[element.name] = sight(of: cell)
      // An item that waits for its drop's answer need not scroll with its own section.
      if cell === carried { byName[element.name]?.isLifted = true }
      scrolled[lane(of: element.name)] = engine.scrolledDistance(inSection: lane(of: element.name))
    }
  }

  /// Returns the carousel that an element scrolls with, or nil for the axis.
  private func lane(of name: CheckedElement.Name) -> Int? {
    name.role == .item && engine.carouselOffset(inSection: name.section) != nil ? name.section : nil
  }

  /// Frames and a host's offset may each be rounded to a pixel.
  private var slack: Double { 2 / engine.scale + 1e-3 }

  private func isInView(_ frame: LayoutRect) -> Bool {
    let size = engine.visibleRect.size
    return frame.overlaps(
      LayoutRect(x: slack, y: slack, width: size.width - 2 * slack, height: size.height - 2 * slack)
    )
  }

  private func isSeen(_ sight: Sight) -> Bool { sight.opacity > 0.01 && isInView(sight.frame) }

  private func startProblems(since before: MotionChecker, isCarrying: Bool) -> [String] {
    let changed = before.byLoan.compactMap { loan, sight -> String? in
      guard isSeen(sight), !(isCarrying && sight.isLifted) else { return nil }
      guard let now = byLoan[loan] else { return "\(sight) has vanished." }
      // A lifted cell is where the finger is.
      let isStill = now.isLifted || now.frame.isBetween(sight.frame, sight.frame, slack: slack)
      return isStill && abs(now.opacity - sight.opacity) < 1e-6
        ? nil : "\(sight) has leapt to \(now.frame), at opacity \(now.opacity)."
    }
    return changed
      + byLoan.filter { isSeen($1) && before.byLoan[$0] == nil && !(isCarrying && $1.isLifted) }.map
    {
      "\($1) has come without fading."
    }
  }

  private func motionProblems(since before: MotionChecker) -> [String] {
    let scrolls = scrolls(since: before)
    let changed = before.byName.compactMap { name, sight -> String? in
      guard isSeen(sight), !sight.isLifted, let scroll = scrolls[lane(of: name)] else { return nil }
      let (start, end) = (sight.frame.moved(by: scroll), sight.goal.moved(by: scroll))
      guard isInView(start) else { return nil }
      guard let now = byName[name], now.opacity >= sight.opacity - 1e-6 else {
        // A drag's gap may have moved and taken a separator out, which then fades.
        let isFading = byLoan.values.contains {
          $0.role == sight.role && $0.frame.isBetween(start, end, slack: slack)
        }
        return isInView(end) && !isFading ? "\(sight) has vanished." : nil
      }
      return now.frame.isBetween(start, end, slack: slack)
        ? nil : "\(sight) is at \(now.frame), and not on the way from \(start) to \(end)."
    }
    guard !before.wasAnimating else { return changed }
    return changed
      + byName.compactMap { name, sight in
        guard before.byName[name] == nil, isSeen(sight), !sight.isLifted, !before.showedSwipe,
          let scroll = scrolls[lane(of: name)],
          isInView(sight.frame.moved(by: LayoutPoint(x: -scroll.x, y: -scroll.y)))
        else { return nil }
        return "\(sight) has come without fading."
      }
  }

  /// Returns how far each lane has moved on screen. Where measuring corrects the offset, only the
  /// cells can tell: it is the distance that the first one at rest has gone, if it is still in view.
  /// A separator cannot tell, because a drag's gap may have given its name to another.
  private func scrolls(since before: MotionChecker) -> [Int?: LayoutPoint] {
    var scrolls: [Int?: LayoutPoint] = [:]
    for (lane, then) in before.scrolled where !engine.isSelfSizing {
      let now = engine.scrolledDistance(inSection: lane)
      scrolls[lane] = LayoutPoint(x: now.x - then.x, y: now.y - then.y)
    }
    let sights = before.byName.sorted {
      ($0.1.frame.y, $0.1.frame.x) < ($1.1.frame.y, $1.1.frame.x)
    }
    for (name, sight) in sights where scrolls[lane(of: name)] == nil && sight.frame == sight.goal {
      guard let now = byName[name]?.frame, isInView(sight.frame), isInView(now), !sight.isLifted,
        byName[name]?.isLifted == false, !sight.role.isDecoration
      else { continue }
      scrolls[lane(of: name)] = LayoutPoint(x: now.x - sight.frame.x, y: now.y - sight.frame.y)
    }
    return scrolls
  }
}

extension LayoutRect {
  fileprivate func moved(by distance: LayoutPoint) -> LayoutRect {
    LayoutRect(x: x + distance.x, y: y + distance.y, width: width, height: height)
  }

  /// Returns whether each edge lies between those of two other rectangles.
  fileprivate func isBetween(_ first: LayoutRect, _ second: LayoutRect, slack: Double) -> Bool {
    func isBetween(_ edge: (LayoutRect) -> Double) -> Bool {
      edge(self) >= min(edge(first), edge(second)) - slack
        && edge(self) <= max(edge(first), edge(second)) + slack
    }
    return isBetween(\.x) && isBetween(\.y) && isBetween(\.maxX) && isBetween(\.maxY)
  }
}
