/// New content, and how it comes from the content before it. Both ways in end in one.
struct ContentUpdate {
  enum Sections {
    /// A snapshot, which is prepared when its turn comes.
    case declared([any SectionContent], [SectionOutline])
    /// Snapshots to add after the sections that are there.
    case appended([any SectionContent], [SectionOutline])
    /// A data source's sections. They were prepared at once, while their closures and counts agreed.
    case prepared(SectionStack)
    /// Some of a data source's sections, by index, prepared likewise. The rest stay as they are.
    case edited([Int: SectionStack.Entry])
  }

  let sections: Sections
  let map: PositionMap
  let paging: PagingState
  /// The state of each carousel's paginators, by new section.
  private(set) var carouselPaging: [Int: PagingState] = [:]

  init(_ sections: Sections, map: PositionMap, paginators: [Paginator]) {
    self.sections = sections
    self.map = map
    self.paging = PagingState(paginators)
    switch sections {
    case .declared(_, let outlines):
      for index in outlines.indices where !outlines[index].paginators.isEmpty {
        carouselPaging[index] = PagingState(outlines[index].paginators)
      }
    case .prepared(let stack):
      for index in stack.pagedSections {
        carouselPaging[index] = PagingState(stack.sections[index].outline.paginators)
      }
    case .edited(let entries):
      carouselPaging = entries.mapValues { PagingState($0.section.outline.paginators) }
    case .appended: break
    }
  }
}
