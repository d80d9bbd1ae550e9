/// Which line and which columns each item of a grid takes.
struct GridLines {
  struct Place {
    let line: Int32
    let column: Int16
    let span: Int16
  }

  private let batches: Batches
  /// Both are empty if every item takes one column.
  private var places: [Place] = []
  /// The first item of each line, and then the number of items.
  private var firstItems: [Int] = []

  /// - Complexity: O(*n*) with spans, and otherwise O(1).
  init(columns: Columns, spans: ((Int) -> Int)?, in context: LayoutContext) {
    batches = Batches(itemCount: context.placeCount, size: columns.count)
    guard let spans else { return }
    var (column, firstItems) = (columns.count, [Int]())
    let spanAtPlace =
      context.isInOrder
      ? spans : { context.item(at: $0).map(spans) ?? columns.span(of: context.visitorSize.width) }
    places = (0..<batches.itemCount).map { index in
      var span = spanAtPlace(index)
      if span < 1 || span > columns.count { span = columns.fitting(span, item: index, in: context) }
      if column + span > columns.count {
        firstItems.append(index)
        column = 0
      }
      defer { column += span }
      return Place(line: Int32(firstItems.count - 1), column: Int16(column), span: Int16(span))
    }
    firstItems.append(batches.itemCount)
    self.firstItems = firstItems
  }

  var count: Int { firstItems.isEmpty ? batches.count : firstItems.count - 1 }

  func place(of index: Int) -> Place {
    guard firstItems.isEmpty else { return places[index] }
    let (line, column) = index.quotientAndRemainder(dividingBy: batches.size)
    return Place(line: Int32(line), column: Int16(column), span: 1)
  }

  func line(of index: Int) -> Int { Int(place(of: index).line) }

  func items(in lines: Range<Int>) -> Range<Int> {
    firstItems.isEmpty
      ? batches.items(in: lines) : firstItems[lines.lowerBound]..<firstItems[lines.upperBound]
  }

  /// Returns how many lines are the same as in an older grid, which begins with `prefix` of the same items.
  func commonLineCount(with old: GridLines, prefix: Int) -> Int {
    guard old.batches.size == batches.size, old.firstItems.isEmpty == firstItems.isEmpty else {
      return 0
    }
    let most = prefix > 0 ? min(line(of: prefix - 1), old.line(of: prefix - 1)) : 0
    return firstItems.isEmpty
      ? most : (0..<most).first { firstItems[$0 + 1] != old.firstItems[$0 + 1] } ?? most
  }
}

extension Columns {
  /// Reports a span that does not fit, and returns the nearest that does.
  fileprivate func fitting(_ asked: Int, item: Int, in context: LayoutContext) -> Int {
    let span = min(max(1, asked), count)
    context.report("The item spans \(asked) of \(count) columns. It takes \(span).", item: item)
    return span
  }
}
