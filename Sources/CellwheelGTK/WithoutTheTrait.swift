// What an app meets that has not turned the trait on, so that the compiler's error names the cause.
#if !GTK
  /// Needs the trait "GTK".
  @available(*, unavailable, message: "Add traits: [\"GTK\"] to the dependency on Cellwheel.")
  public final class GTKHost {}

  /// Needs the trait "GTK".
  @available(*, unavailable, message: "Add traits: [\"GTK\"] to the dependency on Cellwheel.")
  public final class GTKTableHost {}

  /// Needs the trait "GTK".
  @available(*, unavailable, message: "Add traits: [\"GTK\"] to the dependency on Cellwheel.")
  public protocol GTKView {}
#endif
