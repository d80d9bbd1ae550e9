/// A list that stays quick to edit in the middle, because a long one is cut into chunks.
///
/// A short list is one ring buffer, so it keeps its storage and allocates nothing.
struct ChunkedList<Element> {
  private struct Chunk {
    /// The number of elements before it, without those of the first chunk.
    var start: Int
    let elements: RingBuffer<Element>
  }

  /// An insertion halves a chunk that is longer than this.
  private static var chunkSize: Int { 1_024 }

  private let first: RingBuffer<Element> = RingBuffer()
  /// None is empty.
  private var later: [Chunk] = []
  private var laterCount: Int = 0

  var count: Int { first.count &+ laterCount }
  var isEmpty: Bool { count == 0 }

  /// - Complexity: O(log chunks).
  subscript(index: Int) -> Element {
    unsafeAddress { UnsafePointer(slot(index)) }
    nonmutating unsafeMutableAddress { slot(index) }
  }

  @inline(__always)
  mutating func append(_ element: Element) {
    if laterCount == 0 { first.append(element) } else { insert(element, at: count) }
  }

  /// - Complexity: O(chunk size + chunks).
  mutating func insert(_ element: Element, at index: Int) {
    var (chunk, place) = locate(index)
    // Appending makes a first chunk of any length.
    while elements(of: chunk).count > Self.chunkSize, place < elements(of: chunk).count {
      halve(chunk)
      (chunk, place) = locate(index)
    }
    elements(of: chunk).insert(element, at: place)
    didResize(chunk, by: 1)
  }

  /// - Complexity: O(the range + chunks).
  mutating func removeSubrange(_ range: Range<Int>) {
    var left = range.count
    while left > 0 {
      let (chunk, place) = locate(range.lowerBound)
      let taken = min(left, elements(of: chunk).count - place)
      elements(of: chunk).removeSubrange(place..<place + taken)
      didResize(chunk, by: -taken)
      if chunk >= 0, later[chunk].elements.isEmpty { later.remove(at: chunk) }
      left -= taken
    }
  }

  @inline(__always)
  mutating func removeAll() {
    first.removeAll()
    if laterCount > 0 { (later, laterCount) = ([], 0) }
  }

  /// Returns the chunk that has an index, with -1 for the first, and the index within it.
  private func locate(_ index: Int) -> (chunk: Int, place: Int) {
    guard laterCount > 0, index >= first.count else { return (-1, index) }
    let rest = index - first.count
    let chunk = later.indices.partitionPoint { later[$0].start > rest } - 1
    return (chunk, rest - later[chunk].start)
  }

  private func elements(of chunk: Int) -> RingBuffer<Element> {
    chunk < 0 ? first : later[chunk].elements
  }

  @inline(__always)
  private func slot(_ index: Int) -> UnsafeMutablePointer<Element> {
    _fastPath(UInt(bitPattern: index) < UInt(bitPattern: first.count))
      ? first.checkedSlot(index) : laterSlot(index)
  }

  @inline(never)
  private func laterSlot(_ index: Int) -> UnsafeMutablePointer<Element> {
    let (chunk, place) = locate(index)
    return elements(of: chunk).checkedSlot(place)
  }

  private mutating func halve(_ chunk: Int) {
    let old = elements(of: chunk)
    let new = RingBuffer<Element>()
    for _ in 0..<old.count / 2 { new.insert(old.removeLast(), at: 0) }
    later.insert(
      Chunk(start: chunk < 0 ? 0 : later[chunk].start + old.count, elements: new), at: chunk + 1)
    if chunk < 0 { didResize(0, by: new.count) }
  }

  private mutating func didResize(_ chunk: Int, by change: Int) {
    guard chunk >= 0 else { return }
    laterCount += change
    for index in chunk + 1..<later.count { later[index].start += change }
  }
}
