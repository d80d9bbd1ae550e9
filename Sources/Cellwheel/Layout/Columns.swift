/// The room across the axis, divided into equal columns.
struct Columns {
  let count: Int
  let width: Double
  let pitch: Double

  init(count asked: Int, spacing: Double, in context: LayoutContext) {
    if asked < 1 { context.report("There are \(asked) columns. One is used.") }
    if asked > Limits.columns {
      context.reportLimit("There are \(asked) columns. \(Limits.columns) are used.")
    }
    count = min(max(1, asked), Limits.columns)
    var gaps = Double(count - 1) * spacing
    if gaps >= context.room {
      if context.room > 0 {
        context.report(
          "The spacing of \(count) columns takes \(gaps) of the \(context.room) across the axis. "
            + "They get none.")
      }
      gaps = 0
    }
    width = (context.room - gaps) / Double(count)
    pitch = width + (gaps > 0 ? spacing : 0)
  }

  /// Fits as many columns as can be at least `minimumWidth` wide, and at least one.
  init(minimumWidth: Double, spacing: Double, in context: LayoutContext) {
    var count = 1
    if minimumWidth > 0, minimumWidth.isFinite {
      let fitting = (context.room + spacing) / (minimumWidth + spacing) + .tolerance
      count = max(1, fitting.truncated(atMost: .max))
    } else {
      context.report("The minimum column width is \(minimumWidth). One column is used.")
    }
    self.init(count: count, spacing: spacing, in: context)
  }

  /// Returns the number of columns that come nearest to a width.
  func span(of length: Double) -> Int {
    max(1, ((length - width) / pitch + 1.5).truncated(atMost: count))
  }

  func frame(column: Int, y: Double, height: Double) -> LayoutRect {
    LayoutRect(x: Double(column) * pitch, y: y, width: width, height: height)
  }
}
