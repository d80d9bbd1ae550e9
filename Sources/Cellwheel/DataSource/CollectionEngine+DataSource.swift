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
    readDataSource(edits: nil, reading: .allSections, axis: axis)
  }

  /// Reads the data source, which has changed already, and takes the edits as what changed.
  ///
  /// Cells, sizes, the selection and the focus follow their items. If the edits don't explain the
  /// new counts, the engine sends a diagnostic and reloads.
  ///
  /// - Complexity: O(sections), because it asks about each. One that has not changed and whose layout
  ///   asks nothing of the app is not prepared again. With ``BatchEdits/Reading/editedSections`` it asks
  ///   only about the sections that the edits name, unless sections come, go or move.
  public func performBatchEdits(
    reading: BatchEdits.Reading = .allSections, _ describe: (inout BatchEdits) -> Void
  ) {
    var edits = BatchEdits()
    describe(&edits)
    readDataSource(edits: edits, reading: reading, axis: nil)
  }

  private func readDataSource(edits: BatchEdits?, reading: BatchEdits.Reading, axis: ScrollAxis?) {
    if requested.contents.first?.readsLiveData == false, edits != nil || dataSource == nil {
      let cause =
        dataSource == nil ? "There is no data source" : "Batch edits need reloadData() first"
      return refuse(
        .inconsistentData,
        "\(cause), and set(sections:) supplies the content. The call does nothing.")
    }
    update(axis: axis) {
      guard let source = dataSource else {
        log.report(
          .inconsistentData,
          "There is no data source, so nothing is shown. Set one, and keep it: it is held weakly.")
        return (.declared([], []), .replacement(oldCount: requested.contents.count, newCount: 0))
      }
      let reader = SourceReader(source, after: requested.contents, log: log, preparer: preparer)
      return edits.map { reader.read($0, reading: reading) } ?? reader.reload()
    }
  }
}
