/// An object that shows a model.
public protocol HasModel: AnyObject {
  /// The type of what the object shows.
  associatedtype Model
  /// What the object shows. Setting it is called binding.
  var model: Model { get set }
}

/// A view that lives in a cell. Every requirement has a default.
public protocol CellView: AnyObject {
  /// Called when the cell goes back to the pool: drop what belongs to the old item.
  func prepareForReuse()

  /// Called after the cell has set the model. Async work for that model should keep the token.
  func didBind(_ token: BindingToken)

  /// Returns the size that the view needs. Only self-sizing layouts ask.
  ///
  /// The proposal is the room across the scroll axis, by the current estimate along it. The
  /// default returns the proposal.
  func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize

  /// Called when the cell's size changes. The view always fills its cell.
  func didResize(to size: LayoutSize)

  /// Called when the cell is selected, highlighted, focused or lifted, or stops being so.
  func didChangeState(to state: CellState)

  /// Called when the cell's item becomes the first or the last of its section, or stops being so.
  func didChangeSectionEnds(to ends: SectionEnds)
}

extension CellView {
  /// Does nothing.
  @inlinable public func prepareForReuse() {}
  /// Does nothing.
  @inlinable public func didBind(_ token: BindingToken) {}
  /// Returns the proposal.
  @inlinable public func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize { proposal }
  /// Does nothing.
  @inlinable public func didResize(to size: LayoutSize) {}
  /// Does nothing.
  @inlinable public func didChangeState(to state: CellState) {}
  /// Does nothing.
  @inlinable public func didChangeSectionEnds(to ends: SectionEnds) {}
}

/// A cell view that a pool can create by itself. Register any other view with a factory closure.
public protocol ReusableView: CellView {
  /// Creates a view that shows nothing yet.
  init()
}
