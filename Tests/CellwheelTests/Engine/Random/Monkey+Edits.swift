import Cellwheel

extension Monkey {
  func editItem(at position: ItemPosition) -> Promise {
    let item = world[position]
    var change = Change(editsItems: true)
    let reading: BatchEdits.Reading = chance(2) ? .allSections : .editedSections
    switch pick(0..<6) {
    case 0:
      let items = (0..<pick(1..<4)).map { _ in newItem() }
      world.sections[position.section].items.insert(contentsOf: items, at: position.item)
      publish(reading: reading) {
        $0.insertItems(at: items.indices.map { at(position.item + $0, in: position.section) })
      }
    case 1, 2:
      world.sections[position.section].items.remove(at: position.item)
      world.sizes[item.id] = nil
      publish(reading: reading) { $0.deleteItems(at: [position]) }
    case 3:
      world.sections[position.section].items.remove(at: position.item)
      let section = chance(3) ? pick(world.sections.indices) : position.section
      let target = at(pick(0..<world.sections[section].items.count + 1), in: section)
      world.sections[section].items.insert(item, at: target.item)
      publish(reading: reading) { $0.moveItem(from: position, to: target) }
      // A diff cannot tell which of two neighbours moved.
      if section == position.section, abs(target.item - position.item) <= 1 {
        return .change(Change(editsItems: true, isAmbiguous: true))
      }
      if keepsIdentityAcrossSections || section == position.section {
        change.moved = item.id
      } else {
        change.replaced = item.id
      }
    case 4:
      world[position].version += 1
      world.sizes[item.id] = newSize()
      let keepsCell = chance(2)
      publish(reading: reading) {
        if keepsCell { $0.reconfigureItems(at: [position]) } else { $0.reloadItems(at: [position]) }
      }
      change = Change(newCell: !usesSource && item.version % 3 != 0 ? item.id : nil)
    default:
      world.sizes[item.id] = newSize()
      if chance(2) || !world.sizesItself(position.section) {
        engine.invalidateSize(at: position)
      } else {
        engine.reconfigureItems(at: [position])
      }
      change = Change()
    }
    return .change(change)
  }

  func editSections() -> Promise {
    guard world.sections.count > 1, !chance(4) || world.sections.count > 6 else {
      return insertSection(at: pick(0..<world.sections.count + 1))
    }
    let index = pick(world.sections.indices)
    switch pick(0..<6) {
    case 0, 1:
      world.sections.remove(at: index)
      publish { $0.deleteSections([index]) }
      return .change(Change(editsItems: true))
    case 2:
      world.sections[index].header = newSupplement()
      publish { $0.reloadHeader(inSection: index) }
      return .change(Change())
    case 3:
      let target = pick(world.sections.indices)
      world.sections.insert(world.sections.remove(at: index), at: target)
      publish { $0.moveSection(from: index, to: target) }
    case 4:
      world.sections[index].layout = pick(0..<World.layoutCount)
      publish { _ in }
      return .change(Change())
    default:
      world.sections[index].items.shuffle(using: &random)
      if usesSource, chance(2) {
        reload()
      } else {
        publish(reloading: usesSource ? [index] : []) { $0.reloadSections([index]) }
      }
    }
    return .change(Change(editsItems: true, isAmbiguous: true))
  }

  func insertSection(at index: Int) -> Promise {
    world.sections.insert(newSection(), at: index)
    publish { $0.insertSections([index]) }
    return .change(Change(editsItems: true))
  }

  // MARK: Making data

  func newSize() -> LayoutSize {
    size(
      length(20..<150),
      chance(15) ? [0, -1, .nan, .infinity, 900, 33.3][pick(0..<6)] : length(15..<140))
  }

  func newItem() -> Item {
    let id = world.makeID()
    world.sizes[id] = newSize()
    return Item(id: id)
  }

  func newSupplement() -> World.Supplement? {
    chance(2)
      ? nil : World.Supplement(version: newItem().id, isEstimated: chance(2), isPinned: chance(2))
  }

  func newSection() -> World.Section {
    if usesSource, chance(12) {
      return World.Section(
        id: newItem().id, layout: [0, 2][pick(0..<2)], items: [newItem()], wantsPinning: true)
    }
    return World.Section(
      id: newItem().id, layout: chance(3) ? pick(0..<3) : pick(0..<World.layoutCount),
      items: (0..<pick(0..<25)).map { _ in newItem() },
      insets: LayoutInsets(all: chance(2) ? 0 : length(0..<12)),
      header: newSupplement(), footer: chance(2) ? nil : newSupplement(),
      isAnchorable: !chance(15), isDecorated: chance(3))
  }

  // MARK: Publishing

  /// Tells the engine of a change to the world: by the edits, or by declaring it all again.
  func publish(
    reloading sections: [Int] = [], reading: BatchEdits.Reading = .allSections,
    _ edits: (inout BatchEdits) -> Void
  ) {
    listener.willUpdate(reloading: sections, followsTransfers: keepsIdentityAcrossSections)
    tellEngine(reading: reading, edits)
  }

  func tellEngine(reading: BatchEdits.Reading, _ edits: (inout BatchEdits) -> Void) {
    if usesSource { engine.performBatchEdits(reading: reading, edits) } else { declare() }
  }

  func reload(axis: ScrollAxis? = nil) {
    listener.willUpdate(
      reloading: usesSource ? Array(world.sections.indices) : [],
      followsTransfers: keepsIdentityAcrossSections)
    if usesSource { engine.reloadData(axis: axis) } else { declare(axis: axis) }
  }

  private func declare(axis: ScrollAxis? = nil) {
    engine.set(
      sections: world.sections.indices.map { listener.listening(to: world.declared($0)) },
      axis: axis)
  }
}
