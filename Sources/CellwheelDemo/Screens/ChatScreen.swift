import Cellwheel
import CellwheelTerminal

/// A chat that follows its end while the reader is there, and loads history at its start.
final class ChatScreen: DemoScreen {
  let engine: CollectionEngine = CollectionEngine(size: .zero)
  let hint: String = "Enter adds a message, q quits"
  let hasFocus: Bool = false
  private var numbers: Range<Int> = 461..<501

  init() {
    engine.anchoring = .end
    engine.paginator = Paginator(threshold: 10, edge: .start) { [unowned self] request in
      show(max(1, numbers.lowerBound - 40)..<numbers.upperBound)
      request.finish(hasMore: numbers.lowerBound > 1)
    }
    show(numbers)
  }

  func handle(_ key: TerminalKey) -> Bool {
    if key == .enter { show(numbers.lowerBound..<numbers.upperBound + 1) }
    return key == .enter
  }

  private func show(_ numbers: Range<Int>) {
    self.numbers = numbers
    engine.set(sections: [
      CollectionSection(
        id: "chat", items: numbers, itemID: \.self, layout: .list(estimatedExtent: 2, spacing: 1)
      )
      .cell(view: Label.self, model: Self.message)
    ])
  }

  private static func message(_ number: Int) -> String {
    let ending = ["", "", " 👍", " 你好", "", " Cafe\u{301}?"][number % 6]
    let text = sampleText(words: 2 + number * number % 31, seed: number)
    return "#\(number) \(number % 3 == 0 ? "You" : "Them"): \(text)\(ending)"
  }
}
