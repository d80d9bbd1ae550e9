#if os(Linux) && canImport(Runtime)
  import Foundation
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
  extension Backtrace {
    /// Returns the backtrace with some return addresses.
    ///
    /// `capture` follows frame pointers, and crashes under a caller that has none. The only other way
    /// to make one is to decode the toolchain's compact format.
    fileprivate static func of(_ addresses: [UInt]) -> Backtrace? {
      let (wideAddresses, absoluteReturnAddress, end): (UInt8, UInt8, UInt8) = (0x02, 0x2F, 0x00)
      let frames = addresses.flatMap { address in
        [absoluteReturnAddress] + withUnsafeBytes(of: UInt64(address).bigEndian, Array.init)
      }
      let encoded = Data([wideAddresses] + frames + [end]).base64EncodedString()
      let json = #"{"architecture": "", "backtrace": "\#(encoded)"}"#
      return try? JSONDecoder().decode(Backtrace.self, from: Data(json.utf8))
    }
  }

  /// Has the toolchain name the functions of call stacks.
  ///
  /// A symbol takes microseconds, but the lines and inlined functions of one stack take a scan of
  /// the debug information. So those are remembered by address, and looked up for the first stacks only.
  struct CallNamer {
    private var details: [Backtrace.Address: [SymbolicatedBacktrace.Symbol]] = [:]
    private var scansLeft: Int = 24
    private lazy var images: ImageMap = ImageMap.capture()

    /// Returns the calls between the allocator and the block that is counted, innermost first.
    mutating func calls(at addresses: [UInt]) -> [Call] {
      guard let stack = Backtrace.of(addresses) else { return [] }
      let frames = stack.symbolicated(with: images, options: .useSymbolCache)?.frames ?? []
      if scansLeft > 0, frames.contains(where: { details[$0.address] == nil }) { scan(stack) }
      let allocator = frames.firstIndex { $0.symbol?.rawName == "cellwheel_tell_observer" }
      return frames.dropFirst(allocator.map { $0 + 1 } ?? 0)
        .flatMap { details[$0.address] ?? [$0.symbol].compactMap(\.self) }
        .drop { $0.rawName.hasPrefix("cellwheel_") || $0.rawName.hasSuffix("alloc") }
        .prefix { !$0.rawName.hasPrefix("$s20CellwheelAllocations") }.map(Call.init)
    }

    private mutating func scan(_ stack: Backtrace) {
      scansLeft -= 1
      var symbols: [SymbolicatedBacktrace.Symbol] = []
      for frame in stack.symbolicated(with: images)?.frames ?? [] {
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

  struct CallNamer {
    mutating func calls(at addresses: [UInt]) -> [Call] { [] }
  }
#endif
