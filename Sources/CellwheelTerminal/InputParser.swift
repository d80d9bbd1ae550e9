/// What the reader did. Columns and rows count from zero.
enum Input: Equatable {
  case key(TerminalKey)
  case press(column: Int, row: Int)
  case release(column: Int, row: Int)
  case wheel(steps: Int)
}

/// Turns a terminal's bytes into input. A sequence may arrive in pieces; an unknown one is skipped.
struct InputParser {
  private static let escape: UInt8 = 0x1B
  private static let longestSequence: Int = 32

  private var pending: [UInt8] = []

  /// Whether the start of a sequence is waiting for its rest.
  var isWaiting: Bool { !pending.isEmpty }

  mutating func parse(_ bytes: some Sequence<UInt8>) -> [Input] {
    var inputs: [Input] = []
    for byte in bytes {
      if !continuesPending(byte) { inputs += giveUp() }
      pending.append(byte)
      guard isComplete || pending.count > Self.longestSequence else { continue }
      if let input = decode() { inputs.append(input) }
      pending = []
    }
    return inputs
  }

  /// Stops waiting. An escape that nothing followed was the Escape key.
  mutating func giveUp() -> [Input] {
    defer { pending = [] }
    return pending == [Self.escape] ? [.key(.escape)] : []
  }

  private func continuesPending(_ byte: UInt8) -> Bool {
    if pending == [Self.escape] { return byte == UInt8(ascii: "[") || byte == UInt8(ascii: "O") }
    return pending.first == Self.escape ? (0x20...0x7E).contains(byte) : byte & 0xC0 == 0x80
  }

  private var isComplete: Bool {
    guard pending[0] == Self.escape else {
      return pending.count >= (~pending[0]).leadingZeroBitCount
    }
    return pending.count > 2 && pending[pending.count - 1] >= 0x40
  }

  private func decode() -> Input? {
    let text = String(decoding: pending, as: UTF8.self)
    switch pending[0] {
    case Self.escape: return Self.decode(sequence: text.dropFirst(2))
    case 0x0A, 0x0D: return .key(.enter)
    case 0x08, 0x7F: return .key(.backspace)
    case ..<0x20: return nil
    default: return text.first.map { .key(.typing($0)) }
    }
  }

  private static func decode(sequence: Substring) -> Input? {
    let numbers = sequence.split { !$0.isNumber }.compactMap { Int($0) }
    if sequence.first == "<" {
      return numbers.count == 3 ? mouse(numbers, isRelease: sequence.last == "m") : nil
    }
    switch (sequence.last, numbers.first) {
    case ("A", _): return .key(.up)
    case ("B", _): return .key(.down)
    case ("C", _): return .key(.right)
    case ("D", _): return .key(.left)
    case ("H", _), ("~", 1), ("~", 7): return .key(.home)
    case ("F", _), ("~", 4), ("~", 8): return .key(.end)
    case ("~", 5): return .key(.pageUp)
    case ("~", 6): return .key(.pageDown)
    default: return nil
    }
  }

  private static func mouse(_ numbers: [Int], isRelease: Bool) -> Input? {
    let (column, row) = (numbers[1] - 1, numbers[2] - 1)
    // The bits 4, 8 and 16 are the modifier keys.
    switch numbers[0] & ~28 {
    case 0: return isRelease ? .release(column: column, row: row) : .press(column: column, row: row)
    case 64: return .wheel(steps: -1)
    case 65: return .wheel(steps: 1)
    default: return nil
    }
  }
}
