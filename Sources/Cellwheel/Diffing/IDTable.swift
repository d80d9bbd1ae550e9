/// A hash table of offsets into a list of ids.
///
/// Unlike a dictionary it copies no id, and one search serves to read a slot and to claim it.
@usableFromInline
struct IDTable {
  /// The offsets, or -1 for a free slot. At least a quarter of the slots stay free.
  @usableFromInline var slots: [Int32]
  @usableFromInline let seed: UInt64 = IDTable.processSeed
  private static let processSeed: UInt64 = .random(in: 1 << 63 ... .max)

  @usableFromInline
  init(capacity: Int) {
    var count = 4
    while count - count / 4 <= capacity { count *= 2 }
    slots = Array(repeating: -1, count: count)
  }

  @inlinable
  subscript(slot: Int) -> Int {
    get { Int(slots[slot]) }
    set { slots[slot] = Int32(newValue) }
  }

  /// An integer is mixed directly, at a fifth of the cost. The seed keeps ids that were chosen to
  /// collide from doing so.
  @inlinable
  func hash<ID: Hashable>(of id: ID) -> Int {
    guard ID.self == Int.self else { return id.hashValue }
    let number = UInt64(truncatingIfNeeded: unsafeBitCast(id, to: Int.self))
    let mixed = (number ^ seed).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
    let again = (mixed.high ^ mixed.low).multipliedFullWidth(by: seed | 1)
    return Int(truncatingIfNeeded: again.high ^ again.low)
  }

  /// Returns the slot that holds an offset of `id` in `ids`, or else the free slot for one.
  @inlinable
  func slot<ID: Hashable>(of id: ID, in ids: some RandomAccessCollection<ID>) -> Int {
    let mask = slots.count - 1
    var slot = hash(of: id) & mask
    while self[slot] >= 0, ids[offset: self[slot]] != id { slot = (slot &+ 1) & mask }
    return slot
  }
}
