extension CollectionSection {
  /// Puts a view behind the items and the insets, but not behind the header or the footer.
  ///
  /// A section without items has none. A very long one is cut to somewhat more than the viewport.
  @inlinable
  public func background<View: CellView & HasModel>(view: View.Type, model: View.Model)
    -> CollectionSection
  {
    decorated(with: .showing(model, in: view), model: model, separators: nil)
  }

  /// Puts a view between each line of items and the next: in the middle of the spacing, or else
  /// over the end of the earlier line. A waterfall, a carousel and `.frames` have no such lines.
  ///
  /// - Parameters:
  ///   - view: The type of view.
  ///   - model: The model of every separator.
  ///   - extent: Their thickness along the scroll axis.
  ///   - insets: How far they stay from the sides of the items.
  /// - Returns: The section with separators.
  @inlinable
  public func separators<View: CellView & HasModel>(
    view: View.Type, model: View.Model, extent: Double, insets: LayoutInsets = .zero
  ) -> CollectionSection {
    decorated(
      with: .showing(model, in: view), model: model,
      separators: SeparatorLayout(extent: extent, insets: insets))
  }

  /// Calls `handler` when the reader taps the header.
  public func onHeaderTap(_ handler: @escaping () -> Void) -> CollectionSection {
    adding(ItemHandler(handler), for: .tapHeader)
  }

  /// Calls `handler` when the reader taps the footer.
  public func onFooterTap(_ handler: @escaping () -> Void) -> CollectionSection {
    adding(ItemHandler(handler), for: .tapFooter)
  }

  /// Adds separators, or with nil a background.
  @usableFromInline
  func decorated(with rule: CellRule, model: Any, separators: SeparatorLayout?) -> CollectionSection
  {
    modified {
      let role: ElementID.Role = separators == nil ? .background : .separator
      $0.modify { $0.set(SupplementRule(role: role, rule: rule, model: model)) }
      if let separators {
        $0.outline.options.separators = separators
      } else {
        $0.outline.options.hasBackground = true
      }
    }
  }
}
