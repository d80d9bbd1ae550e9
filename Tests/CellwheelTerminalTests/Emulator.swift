/// Enough of a terminal to read what the host sends, with its own opinion of widths.
struct Emulator {
  struct Cell: Equatable {
    var text = " "
    /// The numbers of its style's code, without the leading zero.
    var style: [Int] = []
  }

  /// The private modes that are on. At first, those are wrapping and the cursor.
  private(set) var modes: Set<Int> = [7, 25]
  private(set) var cursor = (row: 0, column: 0)
  /// By row and column, without blanks.
  private(set) var cells: [Int: [Int: Cell]] = [:]
  private var style: [Int] = []
  private var region = 0..<1_000
  private var lastColumn = 0

  init(_ output: String, width: (Unicode.Scalar) -> Int = { _ in 1 }) {
    read(output, width: width)
  }

  mutating func read(_ output: String, width: (Unicode.Scalar) -> Int = { _ in 1 }) {
    var rest = Array(output.unicodeScalars)[...]
    while let scalar = rest.popFirst() {
      guard scalar == "\u{1B}" else {
        write(scalar, width: width(scalar))
        continue
      }
      let body = rest.dropFirst().prefix { $0 < "@" }
      rest = rest.dropFirst(1 + body.count)
      obey(
        rest.popFirst(),
        String(String.UnicodeScalarView(body)).split { !$0.isNumber }.compactMap { Int($0) })
    }
    cells = cells.mapValues { $0.filter { $0.value != Cell() } }.filter { !$0.value.isEmpty }
  }

  /// The rows, without blanks at their ends.
  var lines: [String] {
    (0...(cells.keys.max() ?? 0)).map { row in
      var line = (0...(cells[row]?.keys.max() ?? 0)).map { cells[row]?[$0]?.text ?? " " }.joined()
      while line.last == " " { line.removeLast() }
      return line
    }
  }

  private mutating func write(_ scalar: Unicode.Scalar, width: Int) {
    guard width > 0 else {
      return cells[cursor.row, default: [:]][lastColumn, default: Cell()].text.unicodeScalars
        .append(scalar)
    }
    for extra in 0..<width {
      cells[cursor.row, default: [:]][cursor.column + extra] = Cell(
        text: extra == 0 ? String(scalar) : "", style: style)
    }
    (lastColumn, cursor.column) = (cursor.column, cursor.column + width)
  }

  private mutating func obey(_ code: Unicode.Scalar?, _ numbers: [Int]) {
    switch code {
    case "H": cursor = (numbers[0] - 1, numbers.count > 1 ? numbers[1] - 1 : 0)
    case "J": cells = [:]
    case "K": cells[cursor.row] = cells[cursor.row]?.filter { $0.key < cursor.column }
    case "h": modes.formUnion(numbers)
    case "l": modes.subtract(numbers)
    case "m": style = Array(numbers.dropFirst())
    case "r": (region, cursor) = (numbers.isEmpty ? 0..<1_000 : numbers[0] - 1..<numbers[1], (0, 0))
    case "L", "M":
      let (old, rows) = (cells, cursor.row..<region.upperBound)
      for row in rows {
        let source = row + (code == "M" ? numbers[0] : -numbers[0])
        cells[row] = rows.contains(source) ? old[source] : nil
      }
    default: break
    }
  }
}
