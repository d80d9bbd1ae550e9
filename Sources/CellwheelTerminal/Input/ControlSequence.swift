/// A whole escape sequence from the terminal, and what it means.
struct ControlSequence {
  /// The keys that are named by a final letter.
  private static let lettered: [Unicode.Scalar: TerminalKey] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .tab.with(.shift),
    "P": .function(1), "Q": .function(2), "R": .function(3), "S": .function(4),
  ]
  /// The keys that are named by a number.
  private static let numbered: [Int: TerminalKey] = [
    1: .home, 2: .insert, 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end,
    29: .menu,
  ]
  private static let functionNumbers: [Int] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24]
  /// How rxvt says the modifiers of a numbered key.
  private static let endings: [Unicode.Scalar: TerminalModifiers] = [
    "~": [], "$": .shift, "^": .control, "@": [.shift, .control],
  ]

  /// What lies between the introducer and the final byte.
  let parameters: String
  let final: Unicode.Scalar

  var startsPaste: Bool { parameters == "200" && final == "~" }

  /// The input, or nil if the sequence is unknown.
  var input: Input? {
    if parameters == "[" {
      return ("A"..."E").contains(final) ? .key(.function(Int(final.value) - 0x40)) : nil
    }
    guard parameters.first == "<" else {
      return numbers(in: parameters[...]).flatMap(key).map(Input.key)
    }
    guard let numbers = numbers(in: parameters.dropFirst()), numbers.count == 3,
      final == "M" || final == "m"
    else { return nil }
    return Self.mouse(code: numbers[0], x: numbers[1], y: numbers[2], isRelease: final == "m")
  }

  /// Decodes the three bytes after `ESC [ M`. That format does not say which button came up.
  static func oldMouse(_ bytes: [UInt8]) -> Input? {
    let numbers = bytes.map { Int($0) - 32 }
    let isRelease = numbers[0] & ~28 == 3
    return mouse(
      code: isRelease ? numbers[0] - 3 : numbers[0], x: numbers[1], y: numbers[2],
      isRelease: isRelease)
  }

  private func numbers(in text: Substring) -> [Int]? {
    let fields = text.split(separator: ";")
    let numbers = fields.compactMap { UInt16($0).map(Int.init) }
    return numbers.count == fields.count ? numbers : nil
  }

  private func key(_ numbers: [Int]) -> TerminalKey? {
    let (first, held) = (numbers.first ?? 1, numbers.count == 2 ? max(0, numbers[1] - 1) : 0)
    let key =
      Self.endings[final].flatMap {
        (Self.numbered[first]
          ?? Self.functionNumbers.firstIndex(of: first).map { .function($0 + 1) })?
          .with($0)
      } ?? (first == 1 ? Self.lettered[final] : nil)
    // Meta, which is bit 8, counts as Alt.
    let modifiers = TerminalModifiers(rawValue: held & 7 | (held & 8) >> 2)
    return key?.adding(modifiers)
  }

  private static func mouse(code: Int, x: Int, y: Int, isRelease: Bool) -> Input? {
    // The low two bits are the button, the next three the modifiers, and the rest the action.
    let wheel: [TerminalMouseEvent.Action] = [.scrollUp, .scrollDown, .scrollLeft, .scrollRight]
    let (button, kind) = (code & 3, code >> 5)
    let action: TerminalMouseEvent.Action
    switch kind {
    case 0 where button < 3: action = isRelease ? .release : .press
    case 1 where button < 3: action = .drag
    case 2 where !isRelease: action = wheel[button]
    default: return nil
    }
    guard x > 0, y > 0 else { return nil }
    return .mouse(
      TerminalMouseEvent(
        action, column: x - 1, row: y - 1, button: kind == 2 ? 0 : button,
        modifiers: TerminalModifiers(rawValue: code >> 2 & 7)))
  }
}
