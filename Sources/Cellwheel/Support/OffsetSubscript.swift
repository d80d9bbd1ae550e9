extension RandomAccessCollection {
  /// The element at a distance from the start, whatever the type of the indexes.
  @inlinable
  subscript(offset offset: Int) -> Element { self[index(startIndex, offsetBy: offset)] }

  /// Returns the element at a distance from the start. Unlike a subscript, it allocates nothing for
  /// an array even in code that is not specialised.
  @inlinable @inline(__always)
  func element(at offset: Int) -> Element {
    withContiguousStorageIfAvailable { storage in
      precondition(offset >= 0 && offset < storage.count)
      return storage.baseAddress.unsafelyUnwrapped[offset]
    } ?? self[offset: offset]
  }
}
