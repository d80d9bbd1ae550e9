extension RandomAccessCollection {
  /// The element at a distance from the start, whatever the type of the indexes.
  @inlinable
  subscript(offset offset: Int) -> Element { self[index(startIndex, offsetBy: offset)] }

  /// Whether it has storage to lend. Another collection may answer that request with a copy.
  @inlinable
  static var isArray: Bool {
    Self.self == [Element].self || Self.self == ArraySlice<Element>.self
      || Self.self == ContiguousArray<Element>.self
  }

  /// Returns the element at a distance from the start. Unlike a subscript, it allocates nothing for
  /// an array even in code that is not specialised.
  @inlinable
  func element(at offset: Int) -> Element {
    guard Self.isArray else { return self[offset: offset] }
    return withContiguousStorageIfAvailable { storage in
      precondition(offset >= 0 && offset < storage.count)
      return storage.baseAddress.unsafelyUnwrapped[offset]
    } ?? self[offset: offset]
  }
}
