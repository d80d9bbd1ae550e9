import Cellwheel

/// Checks a layout against a search of all its frames, at random sizes and offsets.
///
/// Each round runs the layout in an engine of its own, on either axis and in either direction,
/// through scrolls, resizes and scrolls to items. Self-sizing items measure random sizes.
public struct LayoutChecker {
  private let seed: UInt64
  private let rounds: Int
  private let itemCounts: ClosedRange<Int>

  /// Creates a checker. Each round picks its number of items from `itemCounts`.
  public init(seed: UInt64 = 1, rounds: Int = 12, itemCounts: ClosedRange<Int> = 0...120) {
    self.seed = seed
    self.rounds = rounds
    self.itemCounts = itemCounts
  }

  /// Returns the faults of the first screen that has any, each with the seed that replays it.
  public func faults(in layout: any SectionLayout) -> [Fault] {
    for round in 0..<max(0, rounds) {
      let seed = seed &+ UInt64(round)
      let faults = faults(in: layout, seed: seed)
      if !faults.isEmpty { return faults.map { Fault($0.kind, "Seed \(seed): \($0)") } }
    }
    return []
  }

  private func faults(in layout: any SectionLayout, seed: UInt64) -> [Fault] {
    var random = SeededGenerator(seed: seed)
    func length(_ range: ClosedRange<Int>) -> Double {
      Double(Int.random(in: range, using: &random))
    }
    func size() -> LayoutSize { LayoutSize(width: length(240...600), height: length(240...900)) }

    let count = max(0, Int.random(in: itemCounts, using: &random))
    let probes = (0..<count).map {
      Probe.Model(index: $0, size: LayoutSize(width: length(10...180), height: length(10...180)))
    }
    let engine = CollectionEngine(
      size: size(), axis: seed % 2 == 0 ? .horizontal : .vertical, scale: length(1...3))
    var reported: [Fault] = []
    engine.onDiagnostic = { reported.append(Fault(.invalidLayout, $0.description)) }
    engine.layoutDirection = seed % 3 == 0 ? .rightToLeft : .leftToRight
    // Plain sections on both sides show up a frame that strays out of its own.
    engine.set(sections: [
      Self.padding(id: 0), Self.section(id: 1, probes, layout), Self.padding(id: 2),
    ])
    let checker = ScreenChecker(engine) { cell, position in
      (cell.view as? Probe)?.model.index == position.item
    }

    for _ in 0..<40 {
      let faults = reported + checker.faults()
      if !faults.isEmpty { return faults }
      switch Int.random(in: 0..<10, using: &random) {
      case 0: engine.size = size()
      case 1: engine.scroll(to: Double.random(in: engine.contentOffsetRange, using: &random))
      case 2 where count > 0:
        let position = ItemPosition(section: 1, item: Int.random(in: 0..<count, using: &random))
        engine.scroll(to: position, alignment: .center)
      case 3, 4:
        guard let extent = engine.carouselExtent(inSection: 1) else { fallthrough }
        engine.scroll(section: 1, to: Double.random(in: 0...extent, using: &random))
      default: engine.scroll(by: length(-150...300))
      }
    }
    return reported + checker.faults()
  }

  private static func padding(id: Int) -> CollectionSection<Probe.Model> {
    section(id: id, [Probe.Model()], .list(extent: 100))
  }

  private static func section(
    id: Int, _ probes: [Probe.Model], _ layout: any SectionLayout
  ) -> CollectionSection<Probe.Model> {
    CollectionSection(
      id: id, items: probes, itemID: \.index, cell: CollectionViewCell<Probe, Probe.Model>.self,
      layout: layout)
  }
}

/// A view that measures the size in its model.
private final class Probe: ReusableView, HasModel {
  struct Model {
    var index: Int = 0
    var size: LayoutSize = .zero
  }

  var model: Model = Model()

  func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize { model.size }
}
