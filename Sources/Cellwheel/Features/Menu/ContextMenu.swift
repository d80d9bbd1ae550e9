/// A request for a context menu, until the app can hear it with positions that fit its data.
final class ContextMenu: ReportingFeature {
  typealias Handler = ([ItemPosition], LayoutPoint) -> Void

  private(set) var handler: Handler?
  /// Without a point, the menu shows in the middle of the item.
  private var request: (item: ItemPosition?, point: LayoutPoint?)?
  private let context: FeatureContext

  init(_ context: FeatureContext) {
    self.context = context
  }

  var isActive: Bool { request != nil }

  func setHandler(_ new: Handler?) {
    releaseLate(exchange(&handler, with: new))
  }

  /// Selects what the menu is for. With nil it is for the focused item, which is revealed.
  func request(at point: LayoutPoint?) {
    let item = if let point { context.item(at: point) } else { context.focus.position }
    context.cancelPress()
    request = (item, point)
    guard let item else { return }
    if point == nil { context.reveal(item) }
    if !selected.contains(item) { context.selection.set([item]) }
    context.setFocus(item)
    context.invalidate(.states)
  }

  /// A request for an item that is deleted ends with it.
  func follow(_ map: PositionMap, from old: SectionStack) {
    guard let (item, point) = request, let item else { return }
    request = map.follow(item).map { ($0, point) }
  }

  func report(to delegate: (any CollectionDelegate)?) {
    guard context.isCurrent, let (item, point) = request.take() else { return }
    let space = context.space
    let frame = item.flatMap { space.frame(of: .item($0)) } ?? space.clearRect
    handler?(
      item.map { selected.contains($0) ? selected.positions : [$0] } ?? [],
      point ?? space.outward(frame).point(at: .middle))
  }

  private var selected: PositionSet { context.selection.selected }
}
