// The same calls, by the type of the view.
extension ReusePool {
  /// Registers the cell for a type of view that has `init()`.
  public func register<View: ReusableView & HasModel>(
    view: View.Type, for identifier: ReuseIdentifier? = nil
  ) {
    register(CollectionViewCell<View, View.Model>.self, for: identifier)
  }

  /// Registers the cell for a type of view, with a closure that makes a new view each time.
  public func register<View: CellView & HasModel>(
    view: View.Type, for identifier: ReuseIdentifier? = nil, factory: @escaping () -> View
  ) {
    register(CollectionViewCell<View, View.Model>.self, for: identifier, factory: factory)
  }

  /// Returns an idle cell for a type of view, or a new one if none is idle.
  ///
  /// - Complexity: O(1), and no allocation while a cell is idle.
  @inlinable
  public func dequeue<View: CellView & HasModel>(
    view: View.Type, for identifier: ReuseIdentifier? = nil
  ) throws(ReuseError) -> CollectionViewCell<View, View.Model> {
    try dequeue(CollectionViewCell<View, View.Model>.self, for: identifier)
  }
}

extension ReuseIdentifier {
  /// Creates the default identifier of the cell for a type of view.
  public init<View: CellView & HasModel>(view: View.Type) {
    self.init(CollectionViewCell<View, View.Model>.self)
  }
}
