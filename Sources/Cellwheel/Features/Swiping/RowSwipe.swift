/// The gesture that moves a row aside: held, let go, and then sliding open or shut.
///
/// One row is held or open at a time. Those before it may still be sliding shut.
final class RowSwipe: Gesture {
  private let rows: RingBuffer<SwipedRow> = RingBuffer()
  private let space: ScrollSpace
  private let context: FeatureContext

  init(_ context: FeatureContext) {
    self.space = context.space
    self.context = context
  }

  var isActive: Bool { !rows.isEmpty }
  var isHeld: Bool { current?.isHeld == true }
  var needsFrames: Bool {
    (0..<rows.count).contains { rows[$0].slide != nil || rows[$0].waitingTime > 0 }
  }

  /// The row that is held, open or opening.
  var current: SwipedRow? {
    guard isActive else { return nil }
    let row = rows[rows.count - 1]
    return row.isHeld || row.openSide != nil ? row : nil
  }

  // MARK: Commands

  /// Takes hold of a row where it shows, and closes any other.
  func begin(on item: ItemPosition) {
    context.endGestures()
    let known = (0..<rows.count).first { rows[$0].item == item }.map { rows.remove(at: $0) }
    var row = SwipedRow(item: item, travel: known?.travel ?? 0, isHeld: true)
    if readActions(of: &row) {
      row.draggedSide = row.side
      rows.append(row)
    }
    show()
  }

  func open(_ side: SwipeSide, at item: ItemPosition) {
    begin(on: item)
    context.reveal(item)
    slide(to: side)
    show()
  }

  /// - Parameter point: Its x is how far the finger has moved towards the trailing side.
  func step(_ point: LayoutPoint?) {
    guard var row = current, row.isHeld else { return }
    row.travel += point?.x ?? 0
    row.draggedSide = row.draggedSide ?? row.side
    rows[rows.count - 1] = row
    show()
  }

  /// Lets go. If that is a full swipe, it opens a block for the app's answer, and returns the item and
  /// the side.
  ///
  /// - Parameter timeout: How long a fully swiped row waits for its deletion.
  func end(velocity: Double, waiting timeout: Double) -> (item: ItemPosition, side: SwipeSide)? {
    guard let row = current, row.isHeld else { return nil }
    guard let side = row.side, let layout = row.layout(side) else {
      close()
      return nil
    }
    let (speed, width) = (velocity * side.sign, width(of: row))
    let isFlick = abs(speed) >= ScrollPhysics.flickSpeed
    let isFull =
      layout.allowsFullSwipe && abs(row.travel) > fullDistance(past: layout.extent, in: width)
      && !(isFlick && speed < 0)
    let opens = isFlick ? speed > 0 : abs(row.travel) > min(layout.extent, width) / 2
    slide(to: opens && !isFull ? side : nil)
    if isFull { rows[rows.count - 1].waitingTime = timeout }
    show()
    if isFull { context.beginAnswer(keeping: .automatic) }
    return isFull ? (row.item, side) : nil
  }

  /// Returns how far a row must go for a full swipe: 0.6 of its width, and well beyond its actions.
  private func fullDistance(past extent: Double, in width: Double) -> Double {
    guard extent < width else { return .infinity }
    return max(0.6 * width, extent + min(0.15 * width, (width - extent) / 2))
  }

  func close() {
    slide(to: nil)
    show()
  }

  // MARK: What the engine tells it

  func advance(by seconds: Double, mayScroll: Bool) {
    guard needsFrames else { return }
    slideOn(for: seconds)
    wait(for: seconds)
    show()
  }

  func yield(to interruption: Interruption) -> Bool {
    switch interruption {
    case .click: return isActive
    case .press(let id) where id?.isAccessory == true: return true
    case .gesture, .scroll, .press:
      guard current != nil, !isHeld || interruption == .gesture else { return false }
      close()
      return true
    }
  }

  /// Shuts at once the rows that belong out of view.
  func didLayOut() {
    guard (0..<rows.count).contains(where: { isHidden(rows[$0]) }) else { return }
    // A focused row may still show on its way there.
    context.joinAnimation()
    keepRows { !isHidden($0) }
    show()
  }

  func follow(_ map: PositionMap, from old: SectionStack) {
    guard isActive else { return }
    keepRows { row in
      guard let item = map.follow(row.item) else { return false }
      row.item = item
      return true
    }
    show()
  }

  /// Reads the rows' actions again. A row that has lost them is shut at once.
  func didUpdate() {
    guard isActive, context.isCurrent else { return }
    keepRows { row in
      guard readActions(of: &row) else { return false }
      if !row.isHeld, row.slide == nil { row.travel = restingTravel(of: row) }
      return row.openSide.map { row.layout($0) != nil } ?? true
    }
    show()
  }

  // MARK: The rows

  /// Tells the engine how far each row is aside.
  private func show() {
    if !context.allowsAnimation { slideOn(for: .infinity) }
    space.setShiftedItems((0..<rows.count).lazy.map { [rows] in rows[$0].shown })
    context.invalidate(.placement)
  }

  /// Has the current row slide open at a side, or with nil shut.
  private func slide(to side: SwipeSide?) {
    guard var row = current else { return }
    row.travel = row.distance(width: width(of: row))
    (row.openSide, row.isHeld, row.slide) = (side, false, (row.travel, 0))
    row.draggedSide = nil
    rows[rows.count - 1] = row
  }

  /// Counts down the rows that wait for their deletion. Each slides back when its time is over.
  private func wait(for seconds: Double) {
    for index in 0..<rows.count where rows[index].waitingTime > 0 {
      rows[index].waitingTime -= seconds
      if rows[index].waitingTime <= 0 { rows[index].slide = (rows[index].travel, 0) }
    }
  }

  private func slideOn(for seconds: Double) {
    keepRows { row in
      guard let (start, time) = row.slide else { return true }
      let share = ScrollPhysics.remaining(after: (time + seconds) / ScrollPhysics.updateDuration)
      let goal = restingTravel(of: row)
      row.travel = goal + (start - goal) * share
      row.slide = share > 0 && start != goal ? (start, time + seconds) : nil
      return row.slide != nil || goal != 0
    }
  }

  private func isHidden(_ row: SwipedRow) -> Bool {
    space.frame(of: .item(row.item))?.shows(in: space.liveRect) != true
  }

  /// The app's closures may look at the screen, so each row stays in its place while they run.
  private func keepRows(where update: (inout SwipedRow) -> Bool) {
    for index in (0..<rows.count).reversed() {
      var row = rows[index]
      if update(&row) { rows[index] = row } else { _ = rows.remove(at: index) }
    }
  }

  /// Returns whether the row has any.
  private func readActions(of row: inout SwipedRow) -> Bool {
    let item = row.item
    func layout(_ side: SwipeSide) -> SwipeActionsLayout? {
      guard var layout = space.content(at: item.section).swipeActions(side, at: item) else {
        return nil
      }
      layout.extent = context.log.checked(
        layout.extent, "extent of the swipe actions", section: item.section, item: item.item)
      return layout.extent > 0 ? layout : nil
    }
    guard !space.section(at: item.section).isCarousel else { return false }
    (row.leading, row.trailing) = (layout(.leading), layout(.trailing))
    return row.leading != nil || row.trailing != nil
  }

  private func restingTravel(of row: SwipedRow) -> Double {
    if row.waitingTime > 0, let side = row.side { return side.sign * width(of: row) }
    return row.openSide.map { $0.sign * (row.layout($0)?.extent ?? 0) } ?? 0
  }

  private func width(of row: SwipedRow) -> Double {
    space.stack.frame(of: .item(row.item))?.width ?? 0
  }
}
