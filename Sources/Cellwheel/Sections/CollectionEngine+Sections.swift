extension CollectionEngine {
  /// Whether an item that leaves one section, and whose id enters another, is the same item. It then
  /// keeps its view, its size, its selection and the focus. The default is false.
  public var matchesItemsAcrossSections: Bool {
    get { requested.matchesItemsAcrossSections }
    set { requested.matchesItemsAcrossSections = newValue }
  }

  /// Shows these sections, matching them and their items to the current ones by id.
  ///
  /// A cell whose item survives keeps its view, and is bound again only if the item changed, is not
  /// `Equatable`, or is the same object. Its `configure` closure runs in any case. What the reader is looking at stays in place.
  ///
  /// - Parameters:
  ///   - sections: The sections, in order.
  ///   - append: Whether to add them after the current sections, which are left alone.
  ///   - axis: An axis to turn to in the same step.
  /// - Complexity: O(sections), and for each what changed if its items are a ``DiffableArray``, an
  ///   ``Outline`` or a range. For any other collection it is O(*n* log *n*), where the ids that both
  ///   lists share at their ends are only compared.
  public func set(sections: [any BaseSection], append: Bool = false, axis: ScrollAxis? = nil) {
    update(axis: axis) {
      var (contents, outlines): ([any SectionContent], [SectionOutline]) = ([], [])
      contents.reserveCapacity(sections.count)
      outlines.reserveCapacity(sections.count)
      let first =
        append && requested.contents.first is DeclaredContent ? requested.contents.count : 0
      // Asking costs a cast, so a type of items that has no faults to tell is asked once in a row.
      var silentType: ItemList.Type?
      for section in sections {
        let definition = section.definition.storage
        if type(of: definition.items) != silentType,
          !definition.items.reportFaults(inSection: first + contents.count, to: log)
        {
          silentType = type(of: definition.items)
        }
        if definition.items.count == 0, definition.items.isUncountable {
          log.report(
            .limitExceeded, "The range has more than \(Int.max) items. None is shown.",
            section: first + contents.count)
        }
        let content = DeclaredContent(definition)
        if !content.hasView, definition.items.count > 0 {
          log.report(
            .cellUnavailable,
            "The section has no view for its items. Give it view:, or add .cell(view:model:).",
            section: first + contents.count)
        }
        contents.append(content)
        outlines.append(definition.outline)
      }
      let count = requested.contents.count
      guard requested.contents.first is DeclaredContent else {
        return (
          .declared(contents, outlines), .replacement(oldCount: count, newCount: contents.count)
        )
      }
      guard !append else {
        let map = PositionMap(sections: .appending(sections.count, to: count))
        return (.appended(contents, outlines), map)
      }
      let map = SectionDiff(
        matchesAcrossSections: matchesItemsAcrossSections || isMovingItems, log: log
      )
      .map(from: requested.contents, to: contents, favouring: sectionInView)
      return (.declared(contents, outlines), map)
    }
  }
}
