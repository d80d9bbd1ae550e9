/// A sequence that grows and shrinks at both ends in O(1), and keeps its storage.
///
/// It holds everything that a frame changes. Unlike an array in a class, it needs no uniqueness
/// or exclusivity check at run time.
///
/// Invariant: the capacity is `mask + 1`, a power of two, and exactly the slots
/// `(head + i) & mask` for `i` in `0..<count` are initialised. Every index is checked, and
/// elements are released only while the invariant holds.
final class RingBuffer<Element> {
  @exclusivity(unchecked) private var storage: UnsafeMutablePointer<Element> = .allocate(
    capacity: 16)
  @exclusivity(unchecked) private var mask: Int = 15
  @exclusivity(unchecked) private var head: Int = 0
  @exclusivity(unchecked) private(set) var count: Int = 0

  deinit {
    removeAll()
    storage.deallocate()
  }

  var isEmpty: Bool { count == 0 }

  subscript(index: Int) -> Element {
    unsafeAddress { UnsafePointer(checkedSlot(index)) }
    unsafeMutableAddress { checkedSlot(index) }
  }

  func reserveCapacity(_ capacity: Int) {
    while mask < capacity - 1 { grow() }
  }

  @inline(__always)
  func append(_ element: consuming Element) {
    if count > mask { grow() }
    slot(count).initialize(to: element)
    count &+= 1
  }

  /// - Complexity: O(distance to the nearer end).
  @inline(__always)
  func insert(_ element: consuming Element, at index: Int) {
    precondition(UInt(bitPattern: index) <= UInt(bitPattern: count))
    if count > mask { grow() }
    if index == 0 { head = (head &- 1) & mask } else if index < count { openGap(at: index) }
    slot(index).initialize(to: element)
    count &+= 1
  }

  @inline(__always)
  func removeFirst() -> Element {
    let first = checkedSlot(0)
    head = (head &+ 1) & mask
    count &-= 1
    return first.move()
  }

  @inline(__always)
  func removeLast() -> Element {
    let last = checkedSlot(count &- 1)
    count &-= 1
    return last.move()
  }

  /// - Complexity: O(distance to the nearer end).
  func remove(at index: Int) -> Element {
    guard index >= count / 2 else {
      for earlier in (0..<index).reversed() { swapAt(earlier, earlier + 1) }
      return removeFirst()
    }
    for later in index..<count - 1 { swapAt(later, later + 1) }
    return removeLast()
  }

  /// - Complexity: O(the range, and its distance to the nearer end).
  func removeSubrange(_ range: Range<Int>) {
    guard !range.isEmpty else { return }
    if range.lowerBound < count - range.upperBound {
      for index in (0..<range.lowerBound).reversed() { swapAt(index, index + range.count) }
      for _ in range { _ = removeFirst() }
    } else {
      for index in range.upperBound..<count { swapAt(index, index - range.count) }
      for _ in range { _ = removeLast() }
    }
  }

  func swapAt(_ first: Int, _ second: Int) {
    guard first != second else { return }
    swap(&checkedSlot(first).pointee, &checkedSlot(second).pointee)
  }

  @inline(__always)
  func removeAll() {
    while count > 0 { _ = removeLast() }
  }

  /// Exchanges the elements and the storage with those of another buffer.
  func swapContents(with other: RingBuffer) {
    swap(&storage, &other.storage)
    swap(&mask, &other.mask)
    swap(&head, &other.head)
    swap(&count, &other.count)
  }

  private func slot(_ index: Int) -> UnsafeMutablePointer<Element> {
    storage + ((head &+ index) & mask)
  }

  func checkedSlot(_ index: Int) -> UnsafeMutablePointer<Element> {
    precondition(UInt(bitPattern: index) < UInt(bitPattern: count))
    return slot(index)
  }

  @inline(never)
  private func openGap(at index: Int) {
    if index < count / 2 {
      head = (head &- 1) & mask
      for earlier in 0..<index { slot(earlier).initialize(to: slot(earlier + 1).move()) }
    } else {
      for later in (index..<count).reversed() { slot(later + 1).initialize(to: slot(later).move()) }
    }
  }

  @inline(never)
  private func grow() {
    let larger = UnsafeMutablePointer<Element>.allocate(capacity: 2 * (mask + 1))
    for index in 0..<count { (larger + index).initialize(to: slot(index).move()) }
    storage.deallocate()
    storage = larger
    mask = 2 * mask + 1
    head = 0
  }
}
