extension CollectionEngine {
  /// What supplies the content from the next ``reloadData(axis:)`` on. It is held weakly.
  public var dataSource: (any CollectionDataSource)? {
    get { requested.dataSource?() as? any CollectionDataSource }
    set { requested.dataSource = { [weak newValue] in newValue } }
  }

  /// Reads the data source afresh, and gives every visible item a fresh cell.
  ///
  /// What the reader is looking at is known only by position, and that keeps its place on screen.
  /// The selection and the focus are cleared.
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
    update(axis: axis) {
      guard let source = dataSource else {
        log.report(
          .inconsistentData,
          "There is no data source, so nothing is shown. Set one, and keep it: it is held weakly.")
        return (.declared([], []), .replacement(oldCount: requested.contents.count, newCount: 0))
      }
      let content = SourcedContent(source, log: log)
      let map = map(to: content, edits: edits)
      let contents = [any SectionContent](repeating: content, count: content.counts.count)
      let table = preparer(by: map).table(of: contents) { content.outline(of: $0, from: source) }
      return (.prepared(table), map)
    }
  }

  private func map(to content: SourcedContent, edits: BatchEdits?) -> PositionMap {
    let (old, newCounts) = (requested.contents, content.counts)
    guard let oldCounts = old.isEmpty ? [] : (old[0] as? SourcedContent)?.counts else {
      if edits != nil {
        log.report(
          .inconsistentData,
          "Batch edits came while set(sections:) supplies the content. The data source is reloaded."
        )
      }
      return .replacement(oldCount: old.count, newCount: newCounts.count)
    }
    do {
      if let edits { return try edits.map(oldCounts: oldCounts, newCounts: newCounts) }
    } catch {
      log.report(.inconsistentData, "\(error) Everything is reloaded.")
    }
    return .reload(oldCounts: oldCounts, newCounts: newCounts)
  }
}
