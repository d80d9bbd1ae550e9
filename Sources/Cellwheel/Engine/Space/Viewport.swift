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

/// The viewport in the engine's inner terms, where y always runs along the scroll axis and x from
/// the leading side. Only what the user sees is turned and mirrored.
struct Viewport {
  let size: LayoutSize
  let insets: LayoutInsets
  let axis: ScrollAxis
  let isMirrored: Bool
  let scale: Double
  let sectionSpacing: Double
  let anchoring: Anchoring
  /// The area whose items have cells when the offset is zero.
  private(set) var liveRect: LayoutRect = .zero

  init(_ settings: EngineSettings, log: DiagnosticLog) {
    size = settings.size.oriented(along: settings.axis)
    insets = settings.contentInsets.oriented(along: settings.axis)
      .fitted(in: size.width, "content insets", section: nil, log: log)
    axis = settings.axis
    isMirrored = settings.direction == .rightToLeft
    scale = settings.scale
    sectionSpacing = settings.sectionSpacing
    anchoring = settings.anchoring
    if !isEmpty { liveRect = rect(at: 0).grown(by: settings.overscan) }
  }

  var isEmpty: Bool { size.width == 0 || size.height == 0 }

  /// The content's length across the axis.
  var breadth: Double { size.width - insets.leading - insets.trailing }

  func rect(at offset: Double) -> LayoutRect {
    LayoutRect(x: 0 - insets.leading, y: offset, width: size.width, height: size.height)
  }

  /// Converts a rectangle from the inner terms to content coordinates.
  @inline(__always)
  func outward(_ rect: LayoutRect, contentExtent: Double) -> LayoutRect {
    var result = axis == .vertical ? rect : rect.transposed
    if isMirrored { result.x = (axis == .vertical ? breadth : contentExtent) - result.maxX }
    return result
  }

  /// Converts a direction on screen to the inner terms.
  func inward(_ direction: FocusDirection) -> LayoutPoint {
    let (x, y) = (isMirrored ? -direction.step.x : direction.step.x, direction.step.y)
    return axis == .vertical ? LayoutPoint(x: x, y: y) : LayoutPoint(x: y, y: x)
  }
}
