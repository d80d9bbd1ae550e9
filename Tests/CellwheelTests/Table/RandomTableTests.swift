import Cellwheel
import CellwheelTesting
import Foundation
import XCTest

/// Does random things to a table and to a plain model of it.
private final class Clerk {
  let model = SheetModel()
  let table = TableEngine(size: size(260, 260))
  private let host = RecordingHost()
  private let isSelfSizing: Bool
  private var random: SeededGenerator
  private var lastID = 0
  /// Whether the next cell to be bound should edit the table, and whether one has in this step.
  private var (isArmed, hasNested) = (false, false)
  private var hasNewMerges = false
  /// The ids of the selected rows and columns.
  private var selection: [[Int]] = [[], []]
  private(set) var places = (compared: 0, excused: 0)

  init(seed: UInt64) {
    (random, isSelfSizing) = (SeededGenerator(seed: seed), seed % 3 == 0)
    if seed % 2 == 0 { table.host = host }
    table.onDiagnostic = { _ in }
    table.layoutDirection = seed % 5 < 2 ? .rightToLeft : .leftToRight
    for axis in 0..<2 {
      model.axes[axis].lines = (0..<30).map { _ in newLine(on: axis, extent: length()) }
    }
    let extents = model.axes.map { TableLines(extents: $0.lengths) }
    table.set(
      rows: isSelfSizing ? TableLines(count: 30, estimatedExtent: 30) : extents[0],
      columns: extents[1], view: Row.self
    ) {
      [unowned self] in
      let item = model.item(at: $0)
      if exchange(&isArmed, with: false) {
        hasNested = true
        edit()
      }
      return item
    }
    readTable()
  }

  /// Takes a step, and returns what is wrong after it.
  func step() -> [String] {
    let before = model.axes
    (isArmed, hasNested) = (pick(0..<25) == 0, false)
    var distance: [Double]?
    switch pick(0..<12) {
    case 0, 1, 2:
      distance = [Double(pick(-90..<100)), Double(pick(-90..<100))]
      table.scroll(by: point(distance![1], distance![0]))
    case 3, 4, 5, 6:
      distance = [0, 0]
      if pick(0..<4) == 0 { table.performUpdates { for _ in 0..<3 { edit() } } } else { edit() }
    default: interact()
    }
    // Gestures and new merges choose a selection. Edits must then keep it.
    if distance == nil || hasNewMerges || hasNested { selection = selectedIDs }
    hasNewMerges = false
    isArmed = false
    readTable()
    return problems() + (distance.map { placeProblems(after: $0, from: before) } ?? [])
  }

  private func edit() {
    let axis = pick(0..<2)
    let count = model.axes[axis].lines.count
    let (index, number, extent) = (pick(0..<count), pick(1..<5), length())
    switch pick(0..<7) {
    case 0 where count < 45:
      let (new, ids) = (
        (0..<number).map { _ in newLine(on: axis, extent: extent) },
        model.axes[axis].lines.map(\.id)
      )
      if index > 0, let place = selection[axis].firstIndex(of: ids[index]),
        selection[axis].contains(ids[index - 1])
      {
        selection[axis].insert(contentsOf: new.map(\.id), at: place)
      }
      model.replace(index..<index, with: new, on: axis)
      (axis == 0 ? table.insertRows : table.insertColumns)(index, number, extent)
    case 1 where count > 6:
      let range = index..<min(count, index + number)
      selection[axis].removeAll(where: model.axes[axis].lines[range].map(\.id).contains)
      if selection[axis].isEmpty { selection = [[], []] }
      model.replace(range, with: [], on: axis)
      (axis == 0 ? table.removeRows : table.removeColumns)(range)
    case 2:
      (model.axes[axis].lines[index].extent, model.axes[axis].lines[index].sizesItself) = (
        extent, false
      )
      if axis == 0 {
        table.setExtent(extent, ofRow: index)
      } else {
        table.setExtent(extent, ofColumn: index)
      }
    case 3:
      let hides = pick(0..<3) == 0
      model.axes[axis].lines[index].isHidden = hides
      if axis == 0 {
        table.setHidden(hides, row: index)
      } else {
        table.setHidden(hides, column: index)
      }
    case 4:
      model.axes[axis].viewport = Double(pick(90..<380))
      table.size = size(model.axes[1].viewport, model.axes[0].viewport)
    case 5: table.reconfigure(box(index..<index + number, 0..<99))
    default:
      let new = model.axes.map { axis in
        let start = pick(axis.lines.indices)
        return start..<min(axis.lines.count, start + pick(1..<6))
      }
      guard new[0].count * new[1].count > 1 else { return }
      model.merges =
        model.merges.filter { !$0[0].overlaps(new[0]) || !$0[1].overlaps(new[1]) } + [new]
      table.merges = model.merges.map { box($0[0], $0[1]) }
      hasNewMerges = true
    }
  }

  private var selectedIDs: [[Int]] {
    zip([table.selectedRows, table.selectedColumns], model.axes).map { ranges, axis in
      ranges.joined().map { axis.lines[$0].id }
    }
  }

  private func interact() {
    let position = slot(pick(model.axes[0].lines.indices), pick(model.axes[1].lines.indices))
    let keys: [TableDirection] = [
      .up, .down, .left, .right, .top, .rowEnd, .end, .nextPage, .previousPage, .next, .previous,
    ]
    switch pick(0..<9) {
    case 0: table.scroll(to: position, rows: [.start, .center, .end, .nearest][pick(0..<4)])
    case 1: table.extendSelection(to: position)
    case 2, 3:
      table.moveFocus(keys[pick(keys.indices)], selection: pick(0..<3) == 0 ? .extend : .follow)
    case 4: table.fling(velocity: point(Double(pick(-3_000..<3_000)), Double(pick(-3_000..<3_000))))
    case 5:
      for axis in 0..<2 { model.axes[axis].frozen = (pick(0..<3), pick(0..<3) / 2) }
      let (rows, columns) = (model.axes[0].frozen, model.axes[1].frozen)
      table.frozen = FrozenLines(
        top: rows.first, leading: columns.first, bottom: rows.last, trailing: columns.last)
    default: table.advance(by: 0.05)
    }
  }

  /// The offset and measured heights are the table's to say. The rest follows from them.
  private func readTable() {
    (model.axes[0].offset, model.axes[1].offset) = (table.contentOffset.y, table.contentOffset.x)
    for (row, line) in model.axes[0].lines.enumerated() where line.sizesItself && !line.isHidden {
      model.axes[0].lines[row].extent = table.extent(ofRow: row) ?? .nan
    }
  }

  private func problems() -> [String] {
    var found = TableChecker(table, view: Row.self, model: model.item).faults().map(\.description)
    host.clear()
    if table.merges != model.merges.map({ box($0[0], $0[1]) }) {
      found.append("The merges are \(table.merges).")
    }
    let cells = model.cells
    if table.visiblePositions != cells.keys.sorted() {
      found.append(
        "Other cells show: \(Set(table.visiblePositions).symmetricDifference(cells.keys)).")
    }
    for (position, var frame) in cells {
      if table.layoutDirection == .rightToLeft { frame.x = table.size.width - frame.maxX }
      let shown = table.screen(position.row, position.column)!
      if abs(shown.x - frame.x) + abs(shown.y - frame.y) + abs(shown.maxX - frame.maxX)
        + abs(shown.maxY - frame.maxY) > 1e-6
      {
        found.append("\(position) is at \(shown), not \(frame).")
      }
      let isMerged = model.merges.contains { box($0[0], $0[1]).contains(position) }
      if model.axes[0].lines[position.row].sizesItself, !isMerged,
        frame.height < model.item(at: position).height - 1e-6
      {
        found.append("\(position) is taller than its row.")
      }
    }
    if selectedIDs != selection {
      found.append("The selected lines are \(selectedIDs), not \(selection).")
    }
    return found
  }

  /// The first line that showed has moved by the scroll alone, unless it is gone or an edge was met.
  private func placeProblems(after distance: [Double], from before: [SheetModel.Axis]) -> [String] {
    (0..<2).compactMap { axis in
      let (old, new) = (before[axis], model.axes[axis])
      let isAtEdge = old.isAtEdge || new.isAtEdge
      guard let first = old.firstShown, !isAtEdge, !hasNested,
        let index = new.lines.firstIndex(where: { $0.id == first.id }),
        !new.lines[index].isHidden
      else {
        places.excused += 1
        return nil
      }
      places.compared += 1
      let start = new.lengths[..<index].reduce(0, +) - new.offset
      return abs(start - (first.start - distance[axis])) < 1e-6
        ? nil : "Line \(index) of axis \(axis) went from \(first.start) to \(start)."
    }
  }

  private func newLine(on axis: Int, extent: Double) -> SheetModel.Line {
    lastID += 1
    return SheetModel.Line(id: lastID, extent: extent, sizesItself: isSelfSizing && axis == 0)
  }

  private func pick(_ range: Range<Int>) -> Int { Int.random(in: range, using: &random) }
  private func length() -> Double { Double(pick(60..<240)) / 4 }
}

final class RandomTableTests: XCTestCase {
  private let seeds = tableSeeds

  func testRandomUseKeepsTheScreenTrueToAPlainModel() {
    var places = (compared: 0, excused: 0)
    for seed in seeds {
      let clerk = Clerk(seed: seed)
      for step in 0..<250 {
        guard let problem = clerk.step().first else { continue }
        XCTFail("seed \(seed), step \(step): \(problem)")
        break
      }
      places = (places.compared + clerk.places.compared, places.excused + clerk.places.excused)
    }
    print(
      "Places: \(places.compared) compared, and \(places.excused) excused by an edge, a lost line or a callback."
    )
    if seeds.count >= 10 { XCTAssertGreaterThan(places.compared, places.excused) }
  }

  func testTheFocusedCellIsNeitherLostUnderAMergeNorTakenFromAnotherPartOfIt() {
    for (seed, steps) in [(UInt64(1_115), 40), (2_874, 245)] {
      let clerk = Clerk(seed: seed)
      XCTAssertEqual((0..<steps).flatMap { _ in clerk.step() }, [])
    }
  }

  func testExtremeValuesTrapNowhereAndTheTableRecovers() {
    for seed in seeds {
      var random = SeededGenerator(seed: seed)
      var length: Double {
        [.nan, .infinity, -.infinity, 1e300, 1e15, 1e-300, 0, -1, 17, 40, 40, 250].randomElement(
          using: &random)!
      }
      var index: Int {
        [.min, -1, 0, 0, 1, 2, 5, 40, 1_999_999_999, .max].randomElement(using: &random)!
      }
      var range: Range<Int> {
        [index, index].sorted().reduce(nil) { ($0?.lowerBound ?? $1)..<$1 }!
      }
      var extent: Double { [length, 30].map { $0 > 0 && $0 < 1 ? 9 : $0 }[0] }
      let table = TableEngine(size: size(300, 200))
      let gesture = TableGesture(table, tolerance: 4)
      table.onColumnMove = { _, _ in }
      table.onDiagnostic = { _ in }
      let calls: [() -> Void] = [
        {
          table.set(
            rows: TableLines(count: index, estimatedExtent: extent),
            columns: TableLines(count: index, extent: extent), view: Row.self
          ) { _ in Item(id: 0, height: extent) }
        },
        {
          table.set(
            rows: TableLines(extents: [length, length, 20]),
            columns: TableLines(count: 50, extent: 60), view: Row.self
          ) { _ in Item(id: 0) }
        },
        { table.insertRows(at: index, count: index, extent: extent) },
        { table.removeColumns(range) }, { table.removeRows(range) },
        { table.setExtent(length, ofColumn: index) }, { table.setHidden(true, row: index) },
        { table.reconfigure(box(range, range)) },
        { table.merges = [box(range, range), box(range, range)] }, { table.scale = length },
        { table.setSelection(box(range, range)) },
        { table.frozen = FrozenLines(top: index, leading: index, bottom: index, trailing: index) },
        { table.size = size([length, 300].map { $0 > 1e3 ? .infinity : $0 }[0], 200) },
        { table.scroll(by: point(length, length)) }, { table.drag(by: point(length, length)) },
        { table.fling(velocity: point(length, length)) },
        { table.advance(by: length) }, { table.scroll(to: slot(index, index), rows: .center) },
        { table.tap(at: point(length, length)) },
        { table.extendSelection(to: slot(index, index)) },
        {
          table.moveFocus(
            [.end, .nextPage, .previous].randomElement(using: &random)!, selection: .extend)
        },
        { table.requestContextMenu(at: point(length, length)) },
        { gesture.press(at: point(length, length), isTouch: false, effect: .extend) },
        { gesture.move(to: point(length, length)) },
        { table.selectRows([range, range]) }, { table.fitColumn(index) },
        { table.beginEditing(at: slot(index, index)) },
        { table.selectionMode = [.cells, .rows, .singleRow].randomElement(using: &random)! },
        { table.beginColumnMove(at: point(length, 5)) },
        { table.updateColumnMove(to: point(length, length)) },
        {
          _ = (
            table.visibleRows, table.rowID(at: index), table.columnID(at: index),
            table.tapHeader(ofColumn: index)
          )
        },
        {
          table.set(rows: TableLines(count: index, extent: extent)) {
            ItemColumn(id: 0, width: .flexible(minimum: length), view: Row.self) { Item(id: $0) }
              .header(view: Row.self, model: Item(id: 0), extent: extent)
              .editor(view: Row.self, model: { Item(id: $0) }, onCommit: { _, _ in true })
          }
        },
        {
          _ = (
            table.frame(at: slot(index, index)), table.headerCell(ofColumn: index),
            table.selectAll()
          )
        },
      ]
      for _ in 0..<60 {
        calls.randomElement(using: &random)!()
        XCTAssert(
          (table.liveCells.map(\.frame) + [table.visibleRect]).allSatisfy {
            ($0.maxX + $0.maxY).isFinite
          }, "seed \(seed)")
      }
      gesture.cancel()
      table.cancelColumnMove()
      table.performUpdates {
        (table.size, table.frozen, table.merges) = (size(300, 200), FrozenLines(), [])
        table.set(
          rows: TableLines(count: 51, extent: 20), columns: TableLines(count: 51, extent: 60),
          view: Row.self
        ) { _ in Item(id: 0) }
        table.scroll(toOffset: .zero)
      }
      XCTAssertEqual(table.visiblePositions.count, 50, "seed \(seed)")
      XCTAssertEqual(TableChecker(table).faults(), [], "seed \(seed)")
    }
  }
}
