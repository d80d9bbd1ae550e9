/// Pairs the elements of two lists by id. It is inlinable so that it is compiled for their types.
@usableFromInline
struct IDMatcher<Old: RandomAccessCollection, New: RandomAccessCollection>
where Old.Element: Hashable, Old.Element == New.Element {
  @usableFromInline typealias ID = Old.Element

  @usableFromInline let old: Old
  @usableFromInline let new: New

  @inlinable
  init(old: Old, new: New) {
    self.old = old
    self.new = new
  }

  /// Pairs the elements. The ends that both lists share are compared, not hashed.
  ///
  /// Pairing the shared end is wrong if it repeats an id that came or went before it, so that is
  /// checked. With `trustingPages`, a large block of pure insertions is spared the check, which
  /// would have to hash every unchanged id.
  @inlinable
  func pairs(trustingPages: Bool) -> Pairing {
    let (oldCount, newCount) = (old.count, new.count)
    let shorter = min(oldCount, newCount)
    var (prefix, suffix) = (0, 0)
    while prefix < shorter, old[offset: prefix] == new[offset: prefix] { prefix += 1 }
    while suffix < shorter - prefix,
      old[offset: oldCount - 1 - suffix] == new[offset: newCount - 1 - suffix]
    {
      suffix += 1
    }
    // An end shorter than the middle is cheaper to pair with it than to check.
    if suffix <= oldCount - prefix - suffix { suffix = 0 }

    var (pairing, unpaired) = pairMiddle(prefix: prefix, suffix: suffix)
    let isPage = trustingPages && prefix + suffix == oldCount
    if !repeats(of: unpaired, in: newCount - suffix..<newCount, mayHash: !isPage).isEmpty {
      (pairing, unpaired) = pairMiddle(prefix: prefix, suffix: 0)
    }
    pairing.repeats += repeats(of: unpaired, in: 0..<prefix, mayHash: false)
    return pairing
  }

  /// Pairs what lies between the shared ends, and returns the ids that found no partner.
  @inlinable
  func pairMiddle(prefix: Int, suffix: Int) -> (Pairing, unpaired: [ID]) {
    let (oldEnd, newEnd) = (old.count - suffix, new.count - suffix)
    var pairing = Pairing(oldCount: old.count, newCount: new.count, prefix: prefix, suffix: suffix)
    // Each id's first old offset that may be free, and for a repeated one the offset after that.
    var firstFree = IDTable(capacity: oldEnd - prefix)
    var nextRepeat: [Int: Int] = [:]
    for offset in (prefix..<oldEnd).reversed() {
      let slot = firstFree.slot(of: old[offset: offset], in: old)
      if firstFree[slot] >= 0 {
        nextRepeat[offset] = firstFree[slot]
        pairing.repeats.append(Pairing.Repeat(index: offset, isOld: true))
      }
      firstFree[slot] = offset
    }

    var isTaken = [Bool](repeating: false, count: oldEnd - prefix)
    var strangers: [Int] = []
    var index = prefix
    while index < newEnd {
      let slot = firstFree.slot(of: new[offset: index], in: old)
      let first = firstFree[slot]
      guard first >= 0, !isTaken[first - prefix] else {
        if first >= 0 { pairing.repeats.append(Pairing.Repeat(index: index, isOld: false)) }
        strangers.append(index)
        index += 1
        continue
      }
      // Most ids follow the one that they followed before, which a comparison tells.
      var count = 0
      repeat {
        isTaken[first + count - prefix] = true
        count += 1
      } while nextRepeat.isEmpty && first + count < oldEnd && index + count < newEnd
        && !isTaken[first + count - prefix]
        && old[offset: first + count] == new[offset: index + count]
      if let later = nextRepeat[first] { firstFree[slot] = later }
      pairing.addRun(old: first, new: index, count: count)
      index += count
    }

    pairing.repeats += repeats(among: strangers)
    // Only a shared end is searched for the ids without a partner.
    guard prefix > 0 || suffix > 0 else { return (pairing, []) }
    let gone = isTaken.indices.filter { !isTaken[$0] }.map { old[offset: prefix + $0] }
    return (pairing, gone + strangers.map { new[offset: $0] })
  }

  /// Finds the ids that occur more than once at some offsets of the new list.
  @inlinable
  func repeats(among offsets: [Int]) -> [Pairing.Repeat] {
    var seen = IDTable(capacity: offsets.count)
    return offsets.compactMap { offset in
      let slot = seen.slot(of: new[offset: offset], in: new)
      defer { seen[slot] = offset }
      return seen[slot] >= 0 ? Pairing.Repeat(index: offset, isOld: false) : nil
    }
  }

  /// Finds `ids` in a part of the new list: by comparing if that is cheap, or else by hashing.
  @inlinable
  func repeats(of ids: [ID], in range: Range<Int>, mayHash: Bool) -> [Pairing.Repeat] {
    guard !ids.isEmpty, !range.isEmpty else { return [] }
    var found: [Int] = []
    if range.count <= 4_096 / ids.count || (mayHash && ids.count <= 8) {
      found = range.filter { ids.contains(new[offset: $0]) }
    } else if mayHash {
      let wanted = Set(ids)
      found = range.filter { wanted.contains(new[offset: $0]) }
    }
    return found.map { Pairing.Repeat(index: $0, isOld: false) }
  }
}
