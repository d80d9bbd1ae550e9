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
      var (contents, outlines): ([DeclaredContent], [SectionOutline]) = ([], [])
      contents.reserveCapacity(sections.count)
      outlines.reserveCapacity(sections.count)
      for section in sections {
        let definition = section.definition
        contents.append(DeclaredContent(definition))
        outlines.append(definition.outline)
      }
      let (count, erased) = (requested.contents.count, contents.map { $0 as any SectionContent })
      guard requested.contents.first is DeclaredContent else {
        return (.declared(erased, outlines), .replacement(oldCount: count, newCount: erased.count))
      }
      guard !append else {
        let map = PositionMap(sections: .appending(sections.count, to: count))
        return (.appended(erased, outlines), map)
      }
      let inView = visiblePositions.first.flatMap { coordinator.queued.latest(.start(of: $0.section)) }
      let map = SectionDiff(log: log).map(
        from: requested.contents, to: contents, favouring: inView?.section)
      return (.declared(erased, outlines), map)
    }
  }
}
