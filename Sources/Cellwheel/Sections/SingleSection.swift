/// A section of one view, such as a banner, a spinner or an empty state.
///
/// It cannot be selected unless it has ``onSelect(_:)``.
public struct SingleSection: BaseSection {
  /// The section, with its types erased.
  public private(set) var definition: SectionDefinition

  /// Creates a section whose view has a fixed length along the scroll axis.
  @inlinable
  public init<View: CellView & HasModel>(
    id: some Hashable, view: View.Type, model: View.Model, extent: Double
  ) {
    self.init(id: id, view: view, model: model, layout: .list(extent: extent))
  }

  /// Creates a section whose view sizes itself.
  @inlinable
  public init<View: CellView & HasModel>(
    id: some Hashable, view: View.Type, model: View.Model, estimatedExtent: Double
  ) {
    self.init(id: id, view: view, model: model, layout: .list(estimatedExtent: estimatedExtent))
  }

  /// Creates a section whose view fills exactly the area inside the insets, as an empty state does.
  @inlinable
  public init<View: CellView & HasModel>(id: some Hashable, view: View.Type, model: View.Model) {
    self.init(id: id, view: view, model: model, layout: Self.filling(less: .zero))
    fillsViewport = true
  }

  @usableFromInline var fillsViewport: Bool = false

  @inlinable
  init<View: CellView & HasModel>(
    id: some Hashable, view: View.Type, model: View.Model, layout: any SectionLayout
  ) {
    // The item's id is one that a search for the app's own ids does not find.
    let itemID = "the item of \(id)"
    self.init(
      CollectionSection(id: id, items: [model], itemID: { _ in itemID }, view: view, layout: layout)
        .selectable { _ in false }.definition)
  }

  @usableFromInline
  init(_ definition: SectionDefinition) {
    self.definition = definition
  }

  /// Keeps the view at the start of the viewport once it gets there, over all later sections. Their
  /// headers pin below it.
  public func pinned(_ isPinned: Bool = true) -> SingleSection {
    modified { $0.outline.options.isPinned = isPinned }
  }

  /// Sets the margins around the view.
  public func insets(_ insets: LayoutInsets) -> SingleSection {
    modified {
      $0.outline.options.insets = insets
      if fillsViewport { $0.outline.layout = Self.filling(less: insets) }
    }
  }

  /// With false, the engine never holds this section still through a change.
  public func anchorable(_ isAnchorable: Bool) -> SingleSection {
    modified { $0.outline.options.isAnchorable = isAnchorable }
  }

  /// Lets the view be selected, and calls `handler` when the reader does so.
  public func onSelect(_ handler: @escaping () -> Void) -> SingleSection {
    modified {
      $0.modify {
        $0.isSelectable = nil
        $0.addHandler(ItemHandler(handler), for: .select)
      }
    }
  }

  /// Calls `handler` when the view starts to overlap the viewport.
  public func onAppear(_ handler: @escaping () -> Void) -> SingleSection {
    modified { $0.modify { $0.addHandler(ItemHandler(handler), for: .appear) } }
  }

  @usableFromInline
  static func filling(less insets: LayoutInsets) -> any SectionLayout {
    .adaptive { context in
      let own = insets.oriented(along: context.axis)
      return .list(extent: max(0, context.extentInsideInsets - own.top - own.bottom))
    }
  }

  private func modified(_ change: (inout SectionDefinition) -> Void) -> SingleSection {
    var copy = self
    change(&copy.definition)
    return copy
  }
}
