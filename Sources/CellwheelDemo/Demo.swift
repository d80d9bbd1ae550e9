import Foundation

@main
enum Demo {
  static func main() {
    do {
      switch try Command(parsing: Array(CommandLine.arguments.dropFirst())) {
      case .help: try write(Command.usage + "\n")
      case .show(let screen, let isSnapshot):
        let player = try screen()
        if isSnapshot { try write(player.host.snapshot()) } else { player.host.run() }
        withExtendedLifetime(player) {}
      }
    } catch {
      FileHandle.standardError.write(Data("cellwheel-demo: \(error)\n".utf8))
      exit((error as? DemoError)?.status ?? 1)
    }
  }

  private static func write(_ text: String) throws(DemoError) {
    do {
      try FileHandle.standardOutput.write(contentsOf: Data(text.utf8))
    } catch {
      let reason = ((error as? CocoaError)?.underlying ?? error).localizedDescription
      throw DemoError(description: "The output cannot be written: \(reason)", status: 1)
    }
  }
}

/// What stops the demo, as one line.
struct DemoError: Error, CustomStringConvertible {
  let description: String
  /// 2 for a bad command line, and 1 for a file that cannot be shown.
  let status: Int32
}
