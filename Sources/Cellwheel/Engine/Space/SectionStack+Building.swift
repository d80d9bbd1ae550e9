extension SectionStack {
  /// Builds the stack for new content. Sections that survive take over their prepared state.
  func updated(
    to contents: [any SectionContent], by map: PositionMap, viewport: Viewport, log: DiagnosticLog
  ) -> SectionStack {
    let sources = map.sections.inverted
    let prepared = contents.enumerated().map { index, content in
      guard let source = sources.destination(of: index)?.index else {
        return PreparedSection(content, index: index, viewport: viewport, log: log, after: nil) {
          _ in false
        }
      }
      if sections[source].content === content, sections[source].suits(viewport) {
        return sections[source]
      }
      return sections[source].successor(
        content, index: index, map: map.items[source], viewport: viewport, log: log
      ) { map.reloaded.contains(ItemPosition(section: source, item: $0)) }
    }
    return SectionStack(prepared, spacing: viewport.sectionSpacing, log: log)
  }

  /// Builds the stack for the same content, preparing again the sections that `isStale` picks.
  func rebuilt(
    viewport: Viewport, log: DiagnosticLog, invalidated: (Int) -> Bool = { _ in false },
    where isStale: (Int, PreparedSection) -> Bool
  ) -> SectionStack {
    let prepared = sections.enumerated().map { index, section in
      guard isStale(index, section) else { return section }
      return section.successor(
        section.content, index: index, map: .identity(count: section.itemCount),
        viewport: viewport, log: log, invalidated: invalidated)
    }
    return SectionStack(prepared, spacing: viewport.sectionSpacing, log: log)
  }
}

extension PreparedSection {
  fileprivate func successor(
    _ content: any SectionContent, index: Int, map: IndexMap, viewport: Viewport,
    log: DiagnosticLog, invalidated: (Int) -> Bool
  ) -> PreparedSection {
    let next = PreparedSection(
      content, index: index, viewport: viewport, log: log, after: (self, map),
      invalidated: invalidated)
    next.revision = map.isIdentity ? revision : revision + 1
    next.anchorCarousel(to: self, map: map, viewport: viewport)
    return next
  }
}
