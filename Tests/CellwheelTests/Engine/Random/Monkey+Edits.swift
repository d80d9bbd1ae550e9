import Cellwheel

extension Monkey {
  func editItem(at position: ItemPosition) -> Promise {
    let item = world[position]
    switch pick(0..<6) {
    case 0:
      let items = (0..<pick(1..<4)).map { _ in newItem() }
      world.sections[position.section].items.insert(contentsOf: items, at: position.item)
      publish {
        $0.insertItems(at: items.indices.map { at(position.item + $0, in: position.section) })
      }
    case 1, 2:
      world.sections[position.section].items.remove(at: position.item)
      world.sizes[item.id] = nil
      publish { $0.deleteItems(at: [position]) }
    case 3:
      world.sections[position.section].items.remove(at: position.item)
      let section = chance(3) ? pick(world.sections.indices) : position.section
      let target = at(pick(0..<world.sections[section].items.count + 1), in: section)
      world.sections[section].items.insert(item, at: target.item)
      publish { $0.moveItem(from: position, to: target) }
      // A diff cannot tell which of two neighbours moved.
      let isSwap =
        !usesSource && section == position.section && abs(target.item - position.item) <= 1
      return isSwap ? .nothing : .holds(moved: [item.id])
    case 4:
      world[position].version += 1
      world.sizes[item.id] = newSize()
      publish { $0.reloadItems(at: [position]) }
      if item.version % 3 != 0 { return .nothing }
    default:
      world.sizes[item.id] = newSize()
      engine.invalidateSize(at: position)
    }
    return .holds()
  }

  func editSections() -> Promise {
    guard world.sections.count > 1, !chance(4) || world.sections.count > 6 else {
      let index = pick(0..<world.sections.count + 1)
      world.sections.insert(newSection(), at: index)
      publish { $0.insertSections([index]) }
      return .holds()
    }
    let index = pick(world.sections.indices)
    switch pick(0..<6) {
    case 0, 1:
      world.sections.remove(at: index)
      publish { $0.deleteSections([index]) }
      return .holds()
    case 2:
      world.sections[index].header = newSupplement()
      publish { $0.reloadHeader(inSection: index) }
      return .holds()
    case 3:
      let target = pick(world.sections.indices)
      world.sections.insert(world.sections.remove(at: index), at: target)
      publish { $0.moveSection(from: index, to: target) }
    case 4:
      world.sections[index].layout = pick(0..<World.layoutCount)
      publish { _ in }
    default:
      world.sections[index].items.shuffle(using: &random)
      if usesSource, chance(2) {
        engine.reloadData()
      } else {
        publish { $0.reloadSections([index]) }
      }
    }
    return .nothing
  }
}
