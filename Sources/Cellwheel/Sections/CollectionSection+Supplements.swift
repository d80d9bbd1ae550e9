extension CollectionSection {
  /// Adds a header of a fixed extent. A pinned one stays in view for as long as its section does.
  @inlinable
  public func header<View, Model>(
    _ type: CollectionViewCell<View, Model>.Type, model: Model, extent: Double, pinned: Bool = false
  ) -> CollectionSection {
    adding(type, model, SupplementaryLayout(extent: extent, pinned: pinned), isHeader: true)
  }

  /// Adds a header whose view sizes itself.
  @inlinable
  public func header<View, Model>(
    _ type: CollectionViewCell<View, Model>.Type, model: Model, estimatedExtent: Double,
    pinned: Bool = false
  ) -> CollectionSection {
    adding(
      type, model, SupplementaryLayout(estimatedExtent: estimatedExtent, pinned: pinned),
      isHeader: true)
  }

  /// Adds a footer of a fixed extent. A pinned one stays in view for as long as its section does.
  @inlinable
  public func footer<View, Model>(
    _ type: CollectionViewCell<View, Model>.Type, model: Model, extent: Double, pinned: Bool = false
  ) -> CollectionSection {
    adding(type, model, SupplementaryLayout(extent: extent, pinned: pinned), isHeader: false)
  }

  /// Adds a footer whose view sizes itself.
  @inlinable
  public func footer<View, Model>(
    _ type: CollectionViewCell<View, Model>.Type, model: Model, estimatedExtent: Double,
    pinned: Bool = false
  ) -> CollectionSection {
    adding(
      type, model, SupplementaryLayout(estimatedExtent: estimatedExtent, pinned: pinned),
      isHeader: false)
  }

  @inlinable
  func adding<View, Model>(
    _ type: CollectionViewCell<View, Model>.Type, _ model: Model, _ layout: SupplementaryLayout,
    isHeader: Bool
  ) -> CollectionSection {
    adding(.showing(model, in: View.self), model: model, layout: layout, isHeader: isHeader)
  }

  @usableFromInline
  func adding(
    _ rule: CellRule, model: Any, layout: SupplementaryLayout, isHeader: Bool
  ) -> CollectionSection {
    modified {
      $0.modify {
        $0.set(SupplementRule(role: isHeader ? .header : .footer, rule: rule, model: model))
      }
      if isHeader { $0.outline.options.header = layout } else { $0.outline.options.footer = layout }
    }
  }
}
