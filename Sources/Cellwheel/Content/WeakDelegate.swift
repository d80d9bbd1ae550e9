/// One delegate, held weakly. Events keep it to know whom they are for.
final class WeakDelegate {
  private(set) weak var value: (any CollectionDelegate)?

  init(_ value: any CollectionDelegate) {
    self.value = value
  }
}

extension CollectionDelegate {
  func hear(_ event: ItemEvent, at position: ItemPosition) {
    switch event {
    case .appear: didAppear(at: position)
    case .disappear: didDisappear(at: position)
    case .beginImpression: didBeginImpression(at: position)
    case .endImpression: didEndImpression(at: position)
    case .prefetch: prefetch(at: position)
    case .cancelPrefetch: cancelPrefetch(at: position)
    case .select: didSelect(at: position)
    case .deselect: didDeselect(at: position)
    case .highlight: didHighlight(at: position)
    case .unhighlight: didUnhighlight(at: position)
    case .focus: didFocus(at: position)
    case .tapHeader: didTapHeader(inSection: position.section)
    case .tapFooter: didTapFooter(inSection: position.section)
    case .activate: didActivate(at: position)
    case .scroll, .expand, .collapse, .fullLeadingSwipe, .fullTrailingSwipe: break
    }
  }
}
