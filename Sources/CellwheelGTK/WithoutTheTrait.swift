// What an app meets that has not turned the trait on, so that the compiler's error names the cause.
#if !GTK
  import Cellwheel

  /// Needs the trait "GTK".
  @available(*, unavailable, message: "Add traits: [\"GTK\"] to the dependency on Cellwheel.")
  public final class GTKHost {
    /// Creates nothing.
    public init(_ engine: CollectionEngine) {}
  }

  /// Needs the trait "GTK".
  @available(*, unavailable, message: "Add traits: [\"GTK\"] to the dependency on Cellwheel.")
  public final class GTKTableHost {
    /// Creates nothing.
    public init(_ table: TableEngine) {}
  }

  /// Needs the trait "GTK".
  @available(*, unavailable, message: "Add traits: [\"GTK\"] to the dependency on Cellwheel.")
  public protocol GTKView {}

  /// Needs the trait "GTK".
  @available(*, unavailable, message: "Add traits: [\"GTK\"] to the dependency on Cellwheel.")
  public final class GTKLabel: ReusableView, HasModel {
    /// The text.
    public var model: String = ""

    /// Creates nothing.
    public init() {}
  }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// Needs the trait "GTK".
  @available(*, unavailable, message: "Add traits: [\"GTK\"] to the dependency on Cellwheel.")
  public func gtk_init() {}
#endif
