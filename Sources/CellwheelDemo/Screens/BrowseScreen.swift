import Cellwheel
import CellwheelTerminal
import Foundation

/// A folder's files beside the text of the focused one, with a filter. It only reads.
final class BrowseScreen: Playable {
  private struct File: Identifiable, Equatable {
    let id: Int
    let name: String
    /// The name without case or accents, as a C string, to sort and to search by.
    let key: [CChar]
  }

  private(set) lazy var host: TerminalWindow = TerminalWindow { [unowned self] in panes(in: $0) }

  private let folder: String
  private let files: [File]
  private var matches: [File] = []
  private var previewed: File?
  private let preview: FilePreview = FilePreview()
  private let list: TerminalListPane = TerminalListPane(CollectionEngine(size: .zero))
  private let filter: TerminalFieldPane = TerminalFieldPane()
  private let text: TerminalListPane
  private var showsFilter: Bool = false

  init(folder: String) throws(DemoError) {
    let names: [String]
    do {
      names = try FileManager.default.contentsOfDirectory(atPath: folder)
    } catch {
      let reason = ((error as? CocoaError)?.underlying as? POSIXError).map {
        String(cString: strerror($0.code.rawValue))
      }
      throw DemoError(
        description:
          "\(folder.debugDescription) cannot be listed: \(reason ?? error.localizedDescription).",
        status: 1)
    }
    self.folder = folder
    files = names.enumerated().map { File(id: $0, name: $1, key: Self.key(of: $1)) }.sorted {
      let order = strcmp($0.key, $1.key)
      return order == 0 ? $0.name < $1.name : order < 0
    }
    text = TerminalListPane(preview.pager.engine)
    (text.arrowsMoveFocus, list.selectionFollowsFocus) = (false, true)
    list.engine.onSelectionChange = { [unowned self] in previewFocusedFile() }
    filter.onChange = { [unowned self] _ in showFiles() }
    host.onKey = { [unowned self] in handle($0) }
    host.onDraw = { [unowned self] in drawTitles(on: $0) }
    host.status = { [unowned self] in status }
    showFiles()
  }

  private static func key(of name: String) -> [CChar] {
    let isASCII = name.utf8.allSatisfy { $0 < 0x80 }
    return Array(
      (isASCII
        ? name.lowercased()
        : name.folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil)).utf8CString
    )
  }

  // MARK: The screen

  private func listWidth(in width: Int) -> Int { min(40, width / 3) }

  private func panes(in size: LayoutSize) -> [(pane: TerminalPane, frame: LayoutRect)] {
    let (left, height, top) = (
      Double(listWidth(in: Int(size.width))), size.height - 1, preview.notice == nil ? 1.0 : 2
    )
    return [
      (list, LayoutRect(x: 0, y: 1, width: left, height: height)),
      (
        text,
        LayoutRect(x: left + 2, y: top, width: size.width - left - 2, height: size.height - top)
      ),
    ] + (showsFilter ? [(filter, LayoutRect(x: 1, y: 0, width: left - 1, height: 1))] : [])
  }

  private func drawTitles(on canvas: TerminalCanvas) {
    func style(of pane: TerminalPane) -> TerminalStyle {
      TerminalStyle(isBold: true, isUnderlined: host.focusedPane === pane)
    }
    let left = listWidth(in: canvas.width)
    canvas.write(
      showsFilter || !filter.text.isEmpty ? "/\(filter.text)" : folder, style: style(of: list))
    canvas.write(String(repeating: " ", count: canvas.width), column: left)
    for row in 0..<canvas.height {
      canvas.write("│", column: left, row: row, style: TerminalStyle(foreground: 244))
    }
    canvas.write(previewed?.name ?? "No files", column: left + 2, style: style(of: text))
    canvas.write(preview.notice ?? "", column: left + 2, row: 1)
  }

  private var status: String {
    let lines = preview.pager.lines.count
    let keys =
      showsFilter
      ? "Enter keeps the filter, Escape clears it" : "/ filters, Tab changes pane, q quits"
    return
      " \(matches.count) of \(files.count) files, \(lines) line\(lines == 1 ? "" : "s")\(preview.isLoading ? " so far" : "") | \(keys)"
  }

  // MARK: Keys

  private func handle(_ key: TerminalKey) -> Bool {
    let isFiltering = host.focusedPane === filter
    switch key {
    case .typing("/"): (showsFilter, host.focusedPane) = (true, filter)
    case .enter where isFiltering: (showsFilter, host.focusedPane) = (false, list)
    case .tab where isFiltering: (showsFilter, host.focusedPane) = (false, text)
    case .up where isFiltering, .down where isFiltering:
      list.engine.moveFocus(key == .up ? .up : .down, selection: .follow)
    case .escape:
      (filter.text, showsFilter) = ("", false)
      showFiles()
    default: return false
    }
    return true
  }

  /// The focus stays on its file if that matches, and otherwise goes to the first.
  private func showFiles() {
    let wanted = Self.key(of: filter.text)
    matches = files.filter { strstr($0.key, wanted) != nil }
    let position = ItemPosition(
      section: 0, item: matches.firstIndex { $0.id == previewed?.id } ?? 0)
    list.engine.performUpdates {
      list.engine.set {
        CollectionSection(
          id: "files", items: matches, view: TerminalLabel.self, model: \.name,
          layout: .list(extent: 1))
      }
      guard !matches.isEmpty else { return }
      list.engine.focus(at: position)
      list.engine.select(at: position)
    }
    previewFocusedFile()
  }

  private func previewFocusedFile() {
    let file = list.engine.focusedPosition.map { matches[$0.item] }
    guard exchange(&previewed, with: file) != file else { return }
    preview.show(file.map { "\(folder)/\($0.name)" })
  }
}
