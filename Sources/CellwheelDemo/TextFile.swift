import Foundation

/// The lines of a text file, each decoded when it is asked for.
///
/// Lines end at LF, CRLF or CR. The text is UTF-8, or what its byte order mark says. A byte that is
/// not valid becomes U+FFFD.
struct TextFile: RandomAccessCollection {
  struct Row: Equatable {
    let id: Int
    /// The number of the line, or nil where the row continues a very long one.
    let number: Int?
    /// The columns that the file's highest line number needs.
    let numberWidth: Int
    let text: String
  }

  private struct Span {
    let start: UInt32
    let end: UInt32
    /// Zero for a continuation.
    let number: UInt32
  }

  static let sizeLimit: Int = 256 << 20
  static let rowLimit: Int = 20_000_000
  /// A longer line becomes several rows, so that no single row is slow to wrap.
  private static let longestRow: Int = 1 << 16

  private let bytes: [UInt8]
  private var spans: [Span] = []
  private var lineCount: UInt32 = 0

  init(path: String) throws(DemoError) {
    func failure(_ problem: String) -> DemoError {
      DemoError(description: "\(path.debugDescription) \(problem)", status: 1)
    }
    guard let stream = fopen(path, "rb") else {
      throw failure("cannot be opened: \(String(cString: strerror(errno))).")
    }
    defer { fclose(stream) }
    var info = stat()
    fstat(fileno(stream), &info)
    guard info.st_mode & S_IFMT != S_IFDIR else { throw failure("is a folder. Name a text file.") }

    // A pipe or a device has no size beforehand, so the limit is checked while reading too.
    let tooLarge = failure("is over the limit of \(Self.sizeLimit >> 20) MiB.")
    guard info.st_size <= Self.sizeLimit else { throw tooLarge }
    var (raw, chunk) = ([UInt8](), [UInt8](repeating: 0, count: 1 << 16))
    raw.reserveCapacity(Int(info.st_size))
    while case let count = fread(&chunk, 1, chunk.count, stream), count > 0 {
      guard raw.count + count <= Self.sizeLimit else { throw tooLarge }
      raw += chunk[..<count]
    }
    guard ferror(stream) == 0 else {
      throw failure("cannot be read: \(String(cString: strerror(errno))).")
    }
    guard let file = TextFile(bytes: raw) else {
      throw failure("is over the limit of \(Self.rowLimit) lines.")
    }
    self = file
  }

  /// Fails if there are too many lines.
  init?(bytes raw: [UInt8]) {
    bytes = Self.utf8(from: raw)
    var (start, startsLine) = (0, true)
    while start < bytes.count {
      guard spans.count < Self.rowLimit else { return nil }
      let limit = Swift.min(bytes.count, start + Self.longestRow)
      var end = start
      while end < bytes.count, bytes[end] != 0x0A, bytes[end] != 0x0D {
        // A long line is cut between characters.
        if end >= limit, bytes[end] & 0xC0 != 0x80 || end > limit + 3 { break }
        end += 1
      }
      if startsLine { lineCount += 1 }
      spans.append(Span(start: UInt32(start), end: UInt32(end), number: startsLine ? lineCount : 0))
      let breakLength = bytes[end...].starts(with: [0x0D, 0x0A]) ? 2 : 1
      startsLine = end < bytes.count && (bytes[end] == 0x0A || bytes[end] == 0x0D)
      start = startsLine ? end + breakLength : end
    }
  }

  var startIndex: Int { 0 }
  var endIndex: Int { spans.count }

  subscript(index: Int) -> Row {
    let span = spans[index]
    return Row(
      id: index, number: span.number > 0 ? Int(span.number) : nil,
      numberWidth: String(lineCount).count,
      text: String(decoding: bytes[Int(span.start)..<Int(span.end)], as: UTF8.self))
  }

  private static func utf8(from raw: [UInt8]) -> [UInt8] {
    if raw.starts(with: [0xEF, 0xBB, 0xBF]) { return Array(raw.dropFirst(3)) }
    let isBigEndian = raw.starts(with: [0xFE, 0xFF])
    guard isBigEndian || raw.starts(with: [0xFF, 0xFE]) else { return raw }
    let (high, low) = isBigEndian ? (0, 1) : (1, 0)
    var units = stride(from: 2, to: raw.count - 1, by: 2).map {
      UInt16(raw[$0 + high]) << 8 | UInt16(raw[$0 + low])
    }
    if raw.count % 2 == 1 { units.append(0xFFFD) }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(units.count)
    _ = transcode(units.makeIterator(), from: UTF16.self, to: UTF8.self, stoppingOnError: false) {
      bytes.append($0)
    }
    return bytes
  }
}
