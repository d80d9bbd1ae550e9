/// A list of ids that are read on demand, so that none is copied.
@usableFromInline
final class IDList<ID: Hashable> {
  @usableFromInline let count: Int
  @usableFromInline let id: (Int) -> ID

  @inlinable
  init(count: Int, id: @escaping (Int) -> ID) {
    self.count = count
    self.id = id
  }
}

/// Pairs the elements of two lists by id. It is inlinable so that it is compiled for the id's type.
@usableFromInline
struct IDMatcher<ID: Hashable> {
  @usableFromInline let old: IDList<ID>
  @usableFromInline let new: IDList<ID>

  @inlinable
  init(old: IDList<ID>, new: IDList<ID>) {
    self.old = old
    self.new = new
  }

  /// Pairs the elements. The ends that both lists share are compared, not hashed.
  ///
  /// Pairing a shared end is wrong if it repeats an id that came or went before it, so that is
  /// checked. With `trustingPages`, a large block of pure insertions is spared the check, which
  /// would have to hash every unchanged id.
  @inlinable
  func pairs(trustingPages: Bool) -> Pairing {
    let (oldID, newID, oldCount, newCount) = (old.id, new.id, old.count, new.count)
    let shorter = min(oldCount, newCount)
    var prefix = 0
    while prefix < shorter, oldID(prefix) == newID(prefix) { prefix += 1 }
    var suffix = 0
    while suffix < shorter - prefix, oldID(oldCount - 1 - suffix) == newID(newCount - 1 - suffix) {
      suffix += 1
    }

    var (pairing, unpaired) = pairMiddle(prefix: prefix, suffix: suffix)
    guard !unpaired.isEmpty else { return pairing }
    let shared = newCount - suffix..<newCount
    let isPage = trustingPages && prefix + suffix == oldCount
    if !findRepeats(of: unpaired, in: shared, mayHash: !isPage).isEmpty {
      (pairing, unpaired) = pairMiddle(prefix: prefix, suffix: 0)
    }
    pairing.repeats += findRepeats(of: unpaired, in: 0..<prefix, mayHash: false)
    return pairing
  }

  /// Pairs what lies between the shared ends, and returns the ids that found no partner.
  @inlinable
  func pairMiddle(prefix: Int, suffix: Int) -> (Pairing, unpaired: [ID]) {
    let (oldID, newID) = (old.id, new.id)
    let oldSize = old.count - prefix - suffix
    var pairing = Pairing(oldCount: old.count, newCount: new.count, prefix: prefix, suffix: suffix)
    // For each id, its first old place that is still free, or -1 once all are taken.
    var firstFree = [ID: Int](minimumCapacity: max(oldSize, new.count - prefix - suffix))
    var nextRepeat = [Int](repeating: -1, count: oldSize)
    for place in (0..<oldSize).reversed() {
      guard let later = firstFree.updateValue(place, forKey: oldID(prefix + place)) else {
        continue
      }
      nextRepeat[place] = later
      pairing.repeats.append(Pairing.Repeat(index: prefix + place, isOld: true))
    }

    var unpaired: [ID] = []
    for index in prefix..<new.count - suffix {
      let id = newID(index)
      let place = firstFree.updateValue(-1, forKey: id)
      if let place, place >= 0 {
        pairing.partners[place] = index
        if nextRepeat[place] >= 0 { firstFree[id] = nextRepeat[place] }
      } else {
        unpaired.append(id)
        if place != nil { pairing.repeats.append(Pairing.Repeat(index: index, isOld: false)) }
      }
    }
    for place in 0..<oldSize where pairing.partners[place] < 0 {
      unpaired.append(oldID(prefix + place))
    }
    return (pairing, unpaired)
  }

  /// Finds `ids` in a part of the new list: by comparing if that is cheap, or else by hashing.
  @inlinable
  func findRepeats(of ids: [ID], in range: Range<Int>, mayHash: Bool) -> [Pairing.Repeat] {
    let newID = new.id
    var found: [Int] = []
    if range.count <= 4_096 / max(1, ids.count) || (mayHash && ids.count <= 8) {
      found = range.filter { ids.contains(newID($0)) }
    } else if mayHash, !range.isEmpty {
      let wanted = Set(ids)
      found = range.filter { wanted.contains(newID($0)) }
    }
    return found.map { Pairing.Repeat(index: $0, isOld: false) }
  }
}
