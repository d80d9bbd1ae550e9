import Cellwheel

// Clicks, menus, the band, and swipes.
extension ListReading {
  func click() {
    let (point, effect) = (spot(), anyEffect())
    guard engine.onContextMenu == nil || !chance(in: 3) else {
      return perform("ask for a menu at \(name(of: point))", as: .start) {
        engine.requestContextMenu(at: point)
      }
    }
    perform("click at \(name(of: point)), and \(effect) the selection", as: .start) {
      engine.press(at: point)
      engine.release(at: point, selection: effect)
    }
  }

  func beginBand() {
    let (point, isAdding) = (spot(), chance(in: 2))
    perform("begin a band at \(name(of: point))", as: .start) {
      engine.beginBand(at: point, adding: isAdding)
    }
  }

  func stretchBand() {
    let point = spot()
    switch Int.random(in: 0..<8, using: &random) {
    case 0: perform("cancel the band", as: .start) { engine.cancelBand() }
    case 1: perform("end the band", as: .start) { engine.endBand() }
    default:
      perform("stretch the band to \(name(of: point))", as: .start) { engine.updateBand(to: point) }
    }
  }

  func swipe() {
    let point = spot()
    perform("take hold of the row at \(name(of: point))", as: .start) {
      engine.beginSwipe(at: point)
    }
    if engine.isSwipeHeld { pull() }
  }

  func pull() {
    let distance = number(upTo: max(usualSize.width, usualSize.height) / 2)
    perform("swipe by \(distance)", as: .carry) { engine.updateSwipe(by: distance) }
    guard chance(in: 2) else { return }
    let velocity = number(upTo: 600)
    perform("let the row go at \(velocity)", as: .start) { engine.endSwipe(velocity: velocity) }
  }
}
