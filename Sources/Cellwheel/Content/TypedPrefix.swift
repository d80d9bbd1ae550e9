/// The start of a name, as the reader has typed it.
struct TypedPrefix {
  let text: String

  /// Whether a search starts at the focused item. One letter starts after it, so that typing that
  /// letter again goes on to the next.
  var includesFocus: Bool { text.count > 1 }

  /// Returns whether a name starts with it, whatever its case.
  func matches(_ name: String) -> Bool {
    // Nearly every name differs in its first byte.
    if let ours = text.utf8.first, let theirs = name.utf8.first, ours | theirs < 0x80,
      ours | 0x20 != theirs | 0x20
    {
      return false
    }
    return name.starts(with: text) { $0 == $1 || $0.lowercased() == $1.lowercased() }
  }
}
