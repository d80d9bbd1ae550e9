import Cellwheel
import CellwheelTerminal

/// Video covers between a header and a footer, in a flow or in frames that the app gives.
final class CoversScreen: DemoScreen, CollectionDataSource, CollectionDelegate {
  let engine: CollectionEngine = CollectionEngine(size: .zero)
  private(set) var hint: String = "l layout, Enter plays, q quits"
  private var usesOwnFrames: Bool = false

  init() {
    engine.pool.register(CardCell.self, for: "cover")
    engine.pool.register(BannerCell.self, for: "banner")
    engine.dataSource = self
    engine.delegate = self
    engine.reloadData()
  }

  func handle(_ key: TerminalKey) -> Bool {
    guard key == .typing("l") else { return false }
    usesOwnFrames.toggle()
    engine.reloadData()
    return true
  }

  func didSelect(at position: ItemPosition) {
    hint = "Playing video \(position.item + 1)"
    engine.deselect(at: position)
  }

  func numberOfItems(inSection section: Int) -> Int { 200 }
  func insets(forSection section: Int) -> LayoutInsets { LayoutInsets(leading: 1, trailing: 1) }
  func header(forSection section: Int) -> SupplementaryLayout? { SupplementaryLayout(extent: 1) }
  func footer(forSection section: Int) -> SupplementaryLayout? { SupplementaryLayout(extent: 1) }

  func layout(forSection section: Int) -> any SectionLayout {
    guard usesOwnFrames else {
      return .flow(itemSize: LayoutSize(width: 18, height: 7), lineSpacing: 0, interitemSpacing: 1)
    }
    // Two columns, below an empty band.
    return .frames { index, context in
      let width = max(1, (context.room - 2) / 2)
      return LayoutRect(
        x: Double(index % 2) * (width + 2), y: 3 + Double(index / 2) * 6, width: width, height: 6)
    }
  }

  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
    let cell = try pool.dequeue(CardCell.self, for: "cover")
    cell.model = Card.Model(
      text: "Video \(position.item + 1)\n\(sampleText(words: 5, seed: position.item))",
      colour: Card.palette[position.item % 5])
    return cell
  }

  func headerCell(inSection section: Int, from pool: ReusePool) throws -> ReusableCell {
    try banner(usesOwnFrames ? "Covers, in the app's own frames" : "Covers, in a flow", from: pool)
  }

  func footerCell(inSection section: Int, from pool: ReusePool) throws -> ReusableCell {
    try banner("That is all", from: pool)
  }

  private func banner(_ text: String, from pool: ReusePool) throws -> ReusableCell {
    let cell = try pool.dequeue(BannerCell.self, for: "banner")
    cell.model = text
    return cell
  }
}
