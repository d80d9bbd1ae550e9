import Cellwheel
import Foundation

/// A viewer of one file, or of a log as it grows.
final class TextScreen: DemoScreen {
  let pager: TextPager = TextPager()
  let hasFocus: Bool = false
  private(set) var problem: DemoError?
  private let isGrowing: Bool

  /// Shows a file, or with "-" standard input.
  ///
  /// - Parameter isLive: Whether the screen will stay, so that it can show text that comes later.
  init(path: String, decoder: TextDecoder?, follows: Bool, isLive: Bool) throws {
    let source = try TextSource(path: path)
    guard !isLive || isatty(source.handle.fileDescriptor) == 0 else {
      throw source.failure("is the terminal, which gives the keys. Pipe text in, or name a file.")
    }
    isGrowing = isLive && (follows || !source.isFile)
    if decoder == nil, source.size > 0, !isGrowing {
      guard pager.append(try source.readWhole()) else { throw source.tooManyLines }
    } else if let decoder = decoder ?? TextDecoder(named: nil) {
      try show(TextStream(source, decoder: decoder, follows: isGrowing))
    }
    guard follows else { return }
    engine.anchoring = .end
    engine.scroll(to: .infinity)
  }

  var engine: CollectionEngine { pager.engine }

  var hint: String {
    guard pager.lines.isEmpty else { return "End goes to the end, q quits" }
    return isGrowing ? "no text yet, q quits" : "the file is empty, q quits"
  }

  private func show(_ stream: TextStream) throws {
    while stream.source.isFile || !isGrowing, let (text, problem) = stream.read() {
      if let problem { throw problem }
      guard pager.append(text) else { throw stream.source.tooManyLines }
    }
    guard isGrowing else { return }
    // The demo makes and shows its screens on the main thread, where the stream delivers.
    nonisolated(unsafe) let screen = self
    stream.start { piece in
      let fits = screen.pager.append(piece.text)
      screen.problem = fits ? piece.problem ?? screen.problem : stream.source.tooManyLines
      return fits
    }
  }
}
