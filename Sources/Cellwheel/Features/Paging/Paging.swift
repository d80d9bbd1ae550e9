/// Tells each paginator how far the reader is from its edge.
final class Paging: ReportingFeature {
  /// Whether there is any paginator. If not, a frame does no work here.
  private(set) var isActive: Bool = false
  let attached: AttachedPaginators

  @exclusivity(unchecked) private var own: [Paginator] = []
  /// The paginators of each carousel that has any, by section.
  @exclusivity(unchecked) private var carousels: [Int: [Paginator]] = [:]
  private var revision: Int = 0
  private let space: ScrollSpace
  private let queued: QueuedUpdates
  private let log: DiagnosticLog

  init(_ context: FeatureContext) {
    self.space = context.space
    self.queued = context.queued
    self.log = context.log
    attached = AttachedPaginators(log: context.log)
  }

  /// Sets the paginators of the content as a whole.
  func setPaginators(_ paginators: [Paginator]) {
    reattach { own = paginators }
  }

  func follow(_ map: PositionMap, from old: SectionStack) {
    if !map.isIdentity { revision += 1 }
  }

  /// Takes the sections' paginators from the new stack.
  func didUpdate() {
    guard isActive || !space.stack.pagedSections.isEmpty else { return }
    reattach {
      carousels = [:]
      for index in space.stack.pagedSections {
        let section = space.section(at: index)
        guard section.isCarousel else {
          log.report(
            .invalidSetting,
            "The section has a paginator but is not a carousel. Give it to the engine instead.",
            section: index)
          continue
        }
        carousels[index] = section.outline.paginators
      }
    }
  }

  /// Lets go of every paginator, so that late answers do nothing.
  func engineWillEnd() {
    reattach { (own, carousels) = ([], [:]) }
  }

  func report(to delegate: (any CollectionDelegate)?) {
    guard !space.viewport.isPaused else { return }
    for index in own.indices where queued.isEmpty {
      let offset = space.offset
      let distance =
        own[index].edge == .start
        ? offset - space.position.lowerBound
        : space.stack.extent - offset - space.viewport.size.height
      withBorrowed(own[index]) {
        $0.poll(distance: space.stack.hasItems ? distance : nil, offset: offset, revision: revision)
      }
    }
    if !carousels.isEmpty { pollCarousels() }
  }

  private func pollCarousels() {
    let (stack, view) = (space.stack, space.visibleRect.along)
    stack.forEachSection(in: view) { index, section, origin in
      guard origin < view.end, origin + section.extent > view.start, let position = section.carousel
      else { return }
      for paginator in carousels[index] ?? [] where queued.isEmpty {
        let offset = position.offset
        let distance = paginator.edge == .start ? offset : position.upperBound - offset
        paginator.poll(
          distance: section.itemCount > 0 ? distance : nil, offset: offset,
          revision: section.revision)
      }
    }
  }

  private func reattach(after change: () -> Void) {
    change()
    attached.replace(with: own + carousels.values.joined())
    isActive = !attached.all.isEmpty
  }
}
