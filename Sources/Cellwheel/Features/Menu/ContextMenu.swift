/// A request for a context menu, until the app can hear it with positions that fit its data.
final class ContextMenu {
  typealias Handler = ([ItemPosition], LayoutPoint) -> Void

  private(set) var handler: Handler?
  private var request: (item: ItemPosition?, point: LayoutPoint)?

  var isWaiting: Bool { request != nil }

  func setHandler(_ new: Handler?) {
    releaseLate(exchange(&handler, with: new))
  }

  func request(on item: ItemPosition?, at point: LayoutPoint) {
    request = (item, point)
  }

  /// A request for an item that is deleted ends with it.
  func follow(_ map: PositionMap) {
    guard let (item, point) = request, let item else { return }
    request = map.follow(item).map { ($0, point) }
  }

  func deliver(selected: PositionSet) {
    guard let (item, point) = request.take() else { return }
    handler?(item.map { selected.contains($0) ? selected.positions : [$0] } ?? [], point)
  }
}
