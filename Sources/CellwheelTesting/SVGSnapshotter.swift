import Cellwheel

/// Draws an engine's viewport as SVG, with each view object in a colour of its own.
///
/// A view keeps its colour and its number from one picture to the next, so reuse can be seen.
public final class SVGSnapshotter {
  private struct Known {
    weak var view: AnyObject?
    let number: Int
  }

  private var known: [ObjectIdentifier: Known] = [:]
  private var viewCount: Int = 0

  /// Creates a snapshotter that has seen no view.
  public init() {}

  /// Returns a picture of the viewport. Each cell shows its label and the number of its view.
  /// Backgrounds and separators are plain grey.
  ///
  /// - Parameters:
  ///   - engine: The engine to draw.
  ///   - label: The text for a cell, which is escaped. By default it is the cell's model.
  /// - Returns: An SVG document, one unit to a point.
  public func svg(of engine: CollectionEngine, label: ((ReusableCell) -> String)? = nil) -> String {
    draw(engine, label: label)
  }

  /// Returns a picture of a table's viewport, in which cells are cut off under frozen lines.
  public func svg(of table: TableEngine, label: ((ReusableCell) -> String)? = nil) -> String {
    draw(table, label: label)
  }

  private func draw(_ engine: some HostedEngine, label: ((ReusableCell) -> String)?) -> String {
    let view = engine.visibleRect
    let cells = engine.liveCells.filter { $0.frame.overlaps(view) }.sorted { $0.zIndex < $1.zIndex }
    let shapes = cells.map { shape(of: $0, in: view, label: label?($0) ?? Self.model(of: $0)) }
    let size = "width=\"\(Self.number(view.width))\" height=\"\(Self.number(view.height))\""
    return """
      <svg xmlns="http://www.w3.org/2000/svg" \(size) font-family="sans-serif" font-size="12">
      <rect \(size) fill="#f3f3f3"/>
      \(shapes.joined())</svg>

      """
  }

  /// Each cell is a document of its own, which clips its text.
  private func shape(of cell: ReusableCell, in view: LayoutRect, label: String) -> String {
    let (frame, number) = (cell.clip ?? cell.frame, number(of: cell.view))
    let size = "width=\"\(Self.number(frame.width))\" height=\"\(Self.number(frame.height))\""
    guard !cell.role.isDecoration else {
      let origin = "x=\"\(Self.number(frame.x - view.x))\" y=\"\(Self.number(frame.y - view.y))\""
      return "<rect \(origin) \(size) fill=\"\(cell.role == .background ? "#ddd" : "#666")\"/>\n"
    }
    let border = cell.state.isEmpty ? "stroke=\"#fff\"" : "stroke=\"#000\" stroke-width=\"4\""
    // Steps of the golden angle keep near numbers far apart in hue.
    let colour =
      "hsl(\(Self.number((Double(number) * 137.5).truncatingRemainder(dividingBy: 360))),70%,80%)"
    return """
      <svg x="\(Self.number(frame.x - view.x))" y="\(Self.number(frame.y - view.y))" \(size)\(cell.opacity < 1 ? " opacity=\"\(Self.number(cell.opacity))\"" : "")>\
      <rect \(size) fill="\(colour)" \(border)/>\
      <text x="6" y="15">\(Self.escaped(label))</text>\
      <text x="6" y="28" font-size="10" fill="#444">view \(number)</text></svg>

      """
  }

  private func number(of view: AnyObject) -> Int {
    // A released view's address may be a new view's.
    if let seen = known[ObjectIdentifier(view)], seen.view === view { return seen.number }
    viewCount += 1
    known[ObjectIdentifier(view)] = Known(view: view, number: viewCount)
    return viewCount
  }

  private static func model(of cell: ReusableCell) -> String {
    func describe(_ view: some HasModel) -> String { "\(view.model)" }
    return (cell.view as? any HasModel).map { describe($0) } ?? ""
  }

  private static func number(_ value: Double) -> String {
    let rounded = (value * 100).rounded() / 100
    return Int(exactly: rounded).map(String.init) ?? String(rounded)
  }

  private static func escaped(_ text: String) -> String {
    text.unicodeScalars.map { scalar in
      if "<>&\"'".unicodeScalars.contains(scalar) { return "&#\(scalar.value);" }
      let isForbidden =
        scalar.properties.generalCategory == .control || scalar.properties.isNoncharacterCodePoint
      return isForbidden ? scalar.escaped(asASCII: true) : String(scalar)
    }.joined()
  }
}
