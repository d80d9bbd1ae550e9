import Foundation

/// Turns bytes into text as they arrive, through the C library's `iconv`. One thread uses it at a time.
final class TextDecoder: @unchecked Sendable {
  let name: String
  /// Whether bytes that are not valid are to be expected, because the reader has asked for UTF-8.
  private let isLenient: Bool
  private let converter: iconv_t
  /// The start of a character whose end has yet to come.
  private var pending: [CChar] = []

  /// Fails for a name that the system does not know. With nil it reads UTF-8.
  init?(named given: String?) {
    name = given?.uppercased() ?? "UTF-8"
    // People write latin-1, which iconv knows only without the dash.
    guard !name.isEmpty, let opened = iconv_open("UTF-8", name.replacing("LATIN-", with: "LATIN")),
      Int(bitPattern: opened) != -1
    else { return nil }
    (converter, isLenient) = (opened, given != nil && ["UTF-8", "UTF8"].contains(name))
  }

  deinit {
    iconv_close(converter)
  }

  /// Returns the whole characters so far. A byte that is not valid becomes a replacement character.
  func decode(_ bytes: [UInt8], isLast: Bool) -> (text: String, isValid: Bool) {
    pending += bytes.lazy.map(CChar.init(truncatingIfNeeded:))
    var (text, isValid, left) = ("", true, pending.count)
    var buffer = [CChar](repeating: 0, count: 1 << 16)
    func convert(_ input: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?) -> Int32 {
      buffer.withUnsafeMutableBufferPointer { buffer in
        var (end, room) = (buffer.baseAddress, buffer.count)
        let problem = iconv(converter, input, &left, &end, &room) == -1 ? errno : 0
        text += String(decoding: UnsafeRawBufferPointer(buffer).dropLast(room), as: UTF8.self)
        return problem
      }
    }
    pending.withUnsafeMutableBufferPointer { input in
      var next = input.baseAddress
      while left > 0 {
        let problem = convert(&next)
        if problem == EINVAL, !isLast { break }
        guard problem == EILSEQ || problem == EINVAL else { continue }
        let skipped = problem == EINVAL ? left : 1
        text += "\u{FFFD}"
        (next, left, isValid) = (next?.advanced(by: skipped), left - skipped, false)
      }
    }
    // Some encodings hold a letter back, in case an accent follows.
    if isLast { _ = convert(nil) }
    pending = Array(pending.suffix(left))
    return (text, isValid || isLenient)
  }
}
