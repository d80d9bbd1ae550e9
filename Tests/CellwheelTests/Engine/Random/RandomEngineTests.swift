import Cellwheel
import CellwheelTesting
import Foundation
import XCTest

/// Set CELLWHEEL_SEEDS to a range such as 1-4000 for a longer run, or to one seed to replay it.
final class RandomEngineTests: XCTestCase {
  private static let steps = 250

  func testRandomUseKeepsTheScreenTrueToAPlainModel() {
    let bounds = (ProcessInfo.processInfo.environment["CELLWHEEL_SEEDS"] ?? "1-12")
      .split(separator: "-").compactMap { UInt64($0) }
    for seed in bounds.first!...bounds.last! {
      let monkey = Monkey(seed: seed)
      for step in 0..<Self.steps {
        let before = Screen(monkey)
        let promise = monkey.step()
        let audit = Audit(monkey: monkey, before: before, after: Screen(monkey))
        let problems = audit.problems(promise: monkey.hasNested ? .nothing : promise)
        XCTAssertEqual(problems.first, nil, "seed \(seed), step \(step)")
        if !problems.isEmpty { break }
        monkey.host.clear()
      }
    }
  }
}

/// What is on screen, by id.
private struct Screen {
  let visible: [Int]
  let positions: [Int: ItemPosition]
  /// How far along the axis each item starts from the viewport's leading edge.
  let distances: [Int: Double]
  let selected: Set<Int>
  let isAtEdge: Bool

  init(_ monkey: Monkey) {
    let (engine, world) = (monkey.engine, monkey.world)
    let (view, range) = (engine.visibleRect, engine.contentOffsetRange)
    visible = engine.visiblePositions.map { world[$0].id }
    positions = Dictionary(uniqueKeysWithValues: world.positions.map { (world[$0].id, $0) })
    distances = positions.compactMapValues(engine.frame).mapValues { frame in
      if engine.axis == .vertical { return frame.y - view.y }
      return engine.layoutDirection == .leftToRight ? frame.x - view.x : view.maxX - frame.maxX
    }
    selected = Set(engine.selectedPositions.map { world[$0].id })
    isAtEdge =
      engine.contentOffset < range.lowerBound + 1e-3
      || engine.contentOffset > range.upperBound - 1e-3
  }
}

/// Compares an engine with what follows from the world, worked out afresh.
private struct Audit {
  let monkey: Monkey
  let before: Screen
  let after: Screen
  private var engine: CollectionEngine { monkey.engine }
  private var world: World { monkey.world }

  func problems(promise: Monkey.Promise) -> [String] {
    let checker = ScreenChecker(engine, cell: World.Cell.self) { world[$0] }
    return monkey.problems + world.staleRequests.map { "A cell was asked for at \($0)." }
      + checker.faults().map(\.description) + bookProblems
      + world.sections.indices.flatMap(problems(inSection:))
      + problems(keeping: promise)
  }

  private var bookProblems: [String] {
    var found: [String] = []
    if after.distances.count != after.positions.count { found.append("An item has no frame.") }
    if monkey.delegateBalance != after.visible.count {
      found.append("The delegate's events don't balance.")
    }
    if !monkey.usesSource,
      monkey.appeared.keys.map(\.id).sorted() != after.visible.sorted()
        || monkey.appeared.values.contains(where: { $0 != 1 })
    {
      found.append("The sections' events don't balance.")
    }
    for position in engine.visiblePositions {
      var state: CellState = after.selected.contains(world[position].id) ? .selected : []
      if position == engine.focusedPosition { state.insert(.focused) }
      if position == engine.highlightedPosition { state.insert(.highlighted) }
      if engine.cell(at: position)?.state != state {
        found.append("The state at \(position) is wrong.")
      }
    }
    return found
  }

  private func problems(inSection index: Int) -> [String] {
    let section = world.sections[index]
    if let cell = engine.headerCell(inSection: index) as? World.Cell,
      cell.model != world.model(of: section.header, in: section)
    {
      return ["The header of section \(index) is stale."]
    }
    // Lists are simple enough to lay out here: a row's extent is known once it is in view.
    guard section.layout < 3 else { return [] }
    return section.items.indices.compactMap { item in
      let (id, frame) = (section.items[item].id, engine.frame(at: at(item, in: index))!)
      let extent = engine.axis == .vertical ? frame.height : frame.width
      let size = world.size(of: id)
      var wanted = [44.5, size.height, engine.axis == .vertical ? size.height : size.width][
        section.layout]
      if !(wanted.isFinite && wanted > 0) { wanted = 0 }
      let isUnknown =
        section.layout == 2 && !after.visible.contains(id) && (extent > 0 || wanted == 0)
      if extent != wanted, !isUnknown {
        return "Row \(item) of section \(index) is \(extent), not \(wanted)."
      }
      guard item + 1 < section.items.count else { return nil }
      let gap = after.distances[section.items[item + 1].id]! - after.distances[id]! - extent
      return abs(gap - (section.layout == 0 ? 1 : 0)) < 1e-6
        ? nil : "Row \(item) of section \(index) leaves a gap."
    }
  }

  private func problems(keeping promise: Monkey.Promise) -> [String] {
    switch promise {
    case .nothing: return []
    case .shows(let id):
      // An item cannot show without an area, or where its layout puts it outside the content.
      let position = after.positions[id]!
      let frame = engine.frame(at: position)!
      let content = rect(0, 0, engine.contentSize.width, engine.contentSize.height)
      let isCarousel = engine.carouselOffset(inSection: position.section) != nil
      let isExcused =
        engine.visibleRect.isEmpty || frame.isEmpty || !(isCarousel || frame.overlaps(content))
      return isExcused || after.visible.contains(id)
        ? [] : ["The target \(position) is not in view."]
    case .holds(let distance, let moved):
      if !after.selected.isSubset(of: before.selected)
        || before.selected.contains(where: {
          after.positions[$0] != nil && !moved.contains($0) && !after.selected.contains($0)
        })
      {
        return ["The selection did not follow its items."]
      }
      guard !after.isAtEdge, !engine.visibleRect.isEmpty, !(before.isAtEdge && distance == 0),
        let anchor = before.visible.first(where: {
          after.positions[$0] != nil && !moved.contains($0)
        })
      else { return [] }
      let jump = after.distances[anchor]! - (before.distances[anchor]! - distance)
      return abs(jump) < 1e-6 ? [] : ["The item at \(after.positions[anchor]!) jumped by \(jump)."]
    }
  }
}
