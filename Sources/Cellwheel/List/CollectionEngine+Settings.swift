extension CollectionEngine {
  /// The size of the viewport. An empty one is a pause: no cell is live, and the place is kept.
  public var size: LayoutSize {
    get { requested.settings.size }
    set { change { $0.size = newValue } }
  }

  /// The direction of scrolling. A change keeps the first visible item on screen.
  ///
  /// To change the layouts too, pass the axis to ``set(sections:append:axis:)`` or
  /// ``reloadData(axis:)``, so that the old ones are never laid out on it.
  public var axis: ScrollAxis {
    get { requested.settings.axis }
    set { change { $0.axis = newValue } }
  }

  /// The number of pixels to a point, for layouts that round their frames.
  public var scale: Double {
    get { requested.settings.scale }
    set { change { $0.scale = newValue } }
  }

  /// Margins around the content, as in UIKit: with 64 at the top, the offset starts at -64.
  ///
  /// Insets across the axis narrow the content.
  public var contentInsets: LayoutInsets {
    get { requested.settings.contentInsets }
    set { change { $0.contentInsets = newValue } }
  }

  /// The distance between one section and the next.
  public var sectionSpacing: Double {
    get { requested.settings.sectionSpacing }
    set { change { $0.sectionSpacing = newValue } }
  }

  /// The side from which content is laid out.
  public var layoutDirection: ReadingDirection {
    get { requested.settings.direction }
    set { change { $0.direction = newValue } }
  }

  /// What stays in place when content or sizes change. The default is ``Anchoring/start``.
  public var anchoring: Anchoring {
    get { requested.settings.anchoring }
    set { change { $0.anchoring = newValue } }
  }

  /// How far beyond each edge of the viewport items get cells. They don't count as visible.
  public var overscan: Double {
    get { requested.settings.overscan }
    set { change { $0.overscan = newValue } }
  }

  /// How much of an item, from 0 to 1, must show for an impression. The default is a half.
  ///
  /// Only the part inside the insets and under nothing pinned counts. An item larger than that area
  /// need only fill this share of it.
  public var impressionThreshold: Double {
    get { coordinator.visibility.finder.impressionThreshold }
    set {
      guard newValue >= 0, newValue <= 1 else {
        return refuse(
          .invalidSetting, "The impression threshold \(newValue) is not in 0...1. It is ignored.")
      }
      coordinator.visibility.finder.setImpressionThreshold(newValue)
      perform(.report)
    }
  }

  /// How far ahead items are prefetched. The default, nil, means the viewport's own length.
  public var prefetchDistance: Double? {
    get { coordinator.visibility.finder.prefetchDistance }
    set {
      coordinator.visibility.finder.setPrefetchDistance(
        newValue.map { log.checked($0, "prefetch distance") })
      perform(.report)
    }
  }

  /// The paginators of the content as a whole, such as one for each edge.
  public var paginators: [Paginator] {
    get { requested.paginators }
    set {
      withExtendedLifetime(exchange(&requested.paginators, with: newValue)) {
        perform { $0.paging.setPaginators(newValue) }
      }
    }
  }

  /// The first of the ``paginators``. Setting it replaces them all.
  public var paginator: Paginator? {
    get { paginators.first }
    set { paginators = newValue.map { [$0] } ?? [] }
  }

  /// What puts the cells on a real screen, if anything. It is held weakly.
  public var host: (any CollectionHost)? {
    get { requested.host }
    set {
      requested.host = newValue
      perform { $0.setHost(newValue) }
    }
  }

  /// What hears of events by position, with either kind of content. It is held weakly.
  ///
  /// A new delegate hears of the items that are already in view, and the old one hears them end.
  public var delegate: (any CollectionDelegate)? {
    get { requested.delegate?.value }
    set {
      guard newValue == nil || newValue !== delegate else { return }
      requested.delegate = newValue.map(WeakDelegate.init)
      perform { [delegate = requested.delegate] in $0.setDelegate(delegate) }
    }
  }

  /// Called with each report of bad input. While it is nil, they go to standard error.
  public var onDiagnostic: ((CollectionDiagnostic) -> Void)? {
    get { coordinator.events.onDiagnostic }
    set { coordinator.events.setOnDiagnostic(newValue) }
  }

  /// Called with the new ``contentOffset`` whenever it has changed, for whatever reason.
  public var onScroll: ((Double) -> Void)? {
    get { coordinator.events.onScroll }
    set { coordinator.events.setOnScroll(newValue) }
  }

  private func change(_ edit: (inout EngineSettings) -> Void) {
    var edited = requested.settings
    edit(&edited)
    let settings = edited.checked(log: log)
    guard settings != requested.settings, acceptsCalls() else { return sendReports() }
    requested.setSettings(settings, log: log)
    perform { [viewport = requested.viewport] in $0.change { $0.setViewport(viewport) } }
  }
}
