extension TableEngine {
  /// The size of the viewport.
  public var size: LayoutSize {
    get { settings.size }
    set { change { $0.size = newValue } }
  }

  /// The number of pixels to a point.
  public var scale: Double {
    get { settings.scale }
    set { change { $0.scale = newValue } }
  }

  /// The side at which the first column is. Offsets run from that side.
  public var layoutDirection: ReadingDirection {
    get { settings.direction }
    set { change { $0.direction = newValue } }
  }

  /// The lines that stay at each edge. Edits don't change the counts. If they would leave less than 50
  /// points to scroll in, the innermost scroll too until there is room again.
  public var frozen: FrozenLines {
    get { settings.frozen }
    set {
      if min(newValue.top, newValue.leading, newValue.bottom, newValue.trailing) < 0 {
        log.report(.invalidSetting, "A count of frozen lines is negative. It counts as zero.")
      }
      change { $0.frozen = newValue }
    }
  }

  /// The 50 points, for a host whose points are much larger.
  package var leastScrollingRoom: Double {
    get { settings.leastRoom }
    set { change { $0.leastRoom = newValue } }
  }

  /// The ranges that each show as one cell, named by their origins, as edits have left them.
  ///
  /// One that is out of range is cut to the table, and one that overlaps an earlier one is dropped.
  ///
  /// - Complexity: O(*n* log² *n*) to set.
  public var merges: [TableRange] {
    get { coordinator.requested.merges(after: grid.merges).all }
    set { setMerges(newValue) }
  }

  /// With false, a fling ends at once. Set it for readers who ask for reduced motion.
  public var allowsAnimation: Bool {
    get { settings.allowsAnimation }
    set { change { $0.allowsAnimation = newValue } }
  }

  /// What puts the cells on a screen. It is held weakly. The correction that it hears is the vertical one.
  public var host: (any CollectionHost)? {
    get { settings.host }
    set { change { $0.host = newValue } }
  }

  /// Called for each problem with what the table was given. Without it, they go to standard error.
  public var onDiagnostic: ((CollectionDiagnostic) -> Void)? {
    get { callbacks.onDiagnostic }
    set { callbacks.onDiagnostic = newValue }
  }

  /// Called with the new ``contentOffset`` whenever that changes.
  public var onScroll: ((LayoutPoint) -> Void)? {
    get { callbacks.onScroll }
    set { callbacks.onScroll = newValue }
  }

  var callbacks: TableCoordinator.Callbacks {
    get { coordinator.callbacks }
    set { coordinator.setCallbacks(newValue) }
  }
}
