/// What a layout is told when it is prepared. Use it only during the call that passes it.
public final class LayoutContext {
  /// How the section came from the one that was prepared before.
  struct History {
    let layout: any PreparedLayout
    var map: IndexMap
    /// Whether the item with this old and new index may measure differently now.
    let hasChanged: (Int, Int) -> Bool
    /// Whether the reader stays at the start of the content, so that no item need keep its place.
    let holdsStart: Bool
  }

  /// The number of items in the section. Every index below it is valid in the section's data.
  public let itemCount: Int
  /// The length across the scroll axis that lies inside the insets.
  public let room: Double
  /// The engine's axis. Only a layout that is given widths and heights needs it.
  public let axis: ScrollAxis
  /// The number of pixels to a point.
  public let scale: Double

  /// How the section came from the one before. A preview comes from the app's order.
  var history: History? {
    get {
      dependsOnItems = true
      var history = givenHistory
      if !order.isIdentity { history?.map = order.map(toFirst: laidOutCount) }
      return history
    }
    set { givenHistory = newValue }
  }
  private var givenHistory: History?
  /// Whether the layout has asked anything whose answer depends on which item stands where.
  private(set) var dependsOnItems: Bool = false
  private var knowsPlaces: Bool = false
  private let order: ItemOrder
  private(set) var didReadViewportExtent: Bool = false
  private let viewportLength: Double
  private let insetLength: Double
  private let section: Int?
  private let log: DiagnosticLog

  init(
    order: ItemOrder, visitorSize: LayoutSize = .zero, room: Double, viewportExtent: Double,
    extentInsideInsets: Double,
    axis: ScrollAxis, scale: Double,
    section: Int?, log: DiagnosticLog
  ) {
    self.order = order
    self.itemCount = min(order.itemCount, order.placeCount)
    self.visitorSize = LayoutSize(width: min(visitorSize.width, room), height: visitorSize.height)
    self.room = room
    self.viewportLength = viewportExtent
    self.insetLength = extentInsideInsets
    self.axis = axis
    self.scale = scale
    self.section = section
    self.log = log
  }

  /// Creates a context for preparing a layout without an engine.
  public convenience init(
    itemCount: Int, size: LayoutSize, axis: ScrollAxis = .vertical, scale: Double = 1
  ) {
    let log = DiagnosticLog()
    let size = size.oriented(along: axis)
    self.init(
      order: ItemOrder(itemCount: max(0, itemCount)), room: log.checked(size.width, "room"),
      viewportExtent: log.checked(size.height, "viewport's extent"),
      extentInsideInsets: size.height, axis: axis,
      scale: log.checkedScale(scale), section: nil, log: log)
  }

  /// The viewport's length along the scroll axis. A layout that reads it is prepared again when
  /// it changes.
  public var viewportExtent: Double {
    didReadViewportExtent = true
    return viewportLength
  }

  /// The part of ``viewportExtent`` that lies inside the content insets.
  var extentInsideInsets: Double {
    didReadViewportExtent = true
    return insetLength
  }

  /// What has been reported so far, for using a layout without an engine.
  public var diagnostics: [CollectionDiagnostic] { (0..<log.pending.count).map { log.pending[$0] } }

  /// Turns a size on screen into a layout's terms: the width across the axis, the height along it.
  public func oriented(_ size: LayoutSize) -> LayoutSize { size.oriented(along: axis) }

  // MARK: During a drag

  /// The number of frames to lay out: ``itemCount``, and one more while an item from another section
  /// is dragged over this one.
  ///
  /// A layout that reads this or calls ``item(at:)`` must lay out them all. For any other, the engine
  /// adds the last place after the end.
  public var placeCount: Int {
    knowsPlaces = true
    return order.placeCount
  }

  /// The size of the item from another section, in a layout's terms, while there is one.
  public let visitorSize: LayoutSize

  /// Returns the index, in the section's data, of the item whose frame has the index `place`.
  ///
  /// It is `place` itself, except during a drag, when the layout is prepared for the order that a
  /// drop would give. It is nil for an item from another section: give that the ``visitorSize``.
  public func item(at place: Int) -> Int? {
    (knowsPlaces, dependsOnItems) = (true, true)
    let item = order.item(at: place)
    return item >= 0 && item < order.itemCount ? item : nil
  }

  /// Whether ``item(at:)`` would return each place itself.
  var isInOrder: Bool {
    (knowsPlaces, dependsOnItems) = (true, true)
    return order.isIdentity
  }

  /// The number of frames that the layout gives, by what it has asked so far.
  var laidOutCount: Int { knowsPlaces ? order.placeCount : itemCount }

  // MARK: Bad input

  /// Returns `length`, or zero with a diagnostic if it is NaN, negative or infinite.
  public func checked(
    _ length: Double, named name: @autoclosure () -> String, item: Int? = nil
  ) -> Double {
    log.checked(length, name(), section: section, item: item)
  }

  /// Sends a diagnostic about a setting that the layout cannot meet.
  public func report(_ message: @autoclosure () -> String, item: Int? = nil) {
    log.report(.invalidSetting, message(), section: section, item: item)
  }

  func reportInvalid(_ frame: LayoutRect, item: Int) {
    log.reportInvalid(frame, section: section, item: item)
  }

  func reportLimit(_ message: String) {
    log.report(.limitExceeded, message, section: section)
  }

  /// Checks a size given in the screen's terms, and returns it in the layout's.
  func checkedItemSize(_ size: LayoutSize, item: Int? = nil) -> LayoutSize {
    oriented(size.checked("item's", section: section, item: item, log: log))
  }

  /// Checks an estimate. It must be above zero, or nothing would come into view to be measured.
  func checkedEstimate(_ estimate: Double) -> Double {
    log.checkedEstimate(estimate, section: section)
  }

  /// Returns whether each item can have a size of its own, and reports it if not.
  func canSizeEachItem(otherwise fallback: String = "All get the same size.") -> Bool {
    if order.placeCount <= Limits.trackedItems { return true }
    reportLimit(
      "\(itemCount) items are more than the \(Limits.trackedItems) that can have a size each. "
        + fallback)
    return false
  }

  // MARK: Keeping state through updates

  /// The section's arrangement before this update or resize, on the same axis. Only read from it.
  public var previous: (any PreparedLayout)? { history?.layout }

  /// The number of leading items that are the same ones as in ``previous``.
  public var commonPrefixCount: Int {
    guard let map = history?.map, !map.isReload else { return 0 }
    return map.commonPrefix
  }

  /// Returns a value for each item, such as its measured size, following ids from ``previous``.
  ///
  /// - Parameters:
  ///   - filler: The value for a new item.
  ///   - isHidden: Whether a value keeps its item out of sight, as a size of zero does. If such an
  ///     item or the room has changed, it gets the filler, so that it is measured again.
  ///   - previousValue: The value at an index of ``previous``.
  /// - Returns: The values, in the order of the items now.
  /// - Complexity: O(*n*). For measured lengths, ``ItemExtents`` does the same in O(log *n*).
  public func carryOver<Value>(
    filler: Value, isHidden: (Value) -> Bool, previousValue: (Int) -> Value
  ) -> [Value] {
    var values = [Value](repeating: filler, count: laidOutCount)
    guard let history else { return values }
    for run in history.map.runs {
      for step in 0..<run.count {
        let value = previousValue(run.old + step)
        if !isHidden(value) || !history.hasChanged(run.old + step, run.new + step) {
          values[run.new + step] = value
        }
      }
    }
    return values
  }
}

extension DiagnosticLog {
  func reportInvalid(_ frame: LayoutRect, section: Int?, item: Int) {
    report(
      .invalidSize, "The layout gave the frame \(frame). The item gets no cell.", section: section,
      item: item)
  }

  func checkedEstimate(_ estimate: Double, section: Int?) -> Double {
    if estimate > 0, estimate.isFinite { return checked(estimate, "estimate", section: section) }
    report(
      .invalidSize, "The estimate is \(estimate), and must be above zero. 44 is used.",
      section: section)
    return 44
  }

  func checkedScale(_ scale: Double) -> Double {
    if scale >= 1e-3, scale <= 1e3 { return scale }
    report(.invalidSetting, "The scale is \(scale), not between 0.001 and 1000. 1 is used.")
    return 1
  }
}
