/// What the reader did.
enum Input: Equatable {
  case key(TerminalKey)
  case mouse(TerminalMouseEvent)
}

/// Splits a terminal's bytes into keys and sequences, which may arrive in pieces.
///
/// It follows the grammar of ECMA-48, so it finds the end even of a sequence that it does not know.
struct InputParser {
  private enum State {
    case ground
    case escape
    /// Inside a character of UTF-8.
    case character(length: Int, modifiers: TerminalModifiers)
    /// After `ESC [`, `ESC O` or `ESC N`, until a final byte.
    case sequence(introducer: UInt8)
    /// After `ESC [ M`, until three more bytes.
    case oldMouse
    /// A reply of the terminal's, until BEL or `ESC \`.
    case string(introducer: UInt8)
    case paste
  }

  private static let escape: UInt8 = 0x1B
  private static let longestSequence: Int = 64
  /// A longer paste is delivered in pieces.
  private static let longestPaste: Int = 1 << 20
  private static let pasteEnd: [UInt8] = Array("\u{1B}[201~".utf8)

  private var state: State = .ground
  private var pending: [UInt8] = []
  private var inputs: [Input] = []
  /// Whether another escape came just before the one that is being read. Before a sequence it means Alt.
  private var followsEscape: Bool = false

  /// How many seconds to wait for more before ``giveUp()``, or nil if nothing is unfinished. What
  /// may be a whole key is short of patience, and what can only be a sequence has plenty.
  var patience: Double? {
    switch state {
    case .ground: nil
    case .escape: 0.1
    case .sequence(let byte), .string(let byte): pending.isEmpty && byte != ascii("[") ? 0.1 : 3
    default: 3
    }
  }

  mutating func parse(_ bytes: some Sequence<UInt8>) -> [Input] {
    for byte in bytes { take(byte) }
    defer { inputs = [] }
    return inputs
  }

  /// Stops waiting. An escape that nothing followed was the Escape key.
  mutating func giveUp() -> [Input] {
    switch state {
    case .escape: enter(.ground, after: .key(.escape))
    case .sequence(let byte) where pending.isEmpty, .string(let byte) where pending.isEmpty:
      enter(.ground, after: .key(TerminalKey(byte: byte).with(.alt)))
    case .paste: enter(.ground, after: Self.paste(pending))
    default: enter(.ground)
    }
    return parse([])
  }

  private mutating func enter(_ next: State, after input: Input? = nil) {
    if followsEscape { inputs.append(.key(.escape)) }
    if let input { inputs.append(input) }
    (state, pending, followsEscape) = (next, [], false)
  }

  private mutating func take(_ byte: UInt8) {
    switch state {
    case .ground: begin(byte, modifiers: [])
    case .escape:
      switch Unicode.Scalar(byte) {
      case "[", "O", "N": state = .sequence(introducer: byte)
      case "]", "P", "X", "^", "_": enter(.string(introducer: byte))
      case "\\": enter(.ground)
      case "\u{1B}":
        enter(.escape)
        followsEscape = true
      default: begin(byte, modifiers: .alt)
      }
    case .character(let length, let modifiers):
      guard byte & 0xC0 == 0x80 else { return begin(byte, modifiers: []) }
      pending.append(byte)
      guard pending.count == length else { return }
      let text = String(decoding: pending, as: UTF8.self)
      let isKey = text.utf8.elementsEqual(pending) && text >= "\u{A0}"
      enter(.ground, after: isKey ? text.first.map { .key(.typing($0).with(modifiers)) } : nil)
    case .sequence(let introducer): continueSequence(byte, after: introducer)
    case .oldMouse:
      pending.append(byte)
      if pending.count == 3 { enter(.ground, after: ControlSequence.oldMouse(pending)) }
    case .string:
      pending = [byte]
      if byte == 0x07 { enter(.ground) }
      if byte == Self.escape { enter(.escape) }
    case .paste: continuePaste(byte)
    }
  }

  private mutating func begin(_ byte: UInt8, modifiers: TerminalModifiers) {
    switch byte {
    case Self.escape: enter(.escape)
    case ..<0x80: enter(.ground, after: .key(TerminalKey(byte: byte).adding(modifiers)))
    case 0xC2...0xF4:
      enter(.character(length: (~byte).leadingZeroBitCount, modifiers: modifiers))
      pending = [byte]
    default: enter(.ground)
    }
  }

  private mutating func continueSequence(_ byte: UInt8, after introducer: UInt8) {
    guard byte >= 0x20 else { return begin(byte, modifiers: []) }
    let isControl = introducer == ascii("[")
    if isControl, pending.isEmpty, byte == ascii("M") { return enter(.oldMouse) }
    // No key sends a later small letter by itself, so that is typing after Alt-[.
    if isControl, pending.isEmpty, byte > ascii("d") {
      enter(.ground, after: .key(.typing("[").with(.alt)))
      return begin(byte, modifiers: [])
    }
    // The Linux console starts its function keys with two brackets, and rxvt ends some with a dollar.
    let isFinal =
      (0x40...0x7E).contains(byte) && !(isControl && pending.isEmpty && byte == ascii("["))
      || (byte == ascii("$") && pending.allSatisfy { (0x30...0x39).contains($0) }
        && !pending.isEmpty)
    guard isFinal else {
      if pending.count < Self.longestSequence { pending.append(byte) }
      return
    }
    let sequence = ControlSequence(
      parameters: String(decoding: pending, as: UTF8.self), final: Unicode.Scalar(byte))
    if isControl, sequence.startsPaste { return enter(.paste) }
    let isKnown = introducer != ascii("N") && pending.count < Self.longestSequence
    guard isKnown, followsEscape, case .key(let key) = sequence.input else {
      return enter(.ground, after: isKnown ? sequence.input : nil)
    }
    followsEscape = false
    enter(.ground, after: .key(key.adding(.alt)))
  }

  private mutating func continuePaste(_ byte: UInt8) {
    let startsCharacter = byte & 0xC0 != 0x80
    if pending.count >= Self.longestPaste, startsCharacter, pending.last != 0x0D,
      !pending.suffix(Self.pasteEnd.count).contains(Self.escape)
    {
      enter(.paste, after: Self.paste(pending))
    }
    pending.append(byte)
    guard byte == Self.pasteEnd.last,
      pending.suffix(Self.pasteEnd.count).elementsEqual(Self.pasteEnd)
    else { return }
    enter(.ground, after: Self.paste(pending.dropLast(Self.pasteEnd.count)))
  }

  /// Terminals send the line ends of a paste as returns.
  private static func paste(_ bytes: [UInt8]) -> Input {
    let text = String(decoding: bytes, as: UTF8.self)
    return .key(.paste(String(text.map { $0 == "\r" || $0 == "\r\n" ? "\n" : $0 })))
  }

  private func ascii(_ scalar: Unicode.Scalar) -> UInt8 { UInt8(ascii: scalar) }
}
