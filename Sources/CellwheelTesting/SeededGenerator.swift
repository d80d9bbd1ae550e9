/// A random number generator that repeats itself for a seed, so that a failure can be replayed.
///
/// It is SplitMix64, and is not fit for secrets.
public struct SeededGenerator: RandomNumberGenerator, Sendable {
  private var state: UInt64

  /// Creates the generator for a seed.
  public init(seed: UInt64) {
    state = seed
  }

  /// Returns the next 64 random bits.
  public mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let once = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let twice = (once ^ once >> 27) &* 0x94D0_49BB_1331_11EB
    return twice ^ twice >> 31
  }
}
