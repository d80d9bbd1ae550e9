import Cellwheel

/// One line of text that the reader can edit. It scrolls when the text is wider than its room.
public final class TerminalField: ReusableView, HasModel, TerminalEditor {
  var onChange: ((String) -> Void)?

  /// The text on each side of the cursor.
  private var before: String = ""
  private var after: String = ""
  /// Where the cursor would show if the text did not scroll.
  private var cursorColumn: Int = 0

  /// Creates an empty field.
  public init() {}

  /// The text. Setting it puts the cursor at its end.
  public var model: String {
    get { before + after }
    set { (before, after, cursorColumn) = (newValue, "", .max / 2) }
  }

  /// Takes a letter, a paste, or a key that moves the cursor or deletes.
  public func handle(_ key: TerminalKey) -> Bool {
    let length = before.utf8.count + after.utf8.count
    switch key {
    case .left: moveBack(over: before.suffix(1))
    case .right: moveOn(over: after.prefix(1))
    case .left.with(.control): moveBack(over: lastWord)
    case .right.with(.control):
      moveOn(over: after[..<after.drop(while: \.isWhitespace).drop { !$0.isWhitespace }.startIndex])
    case .home, .typing("a").with(.control): moveBack(over: before[...])
    case .end, .typing("e").with(.control): moveOn(over: after[...])
    case .backspace: deleteBack(before.suffix(1))
    case .delete: after = String(after.dropFirst())
    case .typing("u").with(.control): deleteBack(before[...])
    case .typing("w").with(.control): deleteBack(lastWord)
    default:
      let pasted = key.pastedText?.split(separator: "\n").joined(separator: " ")
      guard let text = pasted ?? key.character.map(String.init) else { return false }
      insert(text)
    }
    // An edit can join two characters into one, and the cursor must not stay inside that.
    if (String(before.suffix(1)) + after.prefix(1)).count == 1, !before.isEmpty {
      moveOn(over: after.prefix(1))
    }
    if before.utf8.count + after.utf8.count != length { onChange?(model) }
    return true
  }

  /// Draws the part of the text around the cursor, underlined.
  public func draw(on canvas: TerminalCanvas) {
    let (last, style) = (max(0, canvas.width - 1), TerminalStyle(isUnderlined: true))
    let (head, tail) = (before.suffix(last), after.prefix(last + 1))
    cursorColumn = min(
      max(cursorColumn, last - width(of: tail), min(1, last)), last, width(of: head))
    canvas.fill(style)
    var column = cursorColumn - width(of: head)
    for character in Array(head) + tail {
      canvas.write(String(character), column: column, style: style)
      column += width(of: [character])
    }
    canvas.showCursor(column: cursorColumn)
  }

  /// Puts the cursor before the character that shows in a column.
  func moveCursor(toColumn column: Int) {
    while cursorColumn > column, !before.isEmpty { moveBack(over: before.suffix(1)) }
    while !after.isEmpty, cursorColumn + width(of: after.prefix(1)) <= column {
      moveOn(over: after.prefix(1))
    }
  }

  /// The word before the cursor, with any blanks after it.
  private var lastWord: Substring {
    let end = before.lastIndex { !$0.isWhitespace } ?? before.startIndex
    let blank = before[..<end].lastIndex(where: \.isWhitespace)
    return blank.map { before[$0...].dropFirst() } ?? before[...]
  }

  private func moveBack(over text: Substring) {
    after = text + after
    deleteBack(text)
  }

  private func moveOn(over text: Substring) {
    after = String(after[text.endIndex...])
    insert(String(text))
  }

  private func deleteBack(_ text: Substring) {
    before = String(before[..<text.startIndex])
    cursorColumn -= width(of: text)
  }

  private func insert(_ text: String) {
    // A mark joins the letter before it, and takes no column of its own.
    let last = String(before.suffix(1))
    cursorColumn += width(of: last + text) - width(of: last)
    before += text
  }

  private func width(of text: some Sequence<Character>) -> Int {
    text.reduce(0) { $0 + TerminalText.width(of: String($1)) }
  }
}
