extension CollectionSection {
  /// Adds a header of a fixed extent. A pinned one stays in view for as long as its section does.
  @inlinable
  public func header<View: CellView & HasModel>(
    view: View.Type, model: View.Model, extent: Double, pinned: Bool = false
  ) -> CollectionSection {
    adding(
      .showing(model, in: view), model: model,
      layout: SupplementaryLayout(extent: extent, pinned: pinned), isHeader: true)
  }

  /// Adds a header whose view sizes itself.
  @inlinable
  public func header<View: CellView & HasModel>(
    view: View.Type, model: View.Model, estimatedExtent: Double, pinned: Bool = false
  ) -> CollectionSection {
    adding(
      .showing(model, in: view), model: model,
      layout: SupplementaryLayout(estimatedExtent: estimatedExtent, pinned: pinned), isHeader: true)
  }

  /// Adds a footer of a fixed extent. A pinned one stays in view for as long as its section does.
  @inlinable
  public func footer<View: CellView & HasModel>(
    view: View.Type, model: View.Model, extent: Double, pinned: Bool = false
  ) -> CollectionSection {
    adding(
      .showing(model, in: view), model: model,
      layout: SupplementaryLayout(extent: extent, pinned: pinned), isHeader: false)
  }

  /// Adds a footer whose view sizes itself.
  @inlinable
  public func footer<View: CellView & HasModel>(
    view: View.Type, model: View.Model, estimatedExtent: Double, pinned: Bool = false
  ) -> CollectionSection {
    adding(
      .showing(model, in: view), model: model,
      layout: SupplementaryLayout(estimatedExtent: estimatedExtent, pinned: pinned), isHeader: false
    )
  }

  @usableFromInline
  func adding(_ rule: CellRule, model: Any, layout: SupplementaryLayout, isHeader: Bool)
    -> CollectionSection
  {
    modified {
      $0.modify {
        $0.set(SupplementRule(role: isHeader ? .header : .footer, rule: rule, model: model))
      }
      if isHeader { $0.outline.options.header = layout } else { $0.outline.options.footer = layout }
    }
  }
}
