import Foundation

/// Reads text as it arrives, on a thread of its own.
struct TextStream {
  /// What has arrived, and what is wrong, if anything.
  typealias Receiver = @MainActor @Sendable (_ text: String, _ problem: DemoError?) -> Bool

  let source: TextSource
  let decoder: TextDecoder

  /// Calls `receive` on the main actor until it returns false, or the input ends. The thread waits
  /// for each call, so a writer that is faster still is held up, and nothing piles up in memory.
  func start(_ receive: @escaping Receiver) {
    Thread.detachNewThread {
      var total = Int((try? source.handle.offset()) ?? 0)
      var hasEnded = false
      while !hasEnded {
        let more = readBatch()
        total += more.count
        hasEnded = more.isEmpty || total > TextSource.sizeLimit
        let (text, isValid) = decoder.decode(more, isLast: more.isEmpty)
        let problem =
          total > TextSource.sizeLimit
          ? source.tooLarge : isValid ? nil : source.undecodable(as: decoder.name)
        guard DispatchQueue.main.sync(execute: { receive(text, problem) }) else { return }
      }
    }
  }

  /// Waits for bytes, and returns what comes in the next hundredth of a second. It is empty at the end.
  private func readBatch() -> Data {
    var batch = readSome()
    // A file that is followed has no end, and does not say when it grows.
    while batch.isEmpty, source.isFile {
      Thread.sleep(forTimeInterval: 0.2)
      var info = stat()
      fstat(source.handle.fileDescriptor, &info)
      if info.st_size < (try? source.handle.offset()) ?? 0 { try? source.handle.seek(toOffset: 0) }
      batch = readSome()
    }
    let deadline = Date(timeIntervalSinceNow: 0.01)
    var ready = pollfd(fd: source.handle.fileDescriptor, events: Int16(POLLIN), revents: 0)
    while batch.count < 1 << 20, deadline > Date(), poll(&ready, 1, 5) > 0,
      case let more = readSome(), !more.isEmpty
    {
      batch += more
    }
    return batch
  }

  /// `FileHandle` either waits for a full buffer, or traps on a descriptor that does not block.
  private func readSome() -> Data {
    var ready = pollfd(fd: source.handle.fileDescriptor, events: Int16(POLLIN), revents: 0)
    var bytes = [UInt8](repeating: 0, count: 1 << 16)
    while true {
      poll(&ready, 1, -1)
      let count = read(ready.fd, &bytes, bytes.count)
      if count >= 0 || (errno != EINTR && errno != EAGAIN) { return Data(bytes[..<max(0, count)]) }
    }
  }
}
