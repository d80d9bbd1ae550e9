/// An item or a group of a compositional layout.
public struct LayoutNode: Sendable {
  struct Group: Sendable {
    let axis: ScrollAxis
    let spacing: Double
    let children: [LayoutNode]
    let repeatCount: Int?
  }

  let width: LayoutDimension
  let height: LayoutDimension
  let insets: LayoutInsets
  private(set) var group: Group?
  /// The levels of groups in this node. One that is too deep keeps no children, so that neither
  /// laying it out nor releasing it can overflow the stack.
  let depth: Int

  private init(
    width: LayoutDimension, height: LayoutDimension, insets: LayoutInsets, group: Group?
  ) {
    self.width = width
    self.height = height
    self.insets = insets
    self.depth = group.map { 1 + ($0.children.lazy.map(\.depth).max() ?? 0) } ?? 0
    self.group = depth <= Limits.groupDepth ? group : nil
  }

  /// The place of one item. Insets shrink its frame, except along an estimated length.
  public static func item(
    width: LayoutDimension, height: LayoutDimension, insets: LayoutInsets = .zero
  ) -> LayoutNode {
    LayoutNode(width: width, height: height, insets: insets, group: nil)
  }

  /// A group that lines up its children, and repeats them for as long as they fit.
  ///
  /// If its length along `axis` is estimated, it holds each child once.
  public static func group(
    _ axis: ScrollAxis, width: LayoutDimension, height: LayoutDimension, spacing: Double = 0,
    insets: LayoutInsets = .zero, children: [LayoutNode]
  ) -> LayoutNode {
    LayoutNode(
      width: width, height: height, insets: insets,
      group: Group(axis: axis, spacing: spacing, children: children, repeatCount: nil))
  }

  /// A group that divides its length along `axis` equally among `count` copies of a child.
  public static func group(
    _ axis: ScrollAxis, width: LayoutDimension, height: LayoutDimension, spacing: Double = 0,
    insets: LayoutInsets = .zero, repeating child: LayoutNode, count: Int
  ) -> LayoutNode {
    LayoutNode(
      width: width, height: height, insets: insets,
      group: Group(axis: axis, spacing: spacing, children: [child], repeatCount: count))
  }
}
