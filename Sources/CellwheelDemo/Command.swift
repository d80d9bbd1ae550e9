import CellwheelTerminal
import Foundation

/// What the command line asks for.
enum Command {
  case help
  case show(() throws -> any Playable, isSnapshot: Bool)

  private static var screens: [(name: String, summary: String, make: () -> any Playable)] {
    [
      ("cells", "One generic cell, dequeued by a data source", { Player(CellsScreen()) }),
      (
        "users", "One list as a table, a strip or a grid, with search and paging",
        { Player(UsersScreen()) }
      ),
      (
        "sections", "Typed sections, with a pinned header and self-sizing text",
        { Player(SectionsScreen()) }
      ),
      (
        "covers", "Video covers in a flow, or in a layout of the app's own",
        { Player(CoversScreen()) }
      ),
      ("table", "A table layout written from scratch", { Player(TableScreen()) }),
      (
        "chat", "A chat that holds its end, and loads history at its start",
        { Player(ChatScreen()) }
      ),
      (
        "sheet", "A spreadsheet of a million rows, with frozen headers, merges and editing",
        SheetScreen.init
      ),
    ]
  }

  static var usage: String {
    let entries =
      screens.map { ($0.name, $0.summary) }
      + [
        (
          "text FILE",
          "A text of up to \(TextSource.sizeLimit >> 20) MiB, as wrapped rows. - is standard input."
        ), ("browse DIR", "A folder's files beside the focused one's text, with a filter"),
      ]
    let list = entries.map { "  \($0)\(String(repeating: " ", count: 11 - $0.count))\($1)" }
    return """
      Usage: cellwheel-demo SCREEN [--snapshot]

      Screens:
      \(list.joined(separator: "\n"))

      Use the arrows, Page Up, Page Down, Home, End, Enter and the mouse. q or Control-Q quits.
      --snapshot prints one 80x24 screen as plain text, as a run without a terminal does.

      Options of the text screen:
        --follow         Start at the end, and stay there as the text grows.
        --encoding NAME  Read latin-1, windows-1252, utf-16le, shift-jis or another encoding.
      """
  }

  init(parsing arguments: [String]) throws(DemoError) {
    var (words, flags): ([String], Set<String>) = ([], [])
    var encoding: TextDecoder?
    var rest = arguments[...]
    while let argument = rest.popFirst() {
      switch argument {
      case "--":
        // Whatever follows is a name, even if it starts with a dash.
        (words, rest) = (words + rest, [])
      case "--snapshot", "--follow", "--help", "-h": flags.insert(argument)
      case "--encoding": encoding = try Self.encoding(named: rest.popFirst() ?? "")
      case _ where argument.hasPrefix("--encoding="):
        encoding = try Self.encoding(named: String(argument.dropFirst("--encoding=".count)))
      case _ where argument.hasPrefix("-") && argument != "-":
        throw Self.misuse("Unknown option \(argument.debugDescription).")
      default: words.append(argument)
      }
    }
    guard let name = words.first, flags.isDisjoint(with: ["--help", "-h"]) else {
      self = .help
      return
    }
    let (isSnapshot, follows) = (flags.contains("--snapshot"), flags.contains("--follow"))
    if name == "text" {
      guard words.count == 2 else { throw Self.misuse("The text screen takes one file.") }
      let isLive = !isSnapshot && TerminalHost.hasTerminal
      self = .show(
        {
          Player(
            try TextScreen(path: words[1], decoder: encoding, follows: follows, isLive: isLive))
        },
        isSnapshot: isSnapshot)
      return
    }
    if name == "browse" {
      guard words.count == 2, !follows, encoding == nil else {
        throw Self.misuse("The browse screen takes one folder.")
      }
      self = .show({ try BrowseScreen(folder: words[1]) }, isSnapshot: isSnapshot)
      return
    }
    guard let screen = Self.screens.first(where: { $0.name == name }) else {
      throw Self.misuse("There is no screen \(name.debugDescription).")
    }
    guard words.count == 1, !follows, encoding == nil else {
      throw Self.misuse("The \(name) screen takes no argument.")
    }
    self = .show(screen.make, isSnapshot: isSnapshot)
  }

  private static func misuse(_ problem: String) -> DemoError {
    DemoError(description: "\(problem) Run cellwheel-demo alone to list the screens.", status: 2)
  }

  private static func encoding(named name: String) throws(DemoError) -> TextDecoder {
    if let decoder = TextDecoder(named: name) { return decoder }
    throw DemoError(
      description:
        "There is no encoding \(name.debugDescription). Use utf-8, latin-1 or any name that iconv -l lists.",
      status: 2
    )
  }
}
