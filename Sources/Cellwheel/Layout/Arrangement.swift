/// How a flow fills its lines.
struct PackingRules {
  let leastGap: Double
  let lineSpacing: Double
  let alignment: FlowAlignment
}

/// How a built-in layout arranges items of their own sizes, so that a drag can show a gap among them.
enum Arrangement {
  case list(spacing: Double)
  case columns(spacing: Double)
  case lines(PackingRules)
}

/// A layout that may have an ``Arrangement``. In any other, items take each other's frames.
protocol ArrangedLayout: PreparedLayout {
  var arrangement: Arrangement? { get }
}
