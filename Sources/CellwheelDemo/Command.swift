/// What the command line asks for.
enum Command {
  case help
  case show(() throws -> any DemoScreen, isSnapshot: Bool)

  private static var screens: [(name: String, summary: String, make: () -> any DemoScreen)] {
    [
      ("cells", "One generic cell, dequeued by a data source", CellsScreen.init),
      ("users", "One list as a table, a strip or a grid, with search and paging", UsersScreen.init),
      (
        "sections", "Typed sections, with a pinned header and self-sizing text", SectionsScreen.init
      ),
      ("covers", "Video covers in a flow, or in a layout of the app's own", CoversScreen.init),
      ("table", "A table layout written from scratch", TableScreen.init),
      ("chat", "A chat that holds its end, and loads history at its start", ChatScreen.init),
    ]
  }

  static var usage: String {
    let entries =
      screens.map { ($0.name, $0.summary) }
      + [
        (
          "text FILE",
          "A text file of up to \(TextFile.sizeLimit >> 20) MiB, as wrapped, self-sizing rows"
        )
      ]
    let list = entries.map { "  \($0)\(String(repeating: " ", count: 11 - $0.count))\($1)" }
    return """
      Usage: cellwheel-demo SCREEN [--snapshot]

      Screens:
      \(list.joined(separator: "\n"))

      Use the arrows, Page Up, Page Down, Home, End, Enter and the mouse. q quits.
      --snapshot prints one 80x24 screen as plain text, as a run without a terminal does.
      """
  }

  init(parsing arguments: [String]) throws(DemoError) {
    func misuse(_ problem: String) -> DemoError {
      DemoError(description: "\(problem) Run cellwheel-demo alone to list the screens.", status: 2)
    }
    // Whatever follows "--" is a name, even if it starts with a dash.
    let front = arguments.prefix { $0 != "--" }
    let flags = front.filter { $0.hasPrefix("-") }
    let words = front.filter { !$0.hasPrefix("-") } + arguments.dropFirst(front.count + 1)
    if let unknown = flags.first(where: { !["--snapshot", "--help", "-h"].contains($0) }) {
      throw misuse("Unknown option \(unknown.debugDescription).")
    }
    guard let name = words.first, flags.allSatisfy({ $0 == "--snapshot" }) else {
      self = .help
      return
    }
    if name == "text" {
      guard words.count == 2 else { throw misuse("The text screen takes one file.") }
      self = .show({ TextScreen(try TextFile(path: words[1])) }, isSnapshot: !flags.isEmpty)
      return
    }
    guard let screen = Self.screens.first(where: { $0.name == name }) else {
      throw misuse("There is no screen \(name.debugDescription).")
    }
    guard words.count == 1 else { throw misuse("The \(name) screen takes no argument.") }
    self = .show(screen.make, isSnapshot: !flags.isEmpty)
  }
}
