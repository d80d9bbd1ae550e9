import Cellwheel

/// Compares an engine with what follows from the world, worked out afresh.
struct Audit {
  let monkey: Monkey
  let after: Snapshot
  private var engine: CollectionEngine { monkey.engine }
  private var world: World { monkey.world }

  var problems: [String] {
    monkey.problems + world.staleRequests.map { "The source was asked about \($0)." }
      + stateProblems
      + monkey.listener.problems(after: after, isDeclared: !monkey.usesSource)
      + world.sections.indices.flatMap(problems(inSection:))
  }

  private var stateProblems: [String] {
    var found: [String] = []
    if after.spans.count != after.positions.count { found.append("An item has no frame.") }
    // During a drag, the ends are those that a drop would give.
    let isDragging = engine.liftedPosition != nil
    for position in engine.visiblePositions {
      let count = world.sections[position.section].items.count
      let ends: [SectionEnds] = [
        position.item == 0 ? .first : [], position.item == count - 1 ? .last : [],
      ]
      if engine.carriedPosition == nil, engine.cell(at: position)?.sectionEnds != SectionEnds(ends)
      {
        found.append("The item at \(position) does not know the ends of its section.")
      }
      var state: CellState = after.selected.contains(world[position].id) ? .selected : []
      if position == engine.focusedPosition { state.insert(.focused) }
      if position == engine.highlightedPosition { state.insert(.highlighted) }
      if position == engine.liftedPosition { state.insert(.lifted) }
      if isDragging, world.acceptsDrop(at: position) {
        state.formUnion(engine.cell(at: position)?.state.intersection(.dropTarget) ?? [])
      }
      if engine.cell(at: position)?.state != state {
        found.append("The state at \(position) is wrong.")
      }
    }
    if engine.liveCells.count(where: { $0.zIndex == 4 }) != (isDragging ? 1 : 0) {
      found.append("The lifted cells are not the lifted item.")
    }
    let actions = engine.liveCells.filter { $0.role == .swipeActions }.compactMap {
      ($0.view as? World.Plain)?.model
    }
    if let open = engine.swipedPosition, !engine.isAnimating, engine.outgoingCells.isEmpty,
      actions.contains(where: { $0 != world[open].id })
    {
      found.append("The actions are not those of the swiped item.")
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
    guard section.layout < 3, engine.carriedPosition == nil else { return [] }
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
      let gap = after.spans[section.items[item + 1].id]!.start - after.spans[id]!.end
      return abs(gap - (section.layout == 0 ? 1 : 0)) < 1e-6
        ? nil : "Row \(item) of section \(index) leaves a gap."
    }
  }
}
