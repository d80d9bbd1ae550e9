// Spellings that cannot be used. Each is here so that the compiler's error names the cause.
extension CollectionSection {
  /// Refuses a view that cannot show the items.
  @available(
    *, unavailable,
    message: "The view's Model is not the type of the items. Add model: { item in … } after view:."
  )
  @_disfavoredOverload
  public init<Items: RandomAccessCollection<Item>, View: CellView & HasModel>(
    id: some Hashable, items: Items, itemID: ((Item) -> any Hashable)? = nil, view: View.Type,
    layout: any SectionLayout, configure: ((ReusableCell, Item) -> Void)? = nil
  ) { fatalError() }
}

extension SectionBuilder {
  /// Refuses a statement that is no section.
  @available(
    *, unavailable,
    message: "Each statement in set { } must be a section. Move this one out of the braces."
  )
  @_disfavoredOverload
  public static func buildExpression(_ statement: Any) -> [any BaseSection] { fatalError() }
}
