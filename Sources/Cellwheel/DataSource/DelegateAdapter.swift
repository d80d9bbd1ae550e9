/// Passes the engine's events to a delegate, which it holds weakly.
final class DelegateAdapter: ItemObserver {
  private weak var delegate: (any CollectionDelegate)?

  init(_ delegate: any CollectionDelegate) {
    self.delegate = delegate
  }

  func send(_ event: ItemEvent, at position: ItemPosition) {
    guard let delegate else { return }
    switch event {
    case .appear: delegate.didAppear(at: position)
    case .disappear: delegate.didDisappear(at: position)
    case .beginImpression: delegate.didBeginImpression(at: position)
    case .endImpression: delegate.didEndImpression(at: position)
    case .prefetch: delegate.prefetch(at: position)
    case .cancelPrefetch: delegate.cancelPrefetch(at: position)
    case .select: delegate.didSelect(at: position)
    case .deselect: delegate.didDeselect(at: position)
    case .highlight: delegate.didHighlight(at: position)
    case .unhighlight: delegate.didUnhighlight(at: position)
    case .focus: delegate.didFocus(at: position)
    case .scroll: break
    }
  }

  func allowsSelection(at position: ItemPosition) -> Bool {
    delegate?.canSelect(at: position) ?? true
  }

  func didScroll(to offset: Double, section: Int?) {
    if let section {
      delegate?.didScroll(section: section, to: offset)
    } else {
      delegate?.didScroll(to: offset)
    }
  }
}
