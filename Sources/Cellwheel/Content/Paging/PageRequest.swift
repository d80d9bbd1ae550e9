/// One request for a page. Answer it on the engine's thread, after adding the page to the content.
///
/// Only the first answer counts, and none does after a reset or after the engine is gone.
public struct PageRequest {
  weak var paginator: Paginator?
  let serial: Int

  /// Whether the page is still wanted. Check it before adding a late page to the content.
  public var isCurrent: Bool { paginator?.isCurrent(serial: serial) ?? false }

  /// Reports that the page has arrived, and whether others may follow.
  public func finish(hasMore: Bool) {
    paginator?.answer(serial: serial, with: hasMore ? .idle : .finished)
  }

  /// Reports that the page could not be loaded.
  public func fail(_ error: (any Error)? = nil) {
    paginator?.answer(serial: serial, with: .failed, error: error)
  }
}

extension Paginator {
  /// Creates a paginator that loads in a task on the main actor, for an engine that lives there.
  ///
  /// `load` adds the page to the content and returns whether others may follow. Its task is
  /// cancelled on a reset and when the engine goes.
  @MainActor
  public convenience init(
    threshold: Double, edge: Edge = .end, loadsFirstPage: Bool = false,
    load: @escaping @MainActor () async throws -> Bool
  ) {
    self.init(threshold: threshold, edge: edge, loadsFirstPage: loadsFirstPage) {
      (request: PageRequest) in
      let task = Task { @MainActor in
        guard request.isCurrent else { return }
        do { request.finish(hasMore: try await load()) } catch { request.fail(error) }
      }
      request.paginator?.cancelWork = { task.cancel() }
    }
  }
}
