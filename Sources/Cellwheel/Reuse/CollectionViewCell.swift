/// The cell for any view with a model. To customise a cell, customise its view.
public final class CollectionViewCell<View: CellView & HasModel, ViewModel>: ReusableCell
where View.Model == ViewModel {
  /// The view, which fills the cell.
  public let customView: View

  /// The model that a section made from the item, as it was bound. The view may change its own.
  @exclusivity(unchecked) @usableFromInline var derivedModel: ViewModel?

  init(_ view: View, bin: ReuseBin) {
    customView = view
    super.init(erasing: view, bin: bin)
  }

  override class var defaultFactory: ReuseBin.Factory? {
    guard let viewType = View.self as? any ReusableView.Type else { return nil }
    return { CollectionViewCell(viewType.init() as! View, bin: $0) }
  }

  override var erasedDerivedModel: Any? { derivedModel.map { $0 as Any } }

  override func forgetDerivedModel() {
    hasDerivedModel = false
    _ = derivedModel.take()
  }

  /// Shows a model that was made from an item, and keeps it to compare with after an update.
  @inlinable
  func bind(derived new: ViewModel) {
    (derivedModel, hasDerivedModel) = (new, true)
    model = new
  }

  /// The view's model. Setting it starts a new binding, which makes earlier tokens stale.
  @inlinable
  public var model: ViewModel {
    get { customView.model }
    set {
      let generation = beginBinding()
      customView.model = newValue
      customView.didBind(BindingToken(counter, generation: generation))
    }
  }
}
