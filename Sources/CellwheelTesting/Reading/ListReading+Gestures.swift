import Cellwheel

// What the reader does with a finger, a mouse and a keyboard.
extension ListReading {
  private static let directions: [FocusDirection] = [
    .up, .down, .left, .right, .nextPage, .previousPage, .start, .end,
  ]

  func performAnyGesture() {
    if engine.liftedPosition != nil, !chance(in: 3) { return carry() }
    if engine.bandFrame != nil, !chance(in: 3) { return stretchBand() }
    if engine.isSwipeHeld, !chance(in: 3) { return pull() }
    switch Int.random(in: 0..<13, using: &random) {
    case 0..<5: scroll()
    case 5: touch()
    case 6: pressKey()
    case 7 where chance(in: 2): resize()
    case 8: click()
    case 9: swipe()
    case 10 where engine.allowsMultipleSelection: beginBand()
    default: lift()
    }
  }

  /// Ends every gesture that is under way.
  func liftFinger() {
    if engine.liftedPosition != nil { drop() }
    if engine.bandFrame != nil { perform("end the band", as: .start) { engine.endBand() } }
    if engine.isSwipeHeld { perform("let the row go", as: .start) { engine.endSwipe() } }
    let carousels = (0..<engine.numberOfSections).lazy.filter {
      self.engine.carouselOffset(inSection: $0) != nil
    }
    for lane in [nil] + carousels.map(Optional.some)
    where engine.isScrolling && engine.isHeld(inSection: lane) {
      perform("let go" + name(of: lane), as: .start) { engine.fling(velocity: 0, inSection: lane) }
    }
  }

  private func scroll() {
    let lane = chance(in: 2) ? engine.carousel(at: spot()) : nil
    let distance = number(upTo: max(usualSize.width, usualSize.height))
    switch Int.random(in: 0..<6, using: &random) {
    case 0, 1:
      perform("drag by \(distance)" + name(of: lane), as: .motion) {
        engine.drag(by: distance, inSection: lane)
      }
    case 2, 3:
      perform("fling at \(12 * distance)" + name(of: lane), as: .start) {
        engine.fling(velocity: 12 * distance, inSection: lane)
      }
    case 4: perform("turn the wheel by \(distance)", as: .motion) { engine.scroll(by: distance) }
    default:
      guard let position = anyPosition() else { return }
      perform("glide to \(position)", as: .start) { engine.animateScroll(to: position) }
    }
  }

  private func touch() {
    let point = spot()
    perform("press at \(name(of: point))", as: .start) { engine.press(at: point) }
    guard !chance(in: 4) else { return }
    perform("release at \(name(of: point))", as: .start) { engine.release(at: point) }
  }

  private func pressKey() {
    let direction = Self.directions[Int.random(in: Self.directions.indices, using: &random)]
    if engine.answersMoves, chance(in: 3) {
      perform("move the focused item \(direction)", as: .cut) { engine.moveFocusedItem(direction) }
    } else {
      let effect = anyEffect()
      perform("move the focus \(direction), and \(effect) the selection", as: .cut) {
        engine.moveFocus(direction, selection: effect)
      }
    }
    guard chance(in: 3) else { return }
    if let letter = anyPosition().flatMap(engine.searchText)?.prefix(1) {
      perform("type \(letter.debugDescription)", as: .cut) {
        engine.focusItem(withPrefix: String(letter))
      }
    }
    if let position = engine.focusedPosition {
      perform("activate \(position)", as: .cut) { engine.activate(at: position) }
    }
  }

  private func resize() {
    let size = LayoutSize(
      width: usualSize.width + number(upTo: usualSize.width / 3),
      height: usualSize.height + number(upTo: usualSize.height / 3))
    perform("resize to \(size.width) by \(size.height)", as: .cut) { engine.size = size }
  }

  // MARK: Moving items

  private func lift() {
    guard engine.answersMoves else { return scroll() }
    let point = spot()
    perform("lift at \(name(of: point))", as: .carry) { engine.beginMove(at: point) }
    if engine.liftedPosition != nil { carry() }
  }

  private func carry() {
    guard !chance(in: 4) else { return drop() }
    let point = spot()
    perform("carry to \(name(of: point))", as: .carry) { engine.updateMove(to: point) }
  }

  private func drop() {
    guard !chance(in: 4) else {
      return perform("put the item back", as: .start) { engine.cancelMove() }
    }
    perform("drop", as: .start) { engine.endMove() }
  }

  // MARK: Choices

  /// Returns a whole number of either sign.
  func number(upTo limit: Double) -> Double {
    (Double.random(in: -1...1, using: &random) * limit).rounded(.towardZero)
  }

  /// Returns a point in the viewport.
  func spot() -> LayoutPoint {
    let view = engine.visibleRect
    return LayoutPoint(
      x: (view.x + view.width / 2).rounded() + number(upTo: view.width / 2),
      y: (view.y + view.height / 2).rounded() + number(upTo: view.height / 2))
  }

  func anyEffect() -> SelectionEffect {
    [.keep, .follow, .extend, .toggle][Int.random(in: 0..<4, using: &random)]
  }

  private func anyPosition() -> ItemPosition? {
    (0..<engine.numberOfSections).randomElement(using: &random).flatMap { section in
      (0..<engine.numberOfItems(inSection: section)).randomElement(using: &random).map {
        ItemPosition(section: section, item: $0)
      }
    }
  }

  private func name(of carousel: Int?) -> String { carousel.map { " in carousel \($0)" } ?? "" }

  func name(of point: LayoutPoint) -> String { "(\(point.x), \(point.y))" }
}
