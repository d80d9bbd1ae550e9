extension PreparedSection {
  /// What makes a section the preview of a drop: the real layout, prepared for the moved order.
  final class Preview {
    /// The section in the app's order. Updates go on from it, and it comes back after the drag.
    let original: PreparedSection
    /// The order that it was prepared for.
    let order: ItemOrder
    let visitor: Visitor
    /// The other versions of the section, which hear of every measurement too.
    private let others: [PreparedSection]
    private let index: Int
    /// The original has reported whatever is wrong with the section.
    private let log: DiagnosticLog = DiagnosticLog()
    private(set) var reordered: ReorderedLayout?

    /// - Parameter closed: The version without the lifted item and without a gap, if there is one.
    init(
      of original: PreparedSection, at index: Int, in order: ItemOrder, visitor: Visitor,
      closed: PreparedSection?
    ) {
      (self.original, self.index, self.order) = (original, index, order)
      self.visitor = visitor
      self.others = [original] + (closed.map { $0 === original ? [] : [$0] } ?? [])
    }

    func prepare(in viewport: Viewport) -> PreparedSection {
      let previous = Predecessor(
        section: original, map: .identity(count: order.itemCount), holdsStart: false,
        hasChanged: { _, _, _ in false })
      return PreparedSection(
        original.outline, index: index, viewport: viewport, log: log, after: previous,
        previewing: self)
    }

    func layout(in context: LayoutContext) -> any PreparedLayout {
      let places = order.isIdentity ? original.layout : original.outline.layout.prepare(in: context)
      let layout = ReorderedLayout(
        places, order: order,
        extraSize: context.laidOutCount < order.placeCount ? context.visitorSize : nil,
        liftedFrame: order.lifted.map(original.layout.frame) ?? .zero)
      if order.lifted == nil, order.gap != nil, places.traits.isSelfSizing {
        var proposal = layout.frame(at: order.itemCount).size
        proposal.width = layout.measuringWidth ?? proposal.width
        let measured = visitor.measure?(proposal.oriented(along: context.axis)).checked(
          "measured", log: log)
        _ = layout.accept(
          measured?.oriented(along: context.axis) ?? visitor.size, at: order.itemCount)
      }
      reordered = layout
      return layout
    }

    func passOn(_ size: LayoutSize, for id: ElementID, growsBackwards: Bool) {
      for other in others where id.index < order.itemCount || !id.isItem {
        _ = other.accept(size, for: id, growsBackwards: growsBackwards)
        other.readExtents(index: index, log: log)
      }
    }
  }

  /// The section in the app's order.
  var original: PreparedSection { preview?.original ?? self }

  /// Which item stands where.
  var order: ItemOrder { preview?.reordered?.order ?? ItemOrder(itemCount: itemCount) }

  var canOpenGap: Bool { !original.isBanner && itemCount < .max }

  /// Returns the frame of a place, measured from the section's start, and with no scroll of a carousel.
  func frame(ofPlace place: Int) -> LayoutRect {
    placed(preview?.reordered?.frame(ofPlace: place) ?? layout.frame(at: place), origin: 0)
  }
}
