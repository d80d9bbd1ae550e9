extension CollectionEngine {
  /// Shows these sections, matching them and their items to the current ones by id.
  ///
  /// A cell whose item survives keeps its view, and is bound again only if the item changed or is
  /// not `Equatable`. What the reader is looking at stays in place.
  ///
  /// - Parameters:
  ///   - sections: The sections, in order.
  ///   - append: Whether to add them after the current sections, which are left alone.
  ///   - axis: An axis to turn to in the same step.
  /// - Complexity: O(*n* log *n*). Ids that both lists share at their ends are only compared.
  public func set(sections: [any BaseSection], append: Bool = false, axis: ScrollAxis? = nil) {
    update(axis: axis) {
      var (contents, outlines): ([any SectionContent], [SectionOutline]) = ([], [])
      contents.reserveCapacity(sections.count)
      outlines.reserveCapacity(sections.count)
      for section in sections {
        let definition = section.definition
        contents.append(DeclaredContent(definition))
        outlines.append(definition.outline)
      }
      let count = requested.contents.count
      guard requested.contents.first is DeclaredContent else {
        return (.declared(contents, outlines), .replacement(oldCount: count, newCount: contents.count))
      }
      guard !append else {
        let map = PositionMap(sections: .appending(sections.count, to: count))
        return (.appended(contents, outlines), map)
      }
      let inView = visiblePositions.first.flatMap { coordinator.queued.latest(.start(of: $0.section)) }
      let map = SectionDiff(log: log).map(
        from: requested.contents, to: contents, favouring: inView?.section)
      return (.declared(contents, outlines), map)
    }
  }
}
