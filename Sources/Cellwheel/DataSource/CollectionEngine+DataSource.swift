extension CollectionEngine {
  /// What supplies the content from the next ``reloadData(axis:)`` on. It is held weakly.
  public var dataSource: (any CollectionDataSource)? {
    get { requested.dataSource?() as? any CollectionDataSource }
    set { requested.dataSource = { [weak newValue] in newValue } }
  }

  /// What hears of events by position, with either kind of content. It is held weakly.
  ///
  /// A new delegate hears of the items that are already in view.
  public var delegate: (any CollectionDelegate)? {
    get { requested.delegate?() as? any CollectionDelegate }
    set {
      guard newValue == nil || newValue !== delegate else { return }
      requested.delegate = { [weak newValue] in newValue }
      let observer = newValue.map(DelegateAdapter.init)
      perform(
        .other { engine in
          (engine.observer, engine.hasScrollListener) = (observer, true)
          engine.visibility.setObserver(observer)
        })
    }
  }

  /// Reads the data source afresh, and gives every visible item a fresh cell.
  ///
  /// The first visible position keeps its place on screen. The selection and the focus are cleared.
  ///
  /// - Parameter axis: An axis to turn to in the same step.
  public func reloadData(axis: ScrollAxis? = nil) {
    readDataSource(edits: nil, axis: axis)
  }

  /// Reads the data source, which has changed already, and takes the edits as what changed.
  ///
  /// Cells, sizes, the selection and the focus follow their items. If the edits don't explain the
  /// new counts, the engine sends a diagnostic and reloads.
  public func performBatchEdits(_ describe: (inout BatchEdits) -> Void) {
    var edits = BatchEdits()
    describe(&edits)
    readDataSource(edits: edits, axis: nil)
  }

  private func readDataSource(edits: BatchEdits?, axis: ScrollAxis?) {
    guard !requested.isReadingDataSource else {
      return refuse(
        .inconsistentData,
        "The data source asked for a reload while it was being read. It is ignored.")
    }
    holdingCalls {
      requested.isReadingDataSource = true
      let contents = SourcedContent.read(dataSource, log: log)
      requested.isReadingDataSource = false
      let map = map(to: contents, edits: edits)
      update(to: contents, axis: axis) { _ in map }
    }
  }

  private func map(to contents: [SourcedContent], edits: BatchEdits?) -> PositionMap {
    let old = requested.contents
    guard old.allSatisfy({ $0 is SourcedContent }) else {
      if edits != nil {
        log.report(
          .inconsistentData,
          "Batch edits came while set(sections:) supplies the content. The data source is reloaded."
        )
      }
      return .replacement(oldCount: old.count, newCount: contents.count)
    }
    let (oldCounts, newCounts) = (old.map(\.outline.itemCount), contents.map(\.outline.itemCount))
    do {
      if let edits { return try edits.map(oldCounts: oldCounts, newCounts: newCounts) }
    } catch {
      log.report(.inconsistentData, "\(error) Everything is reloaded.")
    }
    return .reload(oldCounts: oldCounts, newCounts: newCounts)
  }
}
