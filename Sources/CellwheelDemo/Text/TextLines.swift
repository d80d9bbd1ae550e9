/// The lines of a text that may still be growing. Each is made into a string when it is asked for.
///
/// Lines end at LF, CRLF or CR.
struct TextLines: RandomAccessCollection {
  struct Row: Equatable {
    /// The number of the line, or nil where the row continues a very long one.
    var number: Int?
    /// The columns that the highest line number needs.
    var numberWidth: Int = 0
    var text: String = ""
  }

  private struct Span {
    let start: UInt32
    var end: UInt32
    /// Zero for a continuation.
    let number: UInt32
  }

  static let rowLimit: Int = 20_000_000
  /// A longer line becomes several rows, so that no single row is slow to wrap.
  private static let longestRow: Int = 1 << 16

  private var bytes: [UInt8] = []
  private var spans: [Span] = []
  private var lineCount: UInt32 = 0

  var startIndex: Int { 0 }
  var endIndex: Int { spans.count }
  var numberWidth: Int { String(lineCount).count }

  subscript(index: Int) -> Row {
    let span = spans[index]
    return Row(
      number: span.number > 0 ? Int(span.number) : nil, numberWidth: numberWidth,
      text: String(decoding: bytes[Int(span.start)..<Int(span.end)], as: UTF8.self))
  }

  /// Adds text, which continues the last line unless that has ended. Returns false, having added
  /// what fits, if there are too many rows.
  mutating func append(_ text: String) -> Bool {
    var index = bytes.count
    bytes += text.utf8.dropFirst(index == 0 && text.unicodeScalars.first == "\u{FEFF}" ? 3 : 0)
    while index < bytes.count {
      if index > 0, bytes[index - 1] == 0x0D, bytes[index] == 0x0A {
        index += 1
        continue
      }
      let startsLine = index == 0 || isBreak(at: index - 1)
      if startsLine || isFull(at: index) {
        guard spans.count < Self.rowLimit else { return false }
        if startsLine { lineCount += 1 }
        spans.append(
          Span(start: UInt32(index), end: UInt32(index), number: startsLine ? lineCount : 0))
      }
      while index < bytes.count, !isBreak(at: index), !isFull(at: index) { index += 1 }
      spans[spans.count - 1].end = UInt32(index)
      if index < bytes.count, isBreak(at: index) { index += 1 }
    }
    return true
  }

  private func isBreak(at index: Int) -> Bool { bytes[index] == 0x0A || bytes[index] == 0x0D }

  /// Returns whether the last row must end here. It is cut between characters.
  private func isFull(at index: Int) -> Bool {
    index - Int(spans[spans.count - 1].start) >= Self.longestRow && bytes[index] & 0xC0 != 0x80
      && !isBreak(at: index)
  }
}
