/// Tells each of a table's paginators how far the reader is from its edge.
final class TablePaging: TableFeature {
  let paginators: AttachedPaginators
  private var revision: Int = 0
  private unowned let core: TableCoordinator

  init(_ core: TableCoordinator) {
    (self.core, paginators) = (core, AttachedPaginators(log: core.log))
  }

  var isActive: Bool { !paginators.all.isEmpty }

  func didApply(_ edit: TableEdit) {
    if !edit.rows.isIdentity { revision += 1 }
  }

  func report() {
    let (rows, offset) = (core.grid.rows, core.grid.rows.position.offset)
    for paginator in paginators.all where core.source.isReadable && core.grid.hasRoom {
      let distance = paginator.edge == .start ? offset : rows.total - offset - rows.viewport
      paginator.poll(distance: rows.count > 0 ? distance : nil, offset: offset, revision: revision)
    }
  }
}
