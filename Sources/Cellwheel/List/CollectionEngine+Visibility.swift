extension CollectionEngine {
  /// How much of an item, from 0 to 1, must show for an impression. The default is a half.
  ///
  /// Only the part inside the insets and under nothing pinned counts. An item larger than that area
  /// need only fill this share of it.
  public var impressionThreshold: Double {
    get { visibility.finder.impressionThreshold }
    set {
      guard newValue >= 0, newValue <= 1 else {
        return refuse(
          .invalidSetting, "The impression threshold \(newValue) is not in 0...1. It is ignored.")
      }
      visibility.finder.setImpressionThreshold(newValue)
      perform(.notify {})
    }
  }

  /// How far ahead items are prefetched. The default, nil, means the viewport's own length.
  public var prefetchDistance: Double? {
    get { visibility.finder.prefetchDistance }
    set {
      visibility.finder.setPrefetchDistance(newValue.map { log.checked($0, "prefetch distance") })
      perform(.notify {})
    }
  }
}
