import Foundation

/// Shows one file after another in a pager. A large file is read in the background, until another is chosen.
final class FilePreview {
  /// A file up to this size is read at once.
  private static let smallSize: Int = 1 << 20

  let pager: TextPager = TextPager()
  /// Why there is no text, or no more of it.
  private(set) var notice: String?
  private var stream: TextStream?

  var isLoading: Bool { stream != nil }

  /// With nil it shows nothing.
  func show(_ path: String?) {
    (stream, notice) = (nil, nil)
    pager.clear()
    guard let path else { return }
    do throws(DemoError) {
      let source = try TextSource(path: path, name: "This", waits: false)
      guard source.isFile else { throw source.failure("is a pipe or a device, not a text file.") }
      guard !(1...Self.smallSize).contains(source.size) else {
        _ = take((try source.readWhole(), nil), from: source)
        return
      }
      TextDecoder(named: nil).map { load(TextStream(source, decoder: $0, follows: false)) }
    } catch {
      explain(error)
    }
  }

  private func load(_ new: TextStream) {
    guard let first = new.read(), take(first, from: new.source), !new.hasEnded else { return }
    stream = new
    // The demo makes and shows its screens on the main thread, where the stream delivers.
    nonisolated(unsafe) let preview = self
    new.start { piece in
      guard preview.stream === new else { return false }
      if !preview.take(piece, from: new.source) || new.hasEnded { preview.stream = nil }
      return preview.isLoading
    }
  }

  /// Returns whether more may follow.
  private func take(_ piece: TextStream.Piece, from source: TextSource) -> Bool {
    if let problem = piece.text.utf8.contains(0) ? source.undecodable() : piece.problem {
      explain(problem)
    } else if !pager.append(piece.text) {
      explain(source.tooManyLines)
    }
    return notice == nil
  }

  private func explain(_ error: DemoError) {
    notice =
      error.isAboutEncoding
      ? "This is a binary file, or text that is not in UTF-8." : error.description
  }
}
