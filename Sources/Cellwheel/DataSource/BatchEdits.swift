/// A list of what has changed in a data source.
///
/// Indexes follow UIKit's rules, whatever the order of the calls. Deletions, reloads and the source
/// of a move are positions before the batch. Insertions and the destination of a move are positions
/// after it.
public struct BatchEdits {
  /// Which sections the engine asks the data source about after a batch. Later versions may add more.
  public struct Reading: Hashable, Sendable {
    let isLimitedToEdits: Bool

    /// Every section, so that any may have a new layout, header or inset.
    public static let allSections: Reading = Reading(isLimitedToEdits: false)
    /// Only the sections that an edit names. The others keep their counts and their layouts, so the
    /// closures of a layout must not rely on an index that inserting or moving sections changes.
    public static let editedSections: Reading = Reading(isLimitedToEdits: true)
  }

  /// The edits of one list, of sections or of items.
  struct Edits<Index> {
    var deleted: [Index] = []
    var inserted: [Index] = []
    var reloaded: [Index] = []
    var moves: [(from: Index, to: Index)] = []
  }

  private(set) var sections: Edits<Int> = Edits()
  private(set) var items: Edits<ItemPosition> = Edits()
  private(set) var reconfigured: [ItemPosition] = []
  private(set) var reloadedSupplements: [ElementID] = []

  /// Inserts items at their new positions.
  public mutating func insertItems(at positions: some Sequence<ItemPosition>) {
    items.inserted += positions
  }

  /// Deletes the items at old positions.
  public mutating func deleteItems(at positions: some Sequence<ItemPosition>) {
    items.deleted += positions
  }

  /// Asks for fresh cells for the items at old positions. They stay selected or focused.
  public mutating func reloadItems(at positions: some Sequence<ItemPosition>) {
    items.reloaded += positions
  }

  /// Binds the items at old positions again, each in the cell that it has.
  ///
  /// The data source's `dequeue` returns that cell, which is neither detached nor prepared for reuse.
  public mutating func reconfigureItems(at positions: some Sequence<ItemPosition>) {
    reconfigured += positions
  }

  /// Moves an item, with its cell and its selection, within its section or to another.
  public mutating func moveItem(from old: ItemPosition, to new: ItemPosition) {
    items.moves.append((old, new))
  }

  /// Inserts sections, with their items, at their new indexes.
  public mutating func insertSections(_ indexes: some Sequence<Int>) {
    sections.inserted += indexes
  }

  /// Deletes the sections at old indexes.
  public mutating func deleteSections(_ indexes: some Sequence<Int>) {
    sections.deleted += indexes
  }

  /// Reads the sections at old indexes afresh. Their counts may change freely.
  public mutating func reloadSections(_ indexes: some Sequence<Int>) {
    sections.reloaded += indexes
  }

  /// Moves a section with its items.
  public mutating func moveSection(from old: Int, to new: Int) {
    sections.moves.append((old, new))
  }

  /// Asks for a fresh cell for the header of the section at an old index.
  public mutating func reloadHeader(inSection section: Int) {
    reloadedSupplements.append(.header(section))
  }

  /// Asks for a fresh cell for the footer of the section at an old index.
  public mutating func reloadFooter(inSection section: Int) {
    reloadedSupplements.append(.footer(section))
  }
}
