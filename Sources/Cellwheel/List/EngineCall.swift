/// A call into the engine. What happens in each frame has a case, so that it allocates nothing.
enum EngineCall {
  case scroll(Scroll, Lane)
  /// A host's answer to an offset that it was told. It must not undo a call that runs before it.
  case echo(Scroll, of: Double)
  case scrollToTarget(ScrollTarget)
  case advance(Double)
  case drag(Double, Lane)
  case fling(Double, Lane)
  case hostScrolling(Bool)
  case step(any Gesture, LayoutPoint?)
  case moveFocus(FocusDirection, SelectionEffect)
  /// Any other call that starts from where things are on screen.
  case onScreen((Coordinator) -> Void)
  case invalidateSize(ItemPosition)
  case invalidateBinding(BindingToken)
  /// Changes nothing, and gives callbacks their turn.
  case notify(() -> Void)
  case other((Coordinator) -> Void)

  /// Whether the changes before it must have their offset first. Otherwise it may share their anchor.
  var startsFromScreen: Bool {
    switch self {
    case .echo, .hostScrolling, .invalidateSize, .invalidateBinding, .notify, .other: false
    default: true
    }
  }

  /// Whether it is more than a host's answer or a chance to report.
  var mayChangeScreen: Bool {
    switch self {
    case .echo, .hostScrolling, .notify: false
    default: true
    }
  }

  /// Whether the host should draw again, although no cell may have moved.
  var mayChangeViews: Bool {
    switch self {
    case .scroll(_, .axis), .echo, .hostScrolling: false
    default: true
    }
  }
}
