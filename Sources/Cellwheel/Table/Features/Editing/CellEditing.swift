/// The edit of one cell, from its start to its commit.
///
/// Its position follows the app's data at once, so a commit always names the right record. The editor
/// is an overlay, which follows the screen.
final class CellEditing: TableFeature {
  private final class Session {
    let editor: Overlay
    var position: TablePosition
    var rule: EditorRule
    var hasRowID: Bool
    var hasColumnID: Bool
    /// Hands the editor's model to the app, with the record as it was last seen.
    var accept: (ReusableCell) -> Bool
    var isOnScreen: Bool = false
    var isCommitting: Bool = false

    init(_ editor: Overlay, at position: TablePosition, rule: EditorRule, in table: DeclaredTable?)
    {
      (self.editor, self.position, self.rule, accept) = (
        editor, position, rule, rule.handler(position)
      )
      (hasRowID, hasColumnID) = (table?.rows != nil, table != nil)
    }
  }

  /// The rule for a table whose columns are known by their indexes.
  var indexedRule: EditorRule?

  private var session: Session?
  /// The cell that an edit is about to start at, while the commit before it may change the data.
  private var wanted: TablePosition?
  private unowned let core: TableCoordinator
  /// Changes the screen, after the calls that are queued.
  private let enqueue: (@escaping (TableCoordinator) -> Void) -> Void

  init(_ core: TableCoordinator, enqueue: @escaping (@escaping (TableCoordinator) -> Void) -> Void)
  {
    (self.core, self.enqueue) = (core, enqueue)
  }

  var position: TablePosition? { session?.position }
  var editor: ReusableCell? { session?.editor.cell }

  func begin(at given: TablePosition) -> Bool {
    guard core.requested.bounds.contains(given) else {
      core.log.report(
        .unknownPosition, "The table has no cell at \(given), so it cannot be edited.")
      return false
    }
    let origin =
      core.requested.merges(after: core.grid.merges).first(overlapping: TableRange(given))?.origin
      ?? given
    guard origin != position else { return true }
    guard rule(at: origin) != nil, session?.isCommitting != true else { return false }
    wanted = origin
    defer { wanted = nil }
    guard commit(), let asked = wanted, let rule = rule(at: asked), let binding = rule.start(asked)
    else { return false }
    do {
      let cell = try binding.cell(for: 0, from: core.source.pool)
      // The app's closures have run, and may have changed its data.
      guard let position = wanted, session == nil else {
        cell.recycle()
        return false
      }
      cell.kind = CellRole.editor.kind
      show(
        Session(
          Overlay(cell, over: position), at: position, rule: rule, in: core.requested.declared))
      return true
    } catch {
      core.log.report(.cellUnavailable, "The cell at \(asked) cannot be edited. \(error)")
      return false
    }
  }

  /// Returns whether no edit is open any more.
  func commit() -> Bool {
    guard let open = session else { return true }
    guard !exchange(&open.isCommitting, with: true) else { return false }
    if open.accept(open.editor.cell) { cancel() }
    open.isCommitting = false
    return session == nil
  }

  func cancel() {
    guard let editor = session.take()?.editor else { return }
    enqueue { $0.remove(editor) }
  }

  // MARK: TableFeature

  func allowsLeavingFocus() -> Bool { session?.isOnScreen != true || commit() }

  func didRequest(_ edit: TableEdit) {
    wanted = wanted?.following(edit.rows, along: .vertical)?.following(
      edit.columns, along: .horizontal)
    guard let open = session else { return }
    let inRow = open.position.following(edit.rows, along: .vertical)
    guard let position = inRow?.following(edit.columns, along: .horizontal) else {
      cancel()
      if let inRow, !open.hasRowID { open.accept = open.rule.handler(inRow) }
      // The app knows of a line that it removes by index. One with an id may go without its knowing.
      if inRow == nil ? open.hasRowID : open.hasColumnID, !open.isCommitting {
        _ = open.accept(open.editor.cell)
      }
      return
    }
    open.position = position
    if let rule = rule(at: position), rule.cellType == open.rule.cellType {
      open.rule = rule
    } else if open.hasRowID {
      // The old rule reads the old rows.
      return
    }
    open.accept = open.rule.handler(position)
  }

  private func show(_ new: Session) {
    session = new
    enqueue { [slot = new.position] core in
      new.isOnScreen = true
      core.add(new.editor)
      core.settle()
      core.reveal(
        slot, effect: core.selection.focusedSpan?.contains(slot) == true ? .keep : .follow)
    }
  }

  private func rule(at position: TablePosition) -> EditorRule? {
    guard let declared = core.requested.declared else { return indexedRule }
    return declared.columns[position.column].attached(EditorRule.self).last
  }
}
