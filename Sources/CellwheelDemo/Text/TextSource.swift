import Foundation

/// A file or standard input, opened to be read as text.
struct TextSource {
  static let sizeLimit: Int = 256 << 20

  /// Which encodings `--encoding` takes. Case and dashes do not matter.
  static let encodings: KeyValuePairs<String, String.Encoding> = [
    "utf-8": .utf8, "utf-16": .utf16, "utf-16le": .utf16LittleEndian, "utf-16be": .utf16BigEndian,
    "utf-32": .utf32, "utf-32le": .utf32LittleEndian, "utf-32be": .utf32BigEndian,
    "latin-1": .isoLatin1, "iso-8859-1": .isoLatin1, "latin-2": .isoLatin2,
    "iso-8859-2": .isoLatin2, "windows-1250": .windowsCP1250, "windows-1251": .windowsCP1251,
    "windows-1252": .windowsCP1252, "cp1252": .windowsCP1252, "windows-1253": .windowsCP1253,
    "windows-1254": .windowsCP1254, "mac-roman": .macOSRoman, "shift-jis": .shiftJIS,
    "euc-jp": .japaneseEUC,
  ]

  let handle: FileHandle
  /// Whether it is a file on disk, and not a pipe or a device.
  let isFile: Bool
  private let path: String
  private let size: Int

  static func encoding(named name: String) -> String.Encoding? {
    func plain(_ name: String) -> String { name.lowercased().filter { !"-_".contains($0) } }
    return encodings.first { plain($0.key) == plain(name) }?.value
  }

  /// Opens a file, or with "-" standard input.
  init(path: String) throws(DemoError) {
    self.path = path
    let descriptor = path == "-" ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC)
    let reason = String(cString: strerror(errno))
    var info = stat()
    fstat(descriptor, &info)
    handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: descriptor > 0)
    (isFile, size) = (info.st_mode & S_IFMT == S_IFREG, Int(info.st_size))
    guard descriptor >= 0 else { throw failure("cannot be opened: \(reason).") }
    guard info.st_mode & S_IFMT != S_IFDIR else { throw failure("is a folder. Name a text file.") }
    guard size <= Self.sizeLimit else { throw tooLarge }
  }

  var tooLarge: DemoError { failure("is over the limit of \(Self.sizeLimit >> 20) MiB.") }
  var tooManyLines: DemoError { failure("is over the limit of \(TextLines.rowLimit) lines.") }

  func failure(_ problem: String) -> DemoError {
    let name = path == "-" ? "Standard input" : path.debugDescription
    return DemoError(description: "\(name) \(problem)", status: 1)
  }

  func undecodable(as encoding: String.Encoding?) -> DemoError {
    let name = Self.encodings.first { $0.value == encoding }?.key.uppercased() ?? "UTF-8"
    return failure("is not valid \(name). Name its encoding, as with --encoding latin-1.")
  }

  /// Reads to the end: in `encoding`, or else in UTF-8 or what a byte order mark says.
  ///
  /// - Parameter leavesHandleAtEnd: Whether more will be read from ``handle`` afterwards.
  func readAll(encoding: String.Encoding?, leavesHandleAtEnd: Bool = false) throws -> (
    text: String, encoding: String.Encoding
  ) {
    // Foundation reads by name, and only a file whose size is known. Anything else is copied first.
    let copy = isFile && size > 0 && path != "-" && !leavesHandleAtEnd ? nil : try copyRest()
    defer { if let copy { try? FileManager.default.removeItem(atPath: copy) } }
    var used = encoding ?? .utf8
    do {
      var text =
        try encoding.map { try String(contentsOfFile: copy ?? path, encoding: $0) }
        ?? String(contentsOfFile: copy ?? path, usedEncoding: &used)
      if text.unicodeScalars.first == "\u{FEFF}" { text.unicodeScalars.removeFirst() }
      return (text, used)
    } catch let error as CocoaError where error.underlying == nil {
      throw undecodable(as: encoding)
    }
  }

  private func copyRest() throws -> String {
    var rest = Data()
    while let more = try handle.read(upToCount: 1 << 20), !more.isEmpty {
      guard rest.count + more.count <= Self.sizeLimit else { throw tooLarge }
      rest += more
    }
    let copy = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path
    guard
      FileManager.default.createFile(
        atPath: copy, contents: rest, attributes: [.posixPermissions: 0o600])
    else { throw failure("cannot be copied to \(copy).") }
    return copy
  }
}
