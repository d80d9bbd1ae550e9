import Cellwheel
import Foundation

/// What keys and the mouse do to a table.
final class TableControls: TerminalControls {
  private let table: TableEngine
  private let gesture: TableGesture

  init(_ table: TableEngine) {
    // The last character of a header is its edge.
    (self.table, gesture) = (table, TableGesture(table, tolerance: 0.5))
  }

  func press(_ key: TerminalKey) -> Bool {
    if let direction = key.direction {
      table.moveFocus(
        forKey: direction, withControl: key.modifiers.contains(.control),
        extending: key.modifiers.contains(.shift))
      return true
    }
    switch key {
    case .tab: table.moveFocus(.next)
    case .tab.with(.shift): table.moveFocus(.previous)
    case .enter: table.focusedPosition.map(table.activate)
    case .typing("a").with(.control): table.selectAll()
    case .function(10).with(.shift): table.requestContextMenu()
    case .escape: gesture.cancel()
    default: return false
    }
    return true
  }

  func handle(_ event: TerminalMouseEvent) {
    let (point, isShifted) = (event.point, event.modifiers.contains(.shift))
    let rightwards: Double = table.layoutDirection == .rightToLeft ? -6 : 6
    switch (event.action, event.button) {
    case (.scrollUp, _) where !isShifted: table.scroll(by: LayoutPoint(x: 0, y: -3))
    case (.scrollDown, _) where !isShifted: table.scroll(by: LayoutPoint(x: 0, y: 3))
    case (.scrollUp, _), (.scrollLeft, _): table.scroll(by: LayoutPoint(x: -rightwards, y: 0))
    case (.scrollDown, _), (.scrollRight, _): table.scroll(by: LayoutPoint(x: rightwards, y: 0))
    case (.press, _) where point.y >= table.size.height: break
    case (.press, 0): gesture.press(at: point, isTouch: false, isExtending: isShifted)
    case (.press, 2) where table.onContextMenu != nil:
      table.requestContextMenu(at: table.contentPoint(point))
    case (.drag, 0): gesture.move(to: point)
    case (.release, 0):
      gesture.release(
        at: point, time: ProcessInfo.processInfo.systemUptime,
        doubleClickTime: TerminalMouseEvent.doubleClickTime)
    default: break
    }
  }
}
