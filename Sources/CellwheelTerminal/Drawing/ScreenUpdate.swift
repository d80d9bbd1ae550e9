/// Works out the codes that turn one picture of the terminal into the next, in few bytes.
struct ScreenUpdate {
  private typealias Line = ArraySlice<Screen.Spot>

  /// A scroll of whole lines. A positive distance moves them up.
  private struct Shift {
    var rows: Range<Int>
    let distance: Int
  }

  private let old: Screen
  private let new: Screen
  private let isFirst: Bool
  private let abilities: TerminalAbilities
  private let blank: Line

  /// - Parameter shown: With nil, the output starts by clearing the terminal.
  init(from shown: Screen?, to new: Screen, abilities: TerminalAbilities) {
    (self.new, self.abilities, isFirst) = (new, abilities, shown == nil)
    old = shown ?? Screen(columns: new.columns, rows: new.rows)
    blank = Line(repeating: Screen.Spot(), count: new.columns)
  }

  /// Returns the shortest output of those that scroll the lines of one area, or none.
  ///
  /// Few terminals can scroll less than whole lines. So beside a pane that is full of text, a scroll
  /// spoils as much as it spares, and the output without one wins.
  func output(scrollingAnyOf areas: [Area]) -> String {
    let shifts: [Shift?] = [nil] + (isFirst ? [] : areas.compactMap(likeliestShift))
    return shifts.map(output).min { $0.utf8.count < $1.utf8.count } ?? ""
  }

  /// Returns the shift that brings most of an area's changed lines to where they belong.
  private func likeliestShift(in area: Area) -> Shift? {
    func part(_ row: Int, of screen: Screen) -> Line {
      screen.line(row).dropFirst(area.columns.lowerBound).prefix(area.columns.count)
    }
    let changed = area.rows.filter { part($0, of: old) != part($0, of: new) }
    guard let first = changed.first, let last = changed.last, first < last else { return nil }
    let sources = Dictionary(grouping: changed) { part($0, of: old) }
    var matches: [Int: [Int]] = [:]
    for row in changed {
      for source in sources[part(row, of: new), default: []].prefix(4) {
        matches[source - row, default: []].append(row)
      }
    }
    return matches.max { ($0.value.count, $0.key) < ($1.value.count, $1.key) }.map {
      Shift(rows: first..<last + 1, distance: $0.key)
    }
  }

  private func output(after shift: Shift?) -> String {
    var pen = Pen(abilities: abilities)
    if isFirst { pen.output = "\u{1B}[0m\u{1B}[2J\u{1B}[?25l" }
    if let shift { pen.scroll(shift.rows, by: shift.distance) }
    for row in 0..<new.rows {
      let source = shift.flatMap { $0.rows.contains(row) ? row + $0.distance : nil }
      let before =
        source.map { shift?.rows.contains($0) == true ? old.line($0) : blank } ?? old.line(row)
      let line = new.line(row)
      guard line != before else { continue }
      var (patched, rewritten) = (pen.continued, pen.continued)
      rewrite(line, row: row, with: &rewritten)
      let canPatch = [line, before].allSatisfy {
        $0.allSatisfy { $0.glyph?.hasAgreedWidth == true }
      }
      if canPatch { patch(line, row: row, from: before, with: &patched) }
      pen.append(
        canPatch && patched.output.utf8.count <= rewritten.output.utf8.count ? patched : rewritten)
    }
    pen.use(TerminalStyle())
    if let cursor = new.cursor, !pen.output.isEmpty || old.cursor.map({ $0 != cursor }) ?? true {
      pen.move(column: cursor.column, row: cursor.row)
    }
    if (new.cursor == nil) != (old.cursor == nil) {
      pen.output += new.cursor == nil ? "\u{1B}[?25l" : "\u{1B}[?25h"
    }
    return pen.output
  }

  private func patch(_ line: Line, row: Int, from before: Line, with pen: inout Pen) {
    let (spots, end) = (Array(line), usedLength(of: line))
    var cursor: Int?
    for (column, old) in before.enumerated() where spots[column] != old {
      // Writing a few characters again takes fewer bytes than a move does.
      if let cursor, column - cursor < 5,
        spots[cursor..<column].allSatisfy({ $0.style == pen.style })
      {
        for spot in spots[cursor..<column] { pen.write(spot) }
      } else {
        pen.move(column: column, row: row)
      }
      guard column < end else { return pen.clearRestOfLine() }
      pen.write(spots[column])
      cursor = column + 1
    }
  }

  /// Terminals disagree on the widths of many characters. Written in one run, from the left, none
  /// can overwrite another, wherever they land.
  private func rewrite(_ line: Line, row: Int, with pen: inout Pen) {
    pen.move(column: 0, row: row)
    pen.clearRestOfLine()
    for (column, spot) in line.prefix(usedLength(of: line)).enumerated() {
      pen.write(spot)
      guard let glyph = spot.glyph, glyph.mayBeNarrower, column + glyph.width < new.columns else {
        continue
      }
      pen.move(column: column + glyph.width, row: row)
    }
  }

  private func usedLength(of line: Line) -> Int {
    line.lastIndex { $0 != Screen.Spot() }.map { $0 + 1 - line.startIndex } ?? 0
  }
}
