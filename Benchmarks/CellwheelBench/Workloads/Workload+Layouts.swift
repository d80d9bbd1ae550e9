import Cellwheel

extension Workload {
  static var layouts: [Workload] {
    let card = LayoutSize(width: 100, height: 80)
    return [
      steady("list-varied", "An extent for each row", views: 29, .list(extents: variedLength)),
      steady("flow", "Equal items in a flow", views: 33, .flow(itemSize: card)),
      steady(
        "flow-varied", "A size for each item", views: 140,
        .flow(itemSizes: { LayoutSize(width: variedLength($0), height: 40) })),
      steady(
        "grid", "Three square columns", views: 24, .grid(columns: 3, aspectRatio: 1, spacing: 2)),
      steady(
        "waterfall", "Three columns of given extents", views: 60,
        .waterfall(columns: 3, spacing: 4, extents: variedLength)),
      steady("compositional", "Groups of two", views: 22, pairs(height: .absolute(80))),
      steady(
        "frames", "Frames that the user gives", views: 44,
        .frames { index, _ in
          LayoutRect(x: Double(index % 2) * 195, y: Double(index) * 22, width: 195, height: 44)
        }),
      steady(
        "grid-sizing", "A self-sizing grid", views: 60, .grid(columns: 3, estimatedExtent: 50),
        of: sizedRows),
      steady(
        "waterfall-sizing", "A self-sizing waterfall", views: 60,
        .waterfall(columns: 3, spacing: 4, estimatedExtent: 50), of: sizedRows),
      steady(
        "compositional-sizing", "Self-sizing groups of two", views: 40,
        pairs(height: .estimated(50)), of: sizedRows),
      Workload(name: "carousel", summary: "One carousel, scrolled across", budget: Budget(views: 5))
      {
        items in { carousel(rows(0..<items, layout: .carousel(itemSize: card, spacing: 8))) }
      },
      Workload(
        name: "pinned-headers", summary: "Sections of ten rows under pinned headers",
        budget: Budget(views: 23)
      ) {
        items in
        {
          .steady(
            makeEngine(
              sections(for: items) {
                rows(0..<10, id: $0).header(view: Row.self, model: $0, extent: 30, pinned: true)
              }))
        }
      },
    ]
  }

  private static func steady(
    _ name: String, _ summary: String, views: Int, _ layout: any SectionLayout,
    of section: @escaping (Range<Int>, any SectionLayout) -> CollectionSection<Int> = {
      rows($0, layout: $1)
    }
  ) -> Workload {
    Workload(name: name, summary: summary, budget: Budget(views: views)) { items in
      { .steady(makeEngine([section(0..<items, layout)])) }
    }
  }

  private static func pairs(height: LayoutDimension) -> CompositionalLayout {
    .compositional(
      group: .group(
        .horizontal, width: .fractionalWidth(1), height: height, spacing: 16,
        repeating: .item(width: .fractionalWidth(1), height: height), count: 2), groupSpacing: 8)
  }

  private static func carousel(_ section: CollectionSection<Int>) -> Scene {
    let (engine, pacer) = (makeEngine([section]), Pacer())
    let range = 0...max(0, (engine.carouselExtent(inSection: 0) ?? 0) - viewportSize.width)
    return Scene(engine.pool) {
      let offset = engine.carouselOffset(inSection: 0) ?? 0
      engine.scroll(section: 0, to: offset + pacer.step(at: offset, in: range))
    }
  }
}
