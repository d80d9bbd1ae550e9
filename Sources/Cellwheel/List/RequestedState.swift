/// What the user has set, including by calls that are still queued.
///
/// Getters answer from here, and a call checks its arguments against it. Calls run in order, so
/// that is the content that the call will meet.
final class RequestedState {
  private(set) var settings: EngineSettings
  private(set) var viewport: Viewport
  private(set) var contents: [any SectionContent] = []
  var paginators: [Paginator] = []
  var allowsSelection: Bool = true
  var allowsMultipleSelection: Bool = false
  var matchesItemsAcrossSections: Bool = false
  var allowsAnimation: Bool = true
  var snapping: Snapping?
  var autoscrollMargin: Double = EdgeScroll.defaultMargin
  var moveTimeout: Double = 0
  /// Whether the app is answering a move, so that an item keeps its identity in another section.
  var isAnsweringMove: Bool = false
  /// For the test kit: how many calls from callbacks may have changed the screen.
  var interruptionCount: Int = 0
  weak var host: (any CollectionHost)?
  /// A weak getter of the data source, whose type the engine does not know.
  var dataSource: (() -> Any?)?
  var delegate: WeakDelegate?
  /// Whether the app's content is being read or compared, so that it cannot be replaced.
  var isReadingContent: Bool = false
  /// The outermost block of updates that is being written.
  var block: UpdateBlock?
  /// How many blocks of updates that name a place to keep are being written.
  var keepingDepth: Int = 0
  /// The storage that `visiblePositions` returns, so that reading it need not allocate.
  var visiblePositions: [ItemPosition] = []
  /// The ids of the sections, from the first time that one is appended.
  private var sectionIDs: Set<AnyHashable>?

  init(settings: EngineSettings, log: DiagnosticLog) {
    self.settings = settings
    self.viewport = Viewport(settings, after: nil, log: log)
  }

  func setSettings(_ settings: EngineSettings, log: DiagnosticLog) {
    self.settings = settings
    viewport = Viewport(settings, after: viewport, log: log)
  }

  func follow(_ update: ContentUpdate, log: DiagnosticLog) {
    switch update.sections {
    case .declared(let new, _): replaceContents(with: new)
    case .prepared(let stack): replaceContents(with: stack.contents)
    case .edited(let entries): for (index, entry) in entries { contents[index] = entry.content }
    case .appended(let new, _): for content in new { append(content, log: log) }
    }
  }

  private func replaceContents(with new: [any SectionContent]) {
    releaseLate((exchange(&contents, with: new), sectionIDs.take()))
  }

  private func append(_ content: any SectionContent, log: DiagnosticLog) {
    var ids =
      sectionIDs.take() ?? Set(contents.indices.lazy.map { self.contents[$0].sectionID(at: $0) })
    let id = content.sectionID(at: contents.count)
    if !ids.insert(id).inserted { log.reportRepeatedSection(id, at: contents.count) }
    sectionIDs = ids
    contents.append(content)
  }
}

/// What a block of updates and the blocks inside it have in common, because they make one layout.
final class UpdateBlock {
  var isAnimated: Bool = false
}

extension DiagnosticLog {
  func reportRepeatedSection(_ id: AnyHashable, at index: Int?) {
    report(
      .repeatedID, "More than one section has the id \(id). They are paired in order.",
      section: index)
  }
}
