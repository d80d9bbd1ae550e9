import Foundation

/// Turns bytes in a named encoding into text, as they arrive, through the C library's `iconv`.
///
/// One thread uses it at a time: first the one that opens the text, and then the one that follows it.
final class TextDecoder: @unchecked Sendable {
  /// Spellings that `iconv` may not know, without their dashes.
  private static let names: [String: String] = [
    "latin1": "ISO-8859-1", "latin2": "ISO-8859-2", "macroman": "MACINTOSH", "shiftjis": "CP932",
    "eucjp": "EUC-JP",
    "windows1250": "CP1250", "windows1251": "CP1251", "windows1252": "CP1252",
    "windows1253": "CP1253",
    "windows1254": "CP1254",
  ]

  let name: String
  /// Whether bytes that are not valid are to be expected, because the reader has asked for UTF-8.
  let isLenient: Bool
  private let converter: iconv_t
  /// The start of a character whose end has yet to come.
  private var pending: [UInt8] = []
  private var isAtStart: Bool = true

  /// Fails for a name that the system does not know. With nil it reads UTF-8.
  init?(named given: String?) {
    name = given?.uppercased() ?? "UTF-8"
    let plain = name.lowercased().filter { !"-_".contains($0) }
    let opened = [Self.names[plain] ?? name, plain].lazy.compactMap { iconv_open("UTF-8", $0) }
      .first { Int(bitPattern: $0) != -1 }
    guard !plain.isEmpty, let opened else { return nil }
    (converter, isLenient) = (opened, given != nil && plain == "utf8")
  }

  deinit {
    iconv_close(converter)
  }

  /// Returns the whole characters so far. A byte that is not valid becomes a replacement character.
  func decode(_ bytes: Data, isLast: Bool) -> (text: String, isValid: Bool) {
    pending += bytes
    var (output, isValid, left) = ([UInt8](), true, pending.count)
    var buffer = [CChar](repeating: 0, count: 1 << 16)
    pending.withUnsafeMutableBytes { input in
      var next = input.baseAddress?.assumingMemoryBound(to: CChar.self)
      while left > 0 {
        let problem = buffer.withUnsafeMutableBufferPointer { buffer in
          var (end, room) = (buffer.baseAddress, buffer.count)
          let problem = iconv(converter, &next, &left, &end, &room) == -1 ? errno : 0
          output += UnsafeRawBufferPointer(start: buffer.baseAddress, count: buffer.count - room)
          return problem
        }
        if problem == EINVAL, !isLast { break }
        guard problem == EILSEQ || problem == EINVAL else { continue }
        let skipped = problem == EINVAL ? left : 1
        output += "\u{FFFD}".utf8
        (next, left, isValid) = (next?.advanced(by: skipped), left - skipped, false)
      }
    }
    pending = Array(pending.suffix(left))
    let hasMark = isAtStart && output.starts(with: "\u{FEFF}".utf8)
    isAtStart = isAtStart && output.isEmpty
    return (
      String(decoding: output.dropFirst(hasMark ? 3 : 0), as: UTF8.self), isValid || isLenient
    )
  }
}
