/// A hash table of offsets into a list of ids.
///
/// Unlike a dictionary it copies no id, and one search serves to read a slot and to claim it.
@usableFromInline
struct IDTable {
  /// The offsets, or -1 for a free slot. At least a quarter of the slots stay free.
  @usableFromInline var slots: [Int32]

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

  /// Returns the slot that holds an offset of `id` in `ids`, or else the free slot for one.
  @inlinable
  func slot<ID: Hashable>(of id: ID, in ids: some RandomAccessCollection<ID>) -> Int {
    let mask = slots.count - 1
    var slot = id.hashValue & mask
    while self[slot] >= 0, ids[offset: self[slot]] != id { slot = (slot &+ 1) & mask }
    return slot
  }
}
