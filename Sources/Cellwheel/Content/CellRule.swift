/// Which cell shows some of a section's items, and how it is bound.
@usableFromInline
final class CellRule {
  let cellType: ReusableCell.Type
  let identifier: ReuseIdentifier
  /// Whether the rule takes the item at an index.
  let takes: (Int) -> Bool
  let bind: (ReusableCell, Int) -> Void
  /// The app's `configure` closure. `bind` calls it too.
  let configure: ((ReusableCell, Int) -> Void)?
  /// Returns the model that the rule makes from an item, if the item is not itself the model.
  let derivedModel: ((Int) -> Any?)?
  /// The identifier's bin in the pool that was used last.
  private var bin: ReuseBin?

  @usableFromInline
  init(
    cellType: ReusableCell.Type, identifier: ReuseIdentifier?, takes: @escaping (Int) -> Bool,
    derivedModel: ((Int) -> Any?)?, configure: ((ReusableCell, Int) -> Void)?,
    bind: @escaping (ReusableCell, Int) -> Void
  ) {
    self.configure = configure
    self.derivedModel = derivedModel
    self.cellType = cellType
    self.identifier = identifier ?? ReuseIdentifier(cellType)
    self.takes = takes
    self.bind = bind
  }

  @inlinable
  static func make<View, Model>(
    _ type: CollectionViewCell<View, Model>.Type, identifier: ReuseIdentifier?,
    takes: @escaping (Int) -> Bool = { _ in true }, derived: ((Int) -> Model?)? = nil,
    configure: ((ReusableCell, Int) -> Void)? = nil,
    bind: @escaping (CollectionViewCell<View, Model>, Int) -> Void
  ) -> CellRule {
    // The bin checks the type of every cell that it gives out.
    CellRule(
      cellType: type, identifier: identifier, takes: takes,
      derivedModel: derived.map { derived in { derived($0).map { $0 as Any } } },
      configure: configure
    ) { cell, index in
      bind(unsafeDowncast(cell, to: CollectionViewCell<View, Model>.self), index)
    }
  }

  /// Returns the rule that shows every item as its own model.
  @inlinable @inline(__always)
  static func showing<Items: RandomAccessCollection, View>(
    _ items: Items, in type: CollectionViewCell<View, Items.Element>.Type,
    configure: ((CollectionViewCell<View, Items.Element>, Items.Element) -> Void)?
  ) -> CellRule {
    CellRule(
      cellType: type, identifier: nil, takes: { _ in true }, derivedModel: nil,
      configure: erasing(configure) { items.element(at: $0) },
      bind: {
        let cell = unsafeDowncast($0, to: CollectionViewCell<View, Items.Element>.self)
        let item = items.element(at: $1)
        cell.model = item
        configure?(cell, item)
      })
  }

  /// Returns the rule that shows every item in a view whose model is optional.
  @inlinable @inline(__always)
  static func showing<Items: RandomAccessCollection, View>(
    _ items: Items, inOptional type: CollectionViewCell<View, Items.Element?>.Type,
    configure: ((CollectionViewCell<View, Items.Element?>, Items.Element) -> Void)?
  ) -> CellRule {
    make(type, identifier: nil, configure: erasing(configure) { items.element(at: $0) }) {
      cell, index in
      let item = items.element(at: index)
      cell.model = item
      configure?(cell, item)
    }
  }

  /// Returns the rule that shows a model made from each item.
  @inlinable
  static func showing<Items: RandomAccessCollection, View: CellView & HasModel>(
    _ items: Items, in view: View.Type, as model: @escaping (Items.Element) -> View.Model
  ) -> CellRule {
    make(
      CollectionViewCell<View, View.Model>.self, identifier: nil,
      derived: { model(items.element(at: $0)) },
      bind: { $0.bind(derived: model(items.element(at: $1))) })
  }

  /// Returns the rule that shows one model in every cell.
  @inlinable
  static func showing<View: CellView & HasModel>(_ model: View.Model, in view: View.Type)
    -> CellRule
  {
    make(CollectionViewCell<View, View.Model>.self, identifier: nil) { cell, _ in cell.model = model
    }
  }

  /// Returns a `configure` closure that takes any cell and an item's index.
  @inlinable @inline(__always)
  static func erasing<Cell: ReusableCell, Item>(
    _ configure: ((Cell, Item) -> Void)?, item: @escaping (Int) -> Item
  ) -> ((ReusableCell, Int) -> Void)? {
    guard let configure else { return nil }
    return { configure(unsafeDowncast($0, to: Cell.self), item($1)) }
  }

  func sharesCells(with other: CellRule) -> Bool {
    cellType == other.cellType && identifier == other.identifier
  }

  /// Dequeues and binds a cell, and registers its type first if need be.
  @inline(__always)
  func cell(for item: Int, from pool: ReusePool) throws -> ReusableCell {
    if bin?.pool !== pool.link { try findBin(in: pool) }
    let cell = try bin!.dequeue(as: cellType)
    bind(cell, item)
    return cell
  }

  @inline(never)
  private func findBin(in pool: ReusePool) throws {
    bin = try pool.bin(for: identifier, registering: cellType)
  }
}

/// The cell and the model of anything but an item. Swipe actions have their layout as the model.
final class SupplementRule {
  let role: ElementID.Role
  let rule: CellRule
  let model: Any

  init(role: ElementID.Role, rule: CellRule, model: Any) {
    self.role = role
    self.rule = rule
    self.model = model
  }
}
