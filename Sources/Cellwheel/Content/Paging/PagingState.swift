/// What the paginators of the content, or of one carousel, were doing when an update was called.
struct PagingState {
  private(set) var hasMoreBefore: Bool = false
  private(set) var hasMoreAfter: Bool = false
  private(set) var isLoadingBefore: Bool = false

  init(_ paginators: [Paginator] = []) {
    for paginator in paginators where paginator.state != .finished {
      if paginator.edge == .start { hasMoreBefore = true } else { hasMoreAfter = true }
      if paginator.edge == .start, paginator.state == .loading { isLoadingBefore = true }
    }
  }
}
