/// The engine's settings that bear on layout, as the user gave them.
struct EngineSettings: Equatable {
  var size: LayoutSize
  var axis: ScrollAxis
  var scale: Double
  var contentInsets: LayoutInsets = .zero
  var sectionSpacing: Double = 0
  var direction: ReadingDirection = .leftToRight
  var anchoring: Anchoring = .start
  var overscan: Double = 0

  /// Returns the settings with every bad number replaced and reported.
  func checked(log: DiagnosticLog) -> EngineSettings {
    var result = self
    result.size = size.checked("viewport's", log: log)
    result.scale = log.checkedScale(scale)
    result.contentInsets = contentInsets.mapSides { log.checked($0, "content inset") }
    result.sectionSpacing = log.checked(sectionSpacing, "section spacing")
    result.overscan = log.checked(overscan, "overscan")
    return result
  }
}

/// The viewport as layouts see it: y runs along the scroll axis, and x across it from the leading
/// side. Only what the user sees is turned and mirrored.
///
/// An empty viewport is a pause. It keeps the last size that it had, so that changes made in the
/// meantime move the content as they would have on screen.
struct Viewport {
  /// The size that the content is laid out for.
  let size: LayoutSize
  /// The size on screen, which is empty during a pause.
  let shownSize: LayoutSize
  let isPaused: Bool
  let insets: LayoutInsets
  let axis: ScrollAxis
  let isMirrored: Bool
  let scale: Double
  let sectionSpacing: Double
  let anchoring: Anchoring
  /// The area whose items have cells when the offset is zero.
  private(set) var liveRect: LayoutRect = .zero

  init(_ settings: EngineSettings, after previous: Viewport?, log: DiagnosticLog) {
    shownSize = settings.size.oriented(along: settings.axis)
    isPaused = shownSize.isEmpty
    if isPaused, let previous, previous.hasSize {
      size = previous.size.oriented(along: previous.axis).oriented(along: settings.axis)
    } else {
      size = shownSize
    }
    insets = settings.contentInsets.oriented(along: settings.axis)
      .fitted(in: size.width, "content insets", section: nil, log: log)
    axis = settings.axis
    isMirrored = settings.direction == .rightToLeft
    scale = settings.scale
    sectionSpacing = settings.sectionSpacing
    anchoring = settings.anchoring
    if !isPaused { liveRect = rect(at: 0).grown(by: settings.overscan) }
  }

  /// Whether it has a size now, or ever had one.
  var hasSize: Bool { !size.isEmpty }

  /// The content's length across the axis.
  var breadth: Double { size.width - insets.leading - insets.trailing }

  /// The stretch along the axis that lies inside the insets, measured from the viewport's start.
  var insetArea: Interval { Interval(from: insets.top, to: size.height - insets.bottom) }

  /// Returns the offsets at which content of a length can come to rest.
  func scrollRange(over extent: Double) -> ClosedRange<Double> {
    let (start, end) = (0 - insets.top, extent + insets.bottom - size.height)
    return anchoring == .conversation ? min(start, end)...end : start...max(start, end)
  }

  func hasSameRoom(as other: Viewport) -> Bool {
    axis == other.axis && scale == other.scale && breadth == other.breadth
  }

  func hasSameExtent(as other: Viewport) -> Bool {
    size.height == other.size.height && insetArea == other.insetArea
  }

  func layoutContext(
    _ order: ItemOrder, visitorSize: LayoutSize = .zero, room: Double, section: Int,
    log: DiagnosticLog
  ) -> LayoutContext {
    LayoutContext(
      order: order, visitorSize: visitorSize, room: room, viewportExtent: size.height,
      extentInsideInsets: insetArea.length, axis: axis, scale: scale,
      section: section, log: log)
  }

  func rect(at offset: Double) -> LayoutRect {
    LayoutRect(x: 0 - insets.leading, y: offset, width: size.width, height: size.height)
  }

  /// Converts a rectangle to content coordinates.
  @inline(__always)
  func outward(_ rect: LayoutRect, contentExtent: Double) -> LayoutRect {
    var result = axis == .vertical ? rect : rect.transposed
    if isMirrored { result.x = (axis == .vertical ? breadth : contentExtent) - result.maxX }
    return result
  }

  /// Converts a point from content coordinates.
  func inward(_ point: LayoutPoint, contentExtent: Double) -> LayoutPoint {
    let x = isMirrored ? (axis == .vertical ? breadth : contentExtent) - point.x : point.x
    return axis == .vertical ? LayoutPoint(x: x, y: point.y) : LayoutPoint(x: point.y, y: x)
  }

  /// Converts a direction on screen to one along and across the axis.
  func inward(_ direction: FocusDirection) -> LayoutPoint {
    var step = LayoutPoint.zero
    switch direction.rule {
    case .previousPage, .start: return LayoutPoint(x: 0, y: -1)
    case .nextPage, .end: return LayoutPoint(x: 0, y: 1)
    case .up, .down: step.y = direction == .down ? 1 : -1
    case .left, .right: step.x = (direction == .right) == isMirrored ? -1 : 1
    }
    return axis == .vertical ? step : LayoutPoint(x: step.y, y: step.x)
  }
}
