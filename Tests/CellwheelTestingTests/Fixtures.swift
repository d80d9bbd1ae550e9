import Cellwheel

final class Label: ReusableView, HasModel {
  var model = ""
}

typealias LabelCell = CollectionViewCell<Label, String>

func labels(_ texts: [String], id: Int = 0, layout: any SectionLayout = .list(extent: 50))
  -> CollectionSection<String>
{
  CollectionSection(id: id, items: texts, itemID: \.self, cell: LabelCell.self, layout: layout)
}

func makeEngine(_ texts: [String] = (0..<1_000).map(String.init)) -> CollectionEngine {
  let engine = CollectionEngine(size: LayoutSize(width: 320, height: 500))
  engine.set(sections: [labels(texts)])
  return engine
}
