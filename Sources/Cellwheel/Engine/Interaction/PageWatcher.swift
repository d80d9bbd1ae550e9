/// Tells each paginator how far the reader is from its edge.
final class PageWatcher {
  /// Whether there is any paginator. If not, a frame does no work here.
  private(set) var isActive: Bool = false
  /// Asks the engine for a turn in which a paginator can call the app.
  var wake: ((Paginator) -> Void)?

  private var own: [Paginator] = []
  /// The paginators of each carousel that has any, by section.
  private var carousels: [Int: [Paginator]] = [:]
  private var revision: Int = 0
  private let space: ScrollSpace
  private let stage: Stage
  private let log: DiagnosticLog

  init(space: ScrollSpace, stage: Stage, log: DiagnosticLog) {
    self.space = space
    self.stage = stage
    self.log = log
  }

  /// Sets the paginators of the content as a whole.
  func setPaginators(_ paginators: [Paginator]) {
    reattach { own = paginators }
  }

  /// Takes the sections' paginators from the space's new stack.
  func contentDidUpdate(hasChanged: Bool) {
    if hasChanged { revision += 1 }
    reattach {
      carousels = [:]
      for (index, section) in space.stack.sections.enumerated() {
        let paginators = section.content.outline.paginators
        guard !paginators.isEmpty else { continue }
        guard section.isCarousel else {
          log.report(
            .invalidSetting,
            "The section has a paginator but is not a carousel. Give it to the engine instead.",
            section: index)
          continue
        }
        carousels[index] = paginators
      }
    }
  }

  /// Lets go of every paginator, so that late answers do nothing.
  func detachAll() {
    reattach { (own, carousels) = ([], [:]) }
  }

  func poll() {
    let (stack, offset) = (space.stack, space.offset)
    guard !space.viewport.isEmpty else { return }
    for paginator in own where !stage.isOutdated {
      let distance =
        paginator.edge == .start
        ? offset - space.minOffset : stack.extent - offset - space.viewport.size.height
      paginator.poll(distance: stack.hasItems ? distance : nil, offset: offset, revision: revision)
    }
    guard !carousels.isEmpty else { return }
    let rect = space.visibleRect
    stack.forEachSection(in: rect) { index, section, origin in
      guard origin < rect.maxY, origin + section.extent > rect.y else { return }
      for paginator in carousels[index] ?? [] where !stage.isOutdated {
        let offset = section.carouselOffset
        let distance = paginator.edge == .start ? offset : section.carouselLimit - offset
        paginator.poll(
          distance: section.itemCount > 0 ? distance : nil, offset: offset,
          revision: section.revision)
      }
    }
  }

  private var attached: [Paginator] { own + carousels.values.joined() }

  private func reattach(after change: () -> Void) {
    let (before, owner) = (attached, ObjectIdentifier(self))
    change()
    let after = attached
    let staying = Set(after.map(ObjectIdentifier.init))
    for paginator in before
    where paginator.owner == owner && !staying.contains(ObjectIdentifier(paginator)) {
      paginator.detach()
    }
    for paginator in after where paginator.owner != owner {
      if !(paginator.threshold >= 0) {
        log.report(
          .invalidSize, "A paginator's threshold is \(paginator.threshold). It counts as zero.")
      }
      (paginator.owner, paginator.wake) = (owner, wake)
    }
    isActive = !after.isEmpty
  }
}
