import CellwheelTerminal
import Foundation

@main
enum Demo {
  static func main() {
    do {
      switch try Command(parsing: Array(CommandLine.arguments.dropFirst())) {
      case .help: try write(Command.usage + "\n")
      case .show(let screen, let isSnapshot):
        let player = try screen()
        if isSnapshot { try write(snapshot(of: player.host)) } else { player.host.run() }
        withExtendedLifetime(player) {}
      }
    } catch {
      FileHandle.standardError.write(
        Data("cellwheel-demo: \(TerminalText.printable("\(error)"))\n".utf8))
      exit((error as? DemoError)?.status ?? 1)
    }
  }

  private static func snapshot(of window: TerminalWindow) -> String {
    guard isatty(STDOUT_FILENO) == 1 else { return window.snapshot() }
    return window.snapshot().components(separatedBy: "\n").map(TerminalText.printable).joined(
      separator: "\n")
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
  var isAboutEncoding: Bool = false
}
