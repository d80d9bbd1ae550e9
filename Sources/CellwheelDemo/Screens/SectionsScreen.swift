import Cellwheel

/// Colour tiles under a pinned header, and then paragraphs that size themselves.
final class SectionsScreen: DemoScreen {
  let engine: CollectionEngine = CollectionEngine(size: .zero)
  private(set) var hint: String = "arrows move, Enter selects, q quits"

  init() {
    let tiles = zip(["Rose", "Amber", "Mint", "Sky", "Lilac"], Card.palette).map(Card.Model.init)
    let pair = LayoutNode.group(
      .horizontal, width: .fractionalWidth(1), height: .absolute(5), spacing: 2,
      repeating: .item(width: .fractionalWidth(1), height: .fractionalHeight(1)), count: 2)
    let paragraphs = [4, 90, 17, 200, 45].map { sampleText(words: $0, seed: $0) }

    engine.contentInsets = LayoutInsets(leading: 1, trailing: 1)
    engine.sectionSpacing = 1
    engine.set(sections: [
      CollectionSection(
        id: "tiles", items: tiles, itemID: \.text, cell: CardCell.self,
        layout: .compositional(group: pair)
      )
      .header(view: Banner.self, model: "Colours", estimatedExtent: 2, pinned: true)
      .footer(view: Banner.self, model: "Five tiles", estimatedExtent: 2)
      .onSelect { [unowned self] in hint = "Picked \($0.text)" }
    ])
    engine.set(
      sections: [
        CollectionSection(
          id: "paragraphs", items: paragraphs, itemID: \.self, cell: LabelCell.self,
          layout: .list(estimatedExtent: 2, spacing: 1))
      ], append: true)
  }
}
