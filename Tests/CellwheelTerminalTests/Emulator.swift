/// Enough of a terminal to read what the host sends, with its own opinion of widths.
struct Emulator {
  /// The private modes that are on. At first, those are wrapping and the cursor.
  private(set) var modes: Set<Int> = [7, 25]
  private var cells: [Int: [Int: String]] = [:]

  init(_ output: String, width: (Unicode.Scalar) -> Int = { _ in 1 }) {
    var (row, column, last) = (0, 0, 0)
    var rest = Array(output.unicodeScalars)[...]
    while let scalar = rest.popFirst() {
      guard scalar == "\u{1B}" else {
        if width(scalar) == 0 {
          cells[row, default: [:]][last, default: ""].unicodeScalars.append(scalar)
          continue
        }
        for extra in 0..<width(scalar) {
          cells[row, default: [:]][column + extra] = extra == 0 ? String(scalar) : ""
        }
        (last, column) = (column, column + width(scalar))
        continue
      }
      let body = rest.dropFirst().prefix { $0 < "@" }
      rest = rest.dropFirst(1 + body.count)
      let numbers = String(String.UnicodeScalarView(body)).split { !$0.isNumber }.compactMap {
        Int($0)
      }
      switch rest.popFirst() {
      case "H": (row, column) = (numbers[0] - 1, numbers[1] - 1)
      case "J": cells = [:]
      case "K": cells[row] = cells[row]?.filter { $0.key < column }
      case "h": modes.formUnion(numbers)
      case "l": modes.subtract(numbers)
      default: break
      }
    }
  }

  /// The rows, without blanks at their ends.
  var lines: [String] {
    (0...(cells.keys.max() ?? 0)).map { row in
      var line = (0...(cells[row]?.keys.max() ?? 0)).map { cells[row]?[$0] ?? " " }.joined()
      while line.last == " " { line.removeLast() }
      return line
    }
  }
}
