/// A set whose versions share storage, so that changing one copies O(log *n*) of it.
///
/// A node is a small set, or else has children among which the next bits of a hash choose.
@usableFromInline
struct PersistentSet<Element: Hashable> {
  @usableFromInline var members: Set<Element> = []
  @usableFromInline var children: [PersistentSet] = []

  @inlinable
  init() {}

  @inlinable var all: [Element] { members + children.flatMap(\.all) }

  @inlinable
  func contains(_ element: Element) -> Bool {
    var (node, bits) = (self, UInt(bitPattern: element.hashValue))
    while !node.children.isEmpty { (node, bits) = (node.children[Int(bits % 32)], bits / 32) }
    return node.members.contains(element)
  }

  /// Adds or removes an element, and returns whether that is a change.
  @inlinable @discardableResult
  mutating func set(_ element: Element, isMember: Bool) -> Bool {
    set(element, isMember: isMember, hash: UInt(bitPattern: element.hashValue), shift: 0)
  }

  @inlinable
  mutating func set(_ element: Element, isMember: Bool, hash: UInt, shift: Int) -> Bool {
    if members.count == 256, shift < UInt.bitWidth {
      children = Array(repeating: PersistentSet(), count: 32)
      for member in exchange(&members, with: []) {
        children[Int(UInt(bitPattern: member.hashValue) >> shift % 32)].members.insert(member)
      }
    }
    guard children.isEmpty else {
      return children[Int(hash >> shift % 32)]
        .set(element, isMember: isMember, hash: hash, shift: shift + 5)
    }
    return isMember ? members.insert(element).inserted : members.remove(element) != nil
  }
}

extension PersistentSet: Sendable where Element: Sendable {}
