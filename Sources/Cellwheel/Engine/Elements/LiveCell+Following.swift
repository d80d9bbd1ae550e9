extension LiveCell {
  /// Returns the entry after an update, or nil if it loses its cell.
  func following(
    _ map: PositionMap, from old: SectionStack, to entry: (Int) -> SectionStack.Entry
  ) -> LiveCell? {
    guard let cell, !map.reloaded.contains(id.owner), let newID = map.follow(id)
    else { return nil }
    let ((oldContent, before), (content, after)) = (old.entry(at: id.section), entry(newID.section))
    guard after.has(newID.role) else { return nil }
    var result = self
    result.id = newID
    switch content === oldContent
      ? .none : content.change(of: newID, from: oldContent, oldIndex: id.index, shownBy: cell)
    {
    case .cell: return nil
    case .model: result.pendingWork = .bind
    case .configuration: result.pendingWork = max(result.pendingWork, .configure)
    case .none:
      let keepsMeasurement =
        before.isSelfSizing(newID.role) && type(of: before.layout) == type(of: after.layout)
        && (after.isSequential || map.transfers[id.position] == nil)
      if result.pendingWork == .none, !keepsMeasurement { result.pendingWork = .measure }
    }
    if map.reconfigured.contains(id.owner) { result.pendingWork = .bind }
    return result
  }
}
