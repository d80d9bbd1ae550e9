import Cellwheel

/// Random use of a table, through the same gesture and keyboard that the hosts use.
final class TableReading: Reading {
  private static let keys: [TableKeyboard.Key] =
    [.up, .down, .left, .right, .start, .end, .previousPage, .nextPage].map(TableKeyboard.Key.move)
    + [.enter, .tab, .space, .escape, .f2, .menu, .selectAll, .fitColumn]

  private let table: TableEngine
  private let gesture: TableGesture
  private let keyboard: TableKeyboard
  /// Where the button is down, if it is.
  private var pointer: LayoutPoint?

  init(_ table: TableEngine, seed: UInt64) {
    (self.table, gesture) = (table, TableGesture(table, tolerance: table.size.width / 40))
    keyboard = TableKeyboard(table, gesture: gesture)
    super.init(of: table, seed: seed)
  }

  override func faults(after body: () -> Void, as step: MotionChecker.Step) -> [Fault] {
    body()
    return TableChecker(table).faults()
  }

  override func performGesture() {
    if pointer != nil, !chance(in: 4) { return chance(in: 2) ? letGo() : movePointer() }
    let distance = LayoutPoint(
      x: share(-1...1) * usualSize.width, y: share(-1...1) * usualSize.height)
    switch Int.random(in: 0..<10, using: &random) {
    case 0: perform("scroll by \(distance)") { table.scroll(by: distance) }
    case 1:
      perform("drag by \(distance)") { table.drag(by: distance) }
      perform("fling") { table.fling(velocity: LayoutPoint(x: 4 * distance.x, y: 4 * distance.y)) }
    case 2:
      let size = LayoutSize(
        width: (share(0.6...1.3) * usualSize.width).rounded(),
        height: (share(0.6...1.3) * usualSize.height).rounded())
      perform("resize to \(size)") { table.size = size }
    case 3, 4, 5: press()
    default:
      let (key, shift, control, alt) = (
        Self.keys.randomElement(using: &random) ?? .enter, chance(in: 4), chance(in: 5),
        chance(in: 5)
      )
      perform("press \(key), shift \(shift), control \(control), alt \(alt)") {
        _ = keyboard.press(key, shift: shift, control: control, alt: alt)
      }
    }
  }

  override func letGo() {
    guard let point = pointer.take() else { return }
    perform("release at \(point)") { gesture.release(at: point) }
  }

  /// A third of the presses are at the top, where any headers are.
  private func press() {
    let point = LayoutPoint(
      x: share(0...1) * table.size.width,
      y: share(0...(chance(in: 3) ? 0.05 : 1)) * table.size.height)
    let effect =
      [SelectionEffect.follow, .follow, .toggle, .extend].randomElement(using: &random) ?? .follow
    for count in 1...(chance(in: 4) ? 2 : 1) {
      letGo()
      pointer = point
      perform("press \(count) at \(point), to \(effect)") {
        gesture.press(at: point, isTouch: false, effect: effect, clickCount: count)
      }
    }
  }

  private func movePointer() {
    let point = LayoutPoint(
      x: share(-0.2...1.2) * table.size.width, y: share(-0.2...1.2) * table.size.height)
    pointer = point
    perform("move to \(point)") { gesture.move(to: point) }
  }

  private func share(_ range: ClosedRange<Double>) -> Double {
    Double.random(in: range, using: &random)
  }
}
