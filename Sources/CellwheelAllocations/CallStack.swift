#if os(Linux) && canImport(Runtime)
  import Runtime
#endif

/// One function on the way to an allocation.
struct Call {
  let function: String
  /// The file and the line, where they are known.
  let place: String?
  /// Whether it is Swift that someone wrote, outside the toolchain's own libraries.
  let isAuthored: Bool
}

#if os(Linux) && canImport(Runtime)
  /// The calls that are under way when it is made. A ``CallNamer`` names them later.
  struct CallStack {
    fileprivate let backtrace: Backtrace? = try? Backtrace.capture(limit: 64, top: 0)
  }

  /// Has the toolchain name the functions of call stacks.
  ///
  /// A symbol takes microseconds, but the lines and inlined functions of one stack take a scan of
  /// the debug information. So those are remembered by address, and looked up for the first stacks only.
  struct CallNamer {
    private var details: [Backtrace.Address: [SymbolicatedBacktrace.Symbol]] = [:]
    private var scansLeft: Int = 24

    /// Returns the calls between the allocator and the block that is counted, innermost first.
    mutating func calls(in stack: CallStack) -> [Call] {
      let frames = stack.backtrace?.symbolicated(options: .useSymbolCache)?.frames ?? []
      if scansLeft > 0, frames.contains(where: { details[$0.address] == nil }) { scan(stack) }
      let allocator = frames.firstIndex { $0.symbol?.rawName == "cellwheel_tell_observer" }
      return frames.dropFirst(allocator.map { $0 + 1 } ?? 0)
        .flatMap { details[$0.address] ?? [$0.symbol].compactMap(\.self) }
        .drop { $0.rawName.hasPrefix("cellwheel_") || $0.rawName.hasSuffix("alloc") }
        .prefix { !$0.rawName.hasPrefix("$s20CellwheelAllocations") }.map(Call.init)
    }

    private mutating func scan(_ stack: CallStack) {
      scansLeft -= 1
      var symbols: [SymbolicatedBacktrace.Symbol] = []
      for frame in stack.backtrace?.symbolicated()?.frames ?? [] {
        if let symbol = frame.symbol { symbols.append(symbol) }
        if !frame.inlined { details[frame.address] = exchange(&symbols, with: []) }
      }
    }
  }

  extension SymbolicatedBacktrace.Frame {
    fileprivate var address: Backtrace.Address { captured.adjustedProgramCounter }
  }

  extension Call {
    fileprivate init(_ symbol: SymbolicatedBacktrace.Symbol) {
      // A mangled name starts with the length of its module's name, except in the standard library.
      let (mangled, location) = (symbol.rawName.dropFirst(2), symbol.sourceLocation)
      let module = mangled.drop(while: \.isNumber)
      let file = location.flatMap { $0.line > 0 ? $0.path.split(separator: "/").last : nil }
      self.init(
        function: symbol.name, place: file.map { "\($0):\(location?.line ?? 0)" },
        isAuthored: symbol.rawName.hasPrefix("$s") && module != mangled && !symbol.isSwiftThunk
          && !["_", "Foundation", "Dispatch"].contains(where: module.hasPrefix))
    }
  }
#else
  struct CallStack {}

  struct CallNamer {
    mutating func calls(in stack: CallStack) -> [Call] { [] }
  }
#endif
