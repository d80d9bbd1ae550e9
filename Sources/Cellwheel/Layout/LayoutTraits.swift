/// The ways in which a layout asks the engine to treat its section differently.
public struct LayoutTraits: Hashable, Sendable {
  /// Whether the engine measures each view and passes on its size. The default is false.
  public var isSelfSizing: Bool
  /// Whether the header and the footer ignore the side insets. The default is true.
  public var headersSpanFullWidth: Bool
  /// Whether a section without items, header or footer keeps its insets. The default is true.
  public var emptySectionKeepsInsets: Bool
  /// How frames are put on pixels. By default they are not.
  public var rounding: FrameRounding

  /// Creates traits.
  public init(
    isSelfSizing: Bool = false, headersSpanFullWidth: Bool = true,
    emptySectionKeepsInsets: Bool = true, rounding: FrameRounding = .exact
  ) {
    self.isSelfSizing = isSelfSizing
    self.headersSpanFullWidth = headersSpanFullWidth
    self.emptySectionKeepsInsets = emptySectionKeepsInsets
    self.rounding = rounding
  }
}

/// How the engine puts a frame on pixels, once it knows where the section is. Halves round up.
public struct FrameRounding: Hashable, Sendable, CustomStringConvertible {
  private enum Rule {
    case exact, origin, originAndSize, edges
  }

  private let rule: Rule

  /// Frames stay as the layout gives them.
  public static let exact: FrameRounding = FrameRounding(rule: .exact)
  /// The origin rounds and the size does not.
  public static let origin: FrameRounding = FrameRounding(rule: .origin)
  /// The origin and the size round separately.
  public static let originAndSize: FrameRounding = FrameRounding(rule: .originAndSize)
  /// All four edges round, so neighbours that touch still touch.
  public static let edges: FrameRounding = FrameRounding(rule: .edges)

  func apply(to frame: LayoutRect, scale: Double) -> LayoutRect {
    rule == .exact ? frame : rounded(frame, scale: scale)
  }

  private func rounded(_ frame: LayoutRect, scale: Double) -> LayoutRect {
    var result = frame
    result.x = frame.x.roundedToPixel(scale: scale)
    result.y = frame.y.roundedToPixel(scale: scale)
    if rule == .originAndSize {
      result.width = frame.width.roundedToPixel(scale: scale)
      result.height = frame.height.roundedToPixel(scale: scale)
    } else if rule == .edges {
      result.width = frame.maxX.roundedToPixel(scale: scale) - result.x
      result.height = frame.maxY.roundedToPixel(scale: scale) - result.y
    }
    return result
  }

  /// The name of the option.
  public var description: String { "\(rule)" }
}
