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
      perform { [delegate = requested.delegate, visibility] in
        $0.setDelegate(delegate)
        visibility.setDelegate(delegate)
      }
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

  /// How near an edge a dragged item or a band must be for the content to scroll. At the edge itself it
  /// scrolls twenty times this distance a second. The default is 60, and zero turns it off.
  public var autoscrollMargin: Double {
    get { requested.autoscrollMargin }
    set {
      let margin = log.checked(newValue, "autoscroll margin")
      requested.autoscrollMargin = margin
      perform { [context] _ in context.autoscrollMargin = margin }
    }
  }

  /// How many seconds a dropped item waits in its gap for the update that moves it, and a fully swiped
  /// one for its deletion. The default is zero: the update must come from the callback.
  public var moveTimeout: Double {
    get { requested.moveTimeout }
    set {
      requested.moveTimeout = log.checked(newValue, "move timeout")
      sendReports()
    }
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
