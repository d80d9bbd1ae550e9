extension CollectionEngine {
  /// The paginators of the content as a whole, such as one for each edge.
  public var paginators: [Paginator] {
    get { requested.paginators }
    set {
      let old = exchange(&requested.paginators, with: newValue)
      perform { [paging] _ in paging.setPaginators(newValue) }
      releaseLate(old)
    }
  }

  /// The first of the ``paginators``. Setting it replaces them all.
  public var paginator: Paginator? {
    get { paginators.first }
    set { paginators = newValue.map { [$0] } ?? [] }
  }
}
