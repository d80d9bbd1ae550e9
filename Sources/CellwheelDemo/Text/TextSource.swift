import Foundation

/// A file or standard input, opened to be read as text.
struct TextSource {
  static let sizeLimit: Int = 256 << 20

  let handle: FileHandle
  /// Whether it is a file on disk, and not a pipe or a device.
  let isFile: Bool
  /// It is zero for a pipe, and for a file whose size the system does not know.
  let size: Int
  private let path: String
  private let name: String

  /// Opens a file, or with "-" standard input.
  ///
  /// - Parameters:
  ///   - path: Where it is.
  ///   - name: What messages call it, if not by its path.
  ///   - waits: Whether to wait for a named pipe to get a writer.
  init(path: String, name: String? = nil, waits: Bool = true) throws(DemoError) {
    (self.path, self.name) =
      path == "-" ? ("/dev/stdin", "Standard input") : (path, name ?? path.debugDescription)
    let descriptor =
      path == "-"
      ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | (waits ? 0 : O_NONBLOCK))
    let reason = String(cString: strerror(errno))
    var info = stat()
    fstat(descriptor, &info)
    handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: descriptor > 0)
    isFile = info.st_mode & S_IFMT == S_IFREG
    size = isFile ? Int(info.st_size) : 0
    guard descriptor >= 0 else { throw failure("cannot be opened: \(reason).") }
    guard info.st_mode & S_IFMT != S_IFDIR else { throw failure("is a folder, not a text file.") }
    guard size <= Self.sizeLimit else { throw tooLarge }
  }

  var tooLarge: DemoError { failure("is over the limit of \(Self.sizeLimit >> 20) MiB.") }
  var tooManyLines: DemoError { failure("is over the limit of \(TextLines.rowLimit) lines.") }

  func failure(_ problem: String) -> DemoError {
    DemoError(description: "\(name) \(problem)", status: 1)
  }

  func undecodable(as encoding: String = "UTF-8") -> DemoError {
    var error = failure(
      "is not valid \(encoding). Name its encoding, as with --encoding latin-1. With --encoding utf-8, bytes that are not valid show as \u{FFFD}."
    )
    error.isAboutEncoding = true
    return error
  }

  /// Reads all of a file whose size is known, in UTF-8 or what its byte order mark says.
  func readWhole() throws(DemoError) -> String {
    var used = String.Encoding.utf8
    do {
      return try String(contentsOfFile: path, usedEncoding: &used)
    } catch {
      throw (error as? CocoaError)?.underlying.map {
        failure("cannot be read: \($0.localizedDescription)")
      } ?? undecodable()
    }
  }
}
