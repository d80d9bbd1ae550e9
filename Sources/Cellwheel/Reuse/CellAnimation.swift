/// How far a cell is from where it belongs, as an engine slides or fades it.
struct CellAnimation {
  /// The frame at the start, less the frame where it belongs. So it holds through corrections.
  var difference: LayoutRect
  var startOpacity: Double
  var endOpacity: Double
  var elapsed: Double = 0
}
