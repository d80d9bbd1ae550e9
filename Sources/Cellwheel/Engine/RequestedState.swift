/// What the user has set, including by calls that are still queued.
///
/// Getters answer from here, and a call checks its arguments against it. Calls run in order, so
/// that is the content that the call will meet.
final class RequestedState {
  var settings: EngineSettings
  var contents: [any SectionContent] = []
  /// The number of updates that are queued.
  var pendingUpdates: Int = 0
  var paginators: [Paginator] = []
  var allowsSelection: Bool = true
  var allowsMultipleSelection: Bool = false
  var onDiagnostic: ((CollectionDiagnostic) -> Void)?
  var onScroll: ((Double) -> Void)?
  weak var host: (any CollectionHost)?
  /// Weak getters of the data source and the delegate, whose types the engine does not know.
  var dataSource: (() -> Any?)?
  var delegate: (() -> Any?)?
  var isReadingDataSource: Bool = false
  /// The storage that `visiblePositions` returns, so that reading it need not allocate.
  var visiblePositions: [ItemPosition] = []

  init(settings: EngineSettings) {
    self.settings = settings
  }

  func contains(_ position: ItemPosition) -> Bool {
    contents.indices.contains(position.section) && position.item >= 0
      && position.item < contents[position.section].outline.itemCount
  }

  /// - Complexity: O(sections + items of the section).
  func position(ofItem itemID: AnyHashable, inSection sectionID: AnyHashable?) -> ItemPosition? {
    for (index, content) in contents.enumerated() {
      guard sectionID == nil || sectionID == content.sectionID(at: index),
        let item = content.item(withID: itemID)
      else { continue }
      return ItemPosition(section: index, item: item)
    }
    return nil
  }
}
