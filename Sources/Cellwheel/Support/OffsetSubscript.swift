extension RandomAccessCollection {
  /// The element at a distance from the start, whatever the type of the indexes.
  @inlinable
  subscript(offset offset: Int) -> Element { self[index(startIndex, offsetBy: offset)] }
}
