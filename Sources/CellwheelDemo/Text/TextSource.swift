import Foundation

/// A file or standard input, opened to be read as text.
struct TextSource {
  static let sizeLimit: Int = 256 << 20

  let handle: FileHandle
  /// Whether it is a file on disk, and not a pipe or a device.
  let isFile: Bool
  private let path: String
  private let size: Int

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

  func undecodable(as name: String = "UTF-8") -> DemoError {
    failure(
      "is not valid \(name). Name its encoding, as with --encoding latin-1. "
        + "With --encoding utf-8, bytes that are not valid show as \u{FFFD}.")
  }

  /// Reads to the end, with a decoder.
  ///
  /// - Parameter isLast: Whether nothing will be read from ``handle`` afterwards.
  func readAll(with decoder: TextDecoder, isLast: Bool) throws -> String {
    let (text, isValid) = decoder.decode(try readRest(), isLast: isLast)
    guard isValid else { throw undecodable(as: decoder.name) }
    return text
  }

  /// Reads to the end, in UTF-8 or what a byte order mark says.
  ///
  /// - Parameter isLast: Whether nothing will be read from ``handle`` afterwards.
  func readAll(isLast: Bool) throws -> String {
    // Foundation reads by name, and only a file whose size is known. Anything else is copied first.
    let copy = isFile && size > 0 && path != "-" && isLast ? nil : try copyRest()
    defer { if let copy { try? FileManager.default.removeItem(atPath: copy) } }
    var (text, used) = ("", String.Encoding.utf8)
    do {
      text = try String(contentsOfFile: copy ?? path, usedEncoding: &used)
    } catch let error as CocoaError where error.underlying == nil {
      throw undecodable()
    }
    guard isLast || used == .utf8 else {
      throw failure("can be followed only in a named encoding, as with --encoding utf-16.")
    }
    if text.unicodeScalars.first == "\u{FEFF}" { text.unicodeScalars.removeFirst() }
    return text
  }

  private func readRest() throws -> Data {
    var rest = Data()
    while let more = try handle.read(upToCount: 1 << 20), !more.isEmpty {
      guard rest.count + more.count <= Self.sizeLimit else { throw tooLarge }
      rest += more
    }
    return rest
  }

  private func copyRest() throws -> String {
    let rest = try readRest()
    let copy = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path
    guard
      FileManager.default.createFile(
        atPath: copy, contents: rest, attributes: [.posixPermissions: 0o600])
    else { throw failure("cannot be copied to \(copy).") }
    return copy
  }
}
