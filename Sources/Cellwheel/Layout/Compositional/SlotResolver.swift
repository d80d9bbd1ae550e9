/// Turns a tree of nodes into slots, for one room. It works in the screen's terms, and turns each
/// finished slot to the layout's.
struct SlotResolver {
  private let context: LayoutContext
  /// How many more items the outermost group may take.
  private var allowance: Int = Limits.groupItems
  private var wasCutShort: Bool = false

  init(context: LayoutContext) {
    self.context = context
  }

  mutating func resolveRoot(_ node: LayoutNode) -> Slot {
    if node.depth > Limits.groupDepth {
      context.reportLimit(
        "Groups are nested \(node.depth) deep, over the limit of \(Limits.groupDepth). "
          + "The outermost holds one item.")
    }
    // The viewport is read only if it is needed, so that other layouts outlast its resizing.
    let along: LayoutDimension.Kind =
      context.axis == .vertical ? .fractionalHeight : .fractionalWidth
    let extent = node.width.kind == along || node.height.kind == along ? context.viewportExtent : 0
    let container = context.oriented(LayoutSize(width: context.room, height: extent))
    let root = resolve(
      node, width: length(node.width, in: container), height: length(node.height, in: container))
    if wasCutShort {
      context.reportLimit(
        "A group holds more than \(Limits.groupItems) items. The rest go to the next group.")
    }
    return root
  }

  /// A length in points, and whether it is only an estimate.
  private typealias Length = (value: Double, isEstimated: Bool)

  private func length(_ dimension: LayoutDimension, in container: LayoutSize) -> Length {
    if dimension.kind == .estimated { return (context.checkedEstimate(dimension.value), true) }
    let value = context.checked(dimension.value, named: "length of a layout node")
    guard dimension.kind != .absolute else { return (value, false) }
    let whole = dimension.kind == .fractionalWidth ? container.width : container.height
    return (min(value * whole, Limits.length).cutToPixel(scale: context.scale), false)
  }

  private mutating func resolve(_ node: LayoutNode, width: Length, height: Length) -> Slot {
    var insets = node.insets.mapSides { context.checked($0, named: "inset of a layout node") }
    var children: [Slot] = []
    var spacing = 0.0
    if let group = node.group, !group.children.isEmpty {
      let inner = LayoutSize(
        width: max(0, width.value - insets.leading - insets.trailing),
        height: max(0, height.value - insets.top - insets.bottom))
      spacing = context.checked(group.spacing, named: "spacing of a group")
      children = resolveChildren(
        of: group, in: inner, spacing: &spacing,
        isEstimated: group.axis == .horizontal ? width.isEstimated : height.isEstimated)
    } else {
      if node.group != nil { context.report("A group has no children. It holds one item.") }
      allowance -= 1
      if width.isEstimated { (insets.leading, insets.trailing) = (0, 0) }
      if height.isEstimated { (insets.top, insets.bottom) = (0, 0) }
    }
    let (across, along) = context.axis == .vertical ? (width, height) : (height, width)
    return Slot(
      size: LayoutSize(width: across.value, height: along.value),
      estimatesWidth: across.isEstimated, estimatesHeight: along.isEstimated,
      insets: insets.oriented(along: context.axis),
      axis: node.group?.axis == context.axis ? .vertical : .horizontal, spacing: spacing,
      children: children, capacity: max(1, children.reduce(0) { $0 + $1.capacity }))
  }

  private mutating func resolveChildren(
    of group: LayoutNode.Group, in inner: LayoutSize, spacing: inout Double, isEstimated: Bool
  ) -> [Slot] {
    let isRow = group.axis == .horizontal
    let room = isRow ? inner.width : inner.height
    var count = group.children.count
    if let asked = group.repeatCount {
      if asked < 1 { context.report("A group repeats its child \(asked) times. It holds one.") }
      count = max(1, asked)
      if count > 1, Double(count - 1) * spacing >= room {
        if room > 0 { context.report("The spacing of a group leaves no room. It is ignored.") }
        spacing = 0
      }
    } else if !isEstimated {
      count = fittingCount(of: group, in: inner, spacing: spacing)
    }

    // The spacings come off before fractions are taken, but only along the group's axis.
    let shared = max(0, room - Double(count - 1) * spacing)
    var reduced = inner
    if isRow { reduced.width = shared } else { reduced.height = shared }
    var slots: [Slot] = []
    for index in 0..<count {
      guard allowance > 0 else {
        wasCutShort = true
        break
      }
      let child = group.children[index % group.children.count]
      let along: Length =
        group.repeatCount != nil
        ? (shared / Double(count), false) : length(isRow ? child.width : child.height, in: reduced)
      let across = length(isRow ? child.height : child.width, in: inner)
      slots.append(resolve(child, width: isRow ? along : across, height: isRow ? across : along))
    }
    return slots
  }

  /// Returns how many children, taken by turns, fit with their spacings. It is at least one.
  private func fittingCount(of group: LayoutNode.Group, in inner: LayoutSize, spacing: Double)
    -> Int
  {
    let isRow = group.axis == .horizontal
    let room = isRow ? inner.width : inner.height
    var (fixed, fraction) = (0.0, 0.0)
    for count in 0...allowance {
      // Children without length would repeat for ever.
      if count == group.children.count, fixed + fraction * room == 0 { return count }
      let child = group.children[count % group.children.count]
      let dimension = isRow ? child.width : child.height
      if dimension.kind == (isRow ? .fractionalWidth : .fractionalHeight) {
        fraction += dimension.value.isFinite ? max(0, dimension.value) : 0
      } else {
        fixed += length(dimension, in: inner).value
      }
      let shared = room - Double(count) * spacing
      if shared <= 0 || fixed + fraction * shared > shared + .tolerance { return max(1, count) }
    }
    return allowance + 1
  }
}
