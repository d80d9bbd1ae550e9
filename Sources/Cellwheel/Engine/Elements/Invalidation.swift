/// What a command has made out of date. The call loop lays out if it is anything but the states.
struct Invalidation: OptionSet {
  let rawValue: UInt8

  /// Cells may enter or leave, because the offset or the items that keep their cells have changed.
  static var viewport: Invalidation { Invalidation(rawValue: 1) }
  /// A gesture or an animation shows something elsewhere, although the offset may be the same.
  static var appearance: Invalidation { Invalidation(rawValue: 2) }
  /// Every cell must be placed again, although it belongs where it did.
  static var placement: Invalidation { Invalidation(rawValue: 4) }
  /// Any element may belong somewhere else.
  static var frames: Invalidation { Invalidation(rawValue: 8) }
  /// Which items are selected, pressed, focused or lifted. Their cells are told at once.
  static var states: Invalidation { Invalidation(rawValue: 16) }
}
