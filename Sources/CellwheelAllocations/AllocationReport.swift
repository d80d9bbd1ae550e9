/// What a block of code has allocated. Printing it gives a short table.
public struct AllocationReport: Hashable, Sendable, CustomStringConvertible {
  /// The number of allocations.
  public let count: Int
  /// The bytes that they asked for.
  public let bytes: Int
  /// Who allocated, the most frequent first. It is empty unless sites were recorded.
  public let sites: [AllocationSite]

  /// The totals, and a line for each of the ten functions that allocated most often.
  public var description: String {
    (["\(count) \(count == 1 ? "allocation" : "allocations"), \(bytes) bytes"] + sites.table)
      .joined(separator: "\n")
  }
}

/// One chain of calls that has allocated.
public struct AllocationSite: Hashable, Sendable {
  /// How often it allocated.
  public private(set) var count: Int = 0
  /// The bytes that it asked for in all.
  public private(set) var bytes: Int = 0
  /// The functions, demangled, from the innermost out to the block that was counted.
  ///
  /// The 24 most frequent chains include inlined functions, and rarer ones may not. Beyond 1,000
  /// different chains, the rest make one site that has no functions.
  public let functions: [String]
  /// The innermost function outside the toolchain's libraries, with its file and line.
  let place: String

  init(calls: [Call]) {
    functions = calls.map(\.function)
    let call = calls.first(where: \.isAuthored) ?? calls.last
    place = call.map { $0.function + ($0.place.map { " at \($0)" } ?? "") } ?? "(elsewhere)"
  }

  mutating func add(_ count: Int, bytes: Int) {
    (self.count, self.bytes) = (self.count + count, self.bytes + bytes)
  }

  static func isMoreFrequent(_ first: AllocationSite, _ second: AllocationSite) -> Bool {
    (second.count, second.bytes, first.place) < (first.count, first.bytes, second.place)
  }
}

extension [AllocationSite] {
  /// The lines of a table, in which the sites of one place are added up.
  var table: [String] {
    func line(_ count: String, _ bytes: String, _ place: String) -> String {
      [count, bytes].map { String(repeating: " ", count: Swift.max(0, 9 - $0.count)) + $0 }
        .joined(separator: " ") + "  " + place
    }
    guard !isEmpty else { return [] }
    let places = Dictionary(map { ($0.place, $0) }) { first, second in
      var sum = first
      sum.add(second.count, bytes: second.bytes)
      return sum
    }.values.sorted(by: AllocationSite.isMoreFrequent)
    return [line("count", "bytes", "function")]
      + places.prefix(10).map { line("\($0.count)", "\($0.bytes)", $0.place) }
      + (places.count > 10 ? [line("", "", "and \(places.count - 10) more")] : [])
  }
}
