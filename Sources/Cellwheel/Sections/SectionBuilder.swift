/// Builds a list of sections from a block with `if`, `switch` and `for`.
@resultBuilder
public enum SectionBuilder {
  /// Takes one section.
  public static func buildExpression(_ section: any BaseSection) -> [any BaseSection] { [section] }
  /// Takes a list of sections.
  public static func buildExpression(_ sections: [any BaseSection]) -> [any BaseSection] {
    sections
  }
  /// Joins the parts of a block.
  public static func buildBlock(_ parts: [any BaseSection]...) -> [any BaseSection] {
    buildArray(parts)
  }
  /// Joins the rounds of a loop.
  public static func buildArray(_ parts: [[any BaseSection]]) -> [any BaseSection] {
    Array(parts.joined())
  }
  /// Takes an `if` without an `else`.
  public static func buildOptional(_ part: [any BaseSection]?) -> [any BaseSection] { part ?? [] }
  /// Takes the first branch of a choice.
  public static func buildEither(first part: [any BaseSection]) -> [any BaseSection] { part }
  /// Takes the second branch of a choice.
  public static func buildEither(second part: [any BaseSection]) -> [any BaseSection] { part }
  /// Takes an `if #available`.
  public static func buildLimitedAvailability(_ part: [any BaseSection]) -> [any BaseSection] {
    part
  }
}

extension CollectionEngine {
  /// Shows the sections of a block, as ``set(sections:append:axis:)`` does.
  public func set(
    append: Bool = false, axis: ScrollAxis? = nil,
    @SectionBuilder _ sections: () -> [any BaseSection]
  ) {
    set(sections: sections(), append: append, axis: axis)
  }
}
