import Foundation

/// Reads text piece by piece, as it arrives. One thread uses it at a time.
final class TextStream: @unchecked Sendable {
  /// Some text, and what is wrong with it, if anything.
  typealias Piece = (text: String, problem: DemoError?)

  let source: TextSource
  private(set) var hasEnded: Bool = false
  private let decoder: TextDecoder
  /// Whether the end of a file only means that it has yet to grow.
  private let follows: Bool
  private var total: Int = 0

  init(_ source: TextSource, decoder: TextDecoder, follows: Bool) {
    (self.source, self.decoder, self.follows) = (source, decoder, follows && source.isFile)
  }

  /// Waits for bytes, and returns what comes in the next hundredth of a second. It is nil at the end,
  /// and while a file that is followed has not grown.
  func read() -> Piece? {
    guard !hasEnded else { return nil }
    let (bytes, failure) = readBatch()
    guard !bytes.isEmpty || !follows || failure != nil else { return nil }
    total += bytes.count
    hasEnded = bytes.isEmpty || total > TextSource.sizeLimit
    let (text, isValid) = decoder.decode(bytes, isLast: bytes.isEmpty)
    return (
      text,
      failure
        ?? (total > TextSource.sizeLimit
          ? source.tooLarge : isValid ? nil : source.undecodable(as: decoder.name))
    )
  }

  /// Reads the rest on a thread of its own, and calls `receive` on the main actor until it returns
  /// false. The thread waits for each call, so a faster writer is held up, and nothing piles up in memory.
  func start(_ receive: @escaping @MainActor @Sendable (Piece) -> Bool) {
    Thread.detachNewThread { [self] in
      while !hasEnded {
        guard let piece = read() else {
          waitForGrowth()
          continue
        }
        guard DispatchQueue.main.sync(execute: { receive(piece) }) else { return }
      }
    }
  }

  /// A file does not say when it grows. One that has shrunk is read from its start again.
  private func waitForGrowth() {
    Thread.sleep(forTimeInterval: 0.2)
    var info = stat()
    fstat(source.handle.fileDescriptor, &info)
    if info.st_size < (try? source.handle.offset()) ?? 0 { try? source.handle.seek(toOffset: 0) }
  }

  /// `FileHandle` either waits for a full buffer, or traps on a descriptor that does not block.
  private func readBatch() -> (bytes: [UInt8], failure: DemoError?) {
    var ready = pollfd(fd: source.handle.fileDescriptor, events: Int16(POLLIN), revents: 0)
    var (batch, buffer) = ([UInt8](), [UInt8](repeating: 0, count: 1 << 16))
    var deadline = Date.distantFuture
    while batch.count < 1 << 19, deadline > Date(), poll(&ready, 1, batch.isEmpty ? -1 : 5) != 0 {
      let count = Foundation.read(ready.fd, &buffer, buffer.count)
      if count < 0, errno == EINTR || errno == EAGAIN { continue }
      guard count >= 0 else {
        return (batch, source.failure("cannot be read: \(String(cString: strerror(errno)))."))
      }
      guard count > 0 else { break }
      batch += buffer[..<count]
      deadline = min(deadline, Date(timeIntervalSinceNow: 0.01))
    }
    return (batch, nil)
  }
}
