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
    let kept = append ? requested.contents.compactMap { $0 as? DeclaredContent } : []
    let contents = kept + sections.map { DeclaredContent($0.definition) }
    update(to: contents, axis: axis) { engine in
      SectionDiff(log: engine.log).map(
        from: engine.space.stack.sections.map(\.content), to: contents,
        favouring: engine.visiblePositions.first?.section)
    }
  }
}
