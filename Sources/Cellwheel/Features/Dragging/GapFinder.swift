/// Finds the allowed place whose frame, in the layout that a drop there would give, is nearest to
/// the lifted cell.
///
/// Each place has a layout of its own, and preparing one may cost as much as an update. So guesses only say
/// where to start. The search tries real layouts until no guess promises better and both neighbours of
/// the best place are known, and it remembers each frame.
final class GapFinder {
  private struct Candidate {
    let place: ItemPosition
    var distance: Double
    /// Nil if the distance is that of the real frame.
    var guess: GapGuess?
  }

  /// How many places one search may try, and how many more are tried when the gap has moved.
  private static let trials: (needed: Int, ahead: Int) = (8, 2)

  /// The furthest that a guess has been off in this drag.
  private var guessError: Double = 0
  private let found: ItemCollector = ItemCollector()
  private let probed: ItemCollector = ItemCollector()
  private let space: ScrollSpace
  private let preview: DropPreview
  private let rules: MoveRules

  init(space: ScrollSpace, preview: DropPreview, rules: MoveRules) {
    self.space = space
    self.preview = preview
    self.rules = rules
  }

  func beginDrag() {
    guessError = 0
  }

  /// Returns nil if no place in reach takes an item from another engine.
  func nearestPlace(to finger: Grip, for move: ItemMove) -> ItemPosition? {
    var (known, unknown) = candidates(near: finger, for: move)
    for _ in 0..<Self.trials.needed {
      let isPromising =
        unknown.map { $0.distance - guessError < known?.distance ?? .infinity } == true
      guard
        let next = isPromising
          ? unknown : known.flatMap({ untriedNeighbour(of: $0.place, near: finger, for: move) })
      else {
        break
      }
      tryOut(next, for: move)
      (known, unknown) = candidates(near: finger, for: move)
    }
    return known?.place ?? move.home
  }

  /// Tries the places that the finger may come to next, so that a frame in which the gap stays has
  /// nothing to prepare.
  func lookAhead(of finger: Grip, for move: ItemMove) {
    for _ in 0..<Self.trials.ahead {
      if let next = candidates(near: finger, for: move).unknown { tryOut(next, for: move) }
    }
  }

  /// A guess can be a whole line off, where the item just fits at the end of a line or just does not. The
  /// real place is then next to the nearest known one in the order of the items.
  private func untriedNeighbour(of place: ItemPosition, near finger: Grip, for move: ItemMove)
    -> Candidate?
  {
    let count = space.section(at: place.section).itemCount
    let last = move.closedPlace(of: ItemPosition(section: place.section, item: count)).item
    for item in max(0, place.item - 1)...min(last, place.item + 1) {
      let neighbour = ItemPosition(section: place.section, item: item)
      let candidate = candidate(at: neighbour, near: finger, for: move)
      if candidate.guess != nil, rules.allows(move, to: neighbour) { return candidate }
    }
    return nil
  }

  private func tryOut(_ candidate: Candidate, for move: ItemMove) {
    guard let guess = candidate.guess, rules.mayAsk else { return }
    let gap = candidate.place.item
    let previews = preview.previews(of: candidate.place.section, for: move)
    let frame = previews.section(withGapAt: gap).frame(ofPlace: gap)
    if !frame.isEmpty { guessError = max(guessError, guess.error(against: frame)) }
  }

  /// Returns the nearest allowed place whose frame is known, and the most promising of the rest.
  private func candidates(near finger: Grip, for move: ItemMove)
    -> (known: Candidate?, unknown: Candidate?)
  {
    var known: Candidate?
    var unknown: Candidate?
    func consider(_ place: ItemPosition) {
      let candidate = candidate(at: place, near: finger, for: move)
      let rival = candidate.guess == nil ? known : unknown
      guard candidate.distance < rival?.distance ?? .infinity,
        rules.allows(move, to: place)
      else { return }
      if candidate.guess == nil { known = candidate } else { unknown = candidate }
    }
    // On a tie the gap stays where it is.
    if let gap = move.gap, rules.acceptsItems(gap.section) { consider(gap) }
    if let home = move.home { consider(home) }
    let area = space.liveRect.grown(by: preview.heldSize.height)
    space.forEachSection(in: area.along) { index, section, origin in
      guard rules.acceptsItems(index) else { return }
      section.collectItems(in: area, origin: origin, into: found)
      let order = move.order(inSection: index, itemCount: section.itemCount)
      if found.runs.isEmpty {
        consider(ItemPosition(section: index, item: 0))
        consider(ItemPosition(section: index, item: order.closedPlace(of: order.itemCount)))
      }
      for run in 0..<found.runs.count {
        let items = found.runs[run].prefix(Limits.liveCells)
        for item in order.closedPlace(
          of: items.lowerBound)...order.closedPlace(of: items.upperBound)
        {
          consider(ItemPosition(section: index, item: item))
        }
      }
    }
    return (known, unknown)
  }

  private func candidate(at place: ItemPosition, near finger: Grip, for move: ItemMove)
    -> Candidate
  {
    let (stack, previews) = (space.stack, preview.existingPreviews(of: place.section))
    let section = stack.sections[place.section]
    var origin = stack.origin(of: place.section)
    if let gap = move.gap, place.section > gap.section,
      let open = preview.existingPreviews(of: gap.section)
    {
      // The gap would not be where it is now.
      origin -= stack.sections[gap.section].extent - open.closed.extent
    }
    func distance(to frame: LayoutRect) -> Double {
      guard frame.isValid, !frame.isEmpty else { return .infinity }
      return finger.distance(to: frame.offsetBy(x: -section.carouselOffset, y: origin), in: section)
    }
    let frame =
      place == move.gap
      ? section.frame(ofPlace: place.item) : previews?.knownFrame(ofGapAt: place.item)
    if let frame { return Candidate(place: place, distance: distance(to: frame)) }
    let guess = GapGuess(
      at: place.item, in: previews?.closed ?? section,
      size: preview.heldSize,
      using: probed)
    return Candidate(
      place: place, distance: guess.nearest(by: distance), guess: guess)
  }
}
