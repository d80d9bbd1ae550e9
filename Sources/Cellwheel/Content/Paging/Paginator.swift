/// Asks for the next page when the reader comes near an edge of the content.
///
/// Give it to an engine, or to a carousel's section. It sends one request at a time. Keep the same
/// object across updates, because it holds the state of the loading.
public final class Paginator {
  /// An edge of the content.
  public enum Edge: Hashable, Sendable {
    /// Where scrolling starts.
    case start
    /// Where scrolling ends.
    case end
  }

  /// What the paginator is doing, for the app to show. Later versions may add more.
  public struct State: Hashable, Sendable, CustomStringConvertible {
    private enum Phase {
      case idle, loading, failed, finished
    }

    private let phase: Phase

    /// No request is out, and there may be more pages.
    public static let idle: State = State(phase: .idle)
    /// A request is out.
    public static let loading: State = State(phase: .loading)
    /// The last request failed.
    public static let failed: State = State(phase: .failed)
    /// There are no more pages.
    public static let finished: State = State(phase: .finished)

    /// The name of the state.
    public var description: String { "\(phase)" }
  }

  /// The distance from the edge within which a page is asked for.
  public let threshold: Double
  /// The edge at which pages are added.
  public let edge: Edge
  /// Whether it also asks for a page while there is no content at all.
  public let loadsFirstPage: Bool
  /// What the paginator is doing.
  @exclusivity(unchecked) public private(set) var state: State = .idle
  /// What the last request failed with, until the next one goes out.
  public private(set) var error: (any Error)?
  /// Called when ``state`` has changed.
  public var onStateChange: ((State) -> Void)?

  /// Asks the engine that has this paginator to look at it again.
  var wake: ((Paginator) -> Void)?
  /// Stops the work of the request that is out.
  var cancelWork: (() -> Void)?
  /// Whoever set `wake`.
  var owner: ObjectIdentifier?

  private let load: (PageRequest) -> Void
  private var announcedState: State = .idle
  private var serial: Int = 0
  /// Whether the next request may go out as soon as the reader is near the edge.
  private var isArmed: Bool = true
  private var requestedRevision: Int = 0
  private var lastOffset: Double = 0

  /// Creates a paginator that hands each request to `load`, which answers it now or later.
  public init(
    threshold: Double, edge: Edge = .end, loadsFirstPage: Bool = false,
    load: @escaping (PageRequest) -> Void
  ) {
    self.loadsFirstPage = loadsFirstPage
    self.threshold = threshold
    self.edge = edge
    self.load = load
  }

  /// Lets the request that failed go out again, if the reader is near the edge.
  public func retry() {
    guard state == .failed else { return }
    isArmed = true
    notify()
  }

  /// Starts afresh, as for a new search. An answer to an earlier request will do nothing.
  public func reset() {
    abandonRequest()
    (state, error, isArmed) = (.idle, nil, true)
    notify()
  }

  // MARK: For the engine

  /// Sends a request if one is due.
  ///
  /// - Parameters:
  ///   - distance: How far the reader is from the edge, or nil if there is no content.
  ///   - offset: Where the reader is.
  ///   - revision: A number that changes with the content.
  func poll(distance: Double?, offset: Double, revision: Int) {
    let isNear = distance.map { $0 <= (threshold >= 0 ? threshold : 0) } ?? loadsFirstPage
    if state == .failed, !isNear { isArmed = true }
    if state == .idle, offset != lastOffset || revision != requestedRevision { isArmed = true }
    lastOffset = offset
    guard isNear, isArmed, state == .idle || state == .failed else { return }
    serial += 1
    (state, error, isArmed, requestedRevision) = (.loading, nil, false, revision)
    announce()
    if state == .loading { load(PageRequest(paginator: self, serial: serial)) }
  }

  func announce() {
    guard state != announcedState else { return }
    announcedState = state
    onStateChange?(state)
  }

  func detach() {
    (wake, owner) = (nil, nil)
    abandonRequest()
    if state == .loading { (state, isArmed) = (.idle, true) }
  }

  func isCurrent(serial: Int) -> Bool { serial == self.serial && state == .loading }

  func answer(serial: Int, with state: State, error: (any Error)? = nil) {
    guard isCurrent(serial: serial) else { return }
    (self.state, self.error, cancelWork) = (state, error, nil)
    notify()
  }

  private func abandonRequest() {
    serial += 1
    let cancel = cancelWork
    cancelWork = nil
    cancel?()
  }

  private func notify() {
    if let wake { wake(self) } else { announce() }
  }
}
