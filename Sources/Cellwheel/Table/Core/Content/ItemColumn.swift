/// How wide a column of a table is. Later versions may add more.
public struct ColumnWidth: Hashable, Sendable {
  let length: Double
  let isFlexible: Bool

  /// Always this width, until the reader or your code sets another.
  public static func fixed(_ width: Double) -> ColumnWidth {
    ColumnWidth(length: width, isFlexible: false)
  }

  /// An equal share of what the other columns leave of the viewport, and no less than a minimum.
  public static func flexible(minimum: Double = 0) -> ColumnWidth {
    ColumnWidth(length: minimum, isFlexible: true)
  }
}

/// A column of a table whose rows are items: its width, and what it shows of each item.
public struct ItemColumn<Item> {
  /// How the column's cells are bound, and whether one already shows what its row would give it.
  @usableFromInline typealias Binding = (rule: CellRule, isShown: (ReusableCell, Int) -> Bool)

  let id: AnyHashable
  let width: ColumnWidth
  /// This and each attachment is given a way to read the item of a row.
  let makeRule: (@escaping (Int) -> Item) -> Binding
  private(set) var attachments: [(@escaping (Int) -> Item) -> Any] = []
  private(set) var header: (rule: CellRule, model: Any, extent: Double)?
  private(set) var onHeaderTap: (() -> Void)?

  /// Creates a column.
  ///
  /// - Parameters:
  ///   - id: What tells it from the other columns, also from one update to the next.
  ///   - width: Its width.
  ///   - view: The type of view in its cells.
  ///   - model: Returns a view's model for an item. After an update, a cell is bound again unless
  ///     that is `Equatable` and the same.
  @inlinable
  public init<View: CellView & HasModel>(
    id: some Hashable, width: ColumnWidth, view: View.Type, model: @escaping (Item) -> View.Model
  ) {
    self.init(id: AnyHashable(id), width: width) { item in
      typealias Cell = CollectionViewCell<View, View.Model>
      let rule = CellRule.make(Cell.self, identifier: nil) { $0.bind(derived: model(item($1))) }
      let isSame = comparison(of: View.Model.self)
      return (
        rule,
        { cell, row in
          unsafeDowncast(cell, to: Cell.self).derivedModel.map { isSame($0, model(item(row))) }
            ?? false
        }
      )
    }
  }

  @usableFromInline
  init(
    id: AnyHashable, width: ColumnWidth, makeRule: @escaping (@escaping (Int) -> Item) -> Binding
  ) {
    (self.id, self.width, self.makeRule) = (id, width, makeRule)
  }

  /// Returns the column with something that a feature finds again by its type.
  func attaching(_ make: @escaping (@escaping (Int) -> Item) -> Any) -> ItemColumn {
    var copy = self
    copy.attachments.append(make)
    return copy
  }

  /// Adds a header. The headers are a frozen row of their own, as tall as the tallest.
  public func header<View: CellView & HasModel>(view: View.Type, model: View.Model, extent: Double)
    -> ItemColumn
  {
    var copy = self
    copy.header = (.showing(model, in: view), model, extent)
    return copy
  }

  /// Calls `handler` when the reader taps the header, as to sort by this column.
  public func onHeaderTap(_ handler: @escaping () -> Void) -> ItemColumn {
    var copy = self
    copy.onHeaderTap = { [earlier = onHeaderTap] in
      earlier?()
      handler()
    }
    return copy
  }
}

/// Lets a table's columns be listed with `if` and `for`.
@resultBuilder
public enum ColumnBuilder<Item> {
  /// Takes one column.
  public static func buildExpression(_ column: ItemColumn<Item>) -> [ItemColumn<Item>] { [column] }
  /// Takes an array of columns.
  public static func buildExpression(_ columns: [ItemColumn<Item>]) -> [ItemColumn<Item>] {
    columns
  }
  /// Joins the statements of a block.
  public static func buildBlock(_ parts: [ItemColumn<Item>]...) -> [ItemColumn<Item>] {
    parts.flatMap { $0 }
  }
  /// Takes an `if` without an `else`.
  public static func buildOptional(_ columns: [ItemColumn<Item>]?) -> [ItemColumn<Item>] {
    columns ?? []
  }
  /// Takes the first branch of an `if`.
  public static func buildEither(first columns: [ItemColumn<Item>]) -> [ItemColumn<Item>] {
    columns
  }
  /// Takes the other branch.
  public static func buildEither(second columns: [ItemColumn<Item>]) -> [ItemColumn<Item>] {
    columns
  }
  /// Joins the turns of a `for`.
  public static func buildArray(_ parts: [[ItemColumn<Item>]]) -> [ItemColumn<Item>] {
    parts.flatMap { $0 }
  }
}
