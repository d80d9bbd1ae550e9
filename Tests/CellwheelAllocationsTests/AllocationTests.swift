import Cellwheel
import CellwheelAllocations
import Foundation
import XCTest

nonisolated(unsafe) private var kept: Any?

@inline(never) private func fillBuffer() { kept = [UInt8](repeating: 7, count: 5_000) }
@inline(never) private func makeObject() { kept = NSObject() }

@inline(never) private func descend(along path: Int, depth: Int) {
  if depth == 0 {
    makeObject()
  } else if path & 1 == 0 {
    descend(along: path >> 1, depth: depth - 1)
    kept = 0
  } else {
    kept = 1
    descend(along: path >> 1, depth: depth - 1)
    kept = nil
  }
}

private final class PriceRow: ReusableView, HasModel {
  var text = ""
  var model = 0 { didSet { text = String(repeating: "0", count: 40 + model % 2) } }
}

private final class PlainRow: ReusableView, HasModel { var model = 0 }

private func makeEngine<View: CellView & HasModel>(_ view: View.Type, count: Int = 5_000)
  -> CollectionEngine where View.Model == Int
{
  let engine = CollectionEngine(size: LayoutSize(width: 300, height: 500))
  engine.set {
    CollectionSection(
      id: 0, items: Array(0..<count), itemID: \.self, view: view, layout: .list(extent: 50))
  }
  return engine
}

/// Whether AddressSanitizer is in this process, found without the library.
private let isSanitized = dlsym(dlopen(nil, RTLD_NOW), "__asan_init") != nil

final class UncountedTests: XCTestCase {
  func testCountingThrowsUnderASanitizerAndNowhereElseWithGlibc() throws {
    #if canImport(Glibc)
      guard isSanitized else { return XCTAssertNoThrow(try countAllocations {}) }
    #endif
    XCTAssertThrowsError(try countAllocations { XCTFail("The block ran.") }) {
      XCTAssert("\($0)".contains(isSanitized ? "sanitizer" : "glibc"))
    }
    XCTAssertThrowsError(try ScrollProfile(makeEngine(PlainRow.self)))
  }
}

final class AllocationTests: XCTestCase {
  override func setUpWithError() throws {
    try XCTSkipIf((try? countAllocations {}) == nil, "Nothing can be counted here.")
    // The runtime allocates once for each type that it meets.
    fillBuffer()
    makeObject()
  }

  func testABlockCountsItsOwnThreadAlone() throws {
    let (go, done) = (DispatchSemaphore(value: 0), DispatchSemaphore(value: 0))
    Thread {
      go.wait()
      _ = (0..<100).map { _ in NSObject() }
      done.signal()
    }.start()
    let report = try countAllocations {
      go.signal()
      done.wait()
      fillBuffer()
    }
    XCTAssertEqual(report.count, 1)
    XCTAssertEqual(Double(report.bytes), 5_000, accuracy: 64)
    XCTAssertEqual(report.sites, [])
  }

  func testNestedBlocksCountAllThatIsInsideThemAndNeverThemselves() throws {
    var inner: AllocationReport?
    let outer = try countAllocations(recordingSites: true) {
      makeObject()
      inner = try countAllocations(recordingSites: true) { fillBuffer() }
      makeObject()
    }
    XCTAssertEqual([inner?.count, outer.count, outer.sites.map(\.count).reduce(0, +)], [1, 3, 3])
    XCTAssert("\(outer)".contains("fillBuffer"), "\(outer)")
  }

  func testAnErrorPassesThroughAndCountingGoesOn() throws {
    let report = try countAllocations {
      _ = try? countAllocations(recordingSites: true) { throw CancellationError() }
      fillBuffer()
    }
    XCTAssertGreaterThan(report.bytes, 5_000)
    XCTAssertThrowsError(try countAllocations { throw CancellationError() }) {
      XCTAssert($0 is CancellationError)
    }
  }

  func testTheTableLeadsWithTheFunctionThatAllocatedMostOften() throws {
    let report = try countAllocations(recordingSites: true) {
      makeObject()
      fillBuffer()
      fillBuffer()
    }
    let rows = "\(report)".split(separator: "\n").dropFirst(2).map { $0.split(separator: " ") }
    XCTAssertEqual(rows.map { $0[0] }, ["2", "1"], "\(report)")
    XCTAssertEqual(rows.map { $0[2] }, ["fillBuffer()", "makeObject()"], "\(report)")
  }

  func testChainsBeyondTheLimitAreStillCounted() throws {
    let paths = Array(0..<1_100)
    descend(along: 2, depth: 2)
    let report = try countAllocations(recordingSites: true) {
      paths.withUnsafeBufferPointer { for path in $0 { descend(along: path, depth: 11) } }
    }
    XCTAssertEqual(report.sites.map(\.count).reduce(0, +), report.count)
    XCTAssertGreaterThanOrEqual(report.sites.first { $0.functions.isEmpty }?.count ?? 0, 100)
  }

  func testAProfileNamesAWastefulViewAlsoInShortContent() throws {
    let profile = try ScrollProfile(makeEngine(PriceRow.self, count: 20), frames: 100, step: 50)
    XCTAssertGreaterThanOrEqual(profile.allocationsPerFrame, 1)
    XCTAssertEqual(profile.viewsCreated, 0)
    XCTAssert(profile.sites.contains { $0.functions.contains { $0.contains("PriceRow.model") } })
    XCTAssertEqual("\(profile)".contains("-c release"), !profile.isOptimized)
  }

  func testAProfileFindsAWastefulViewInACarouselOrFarAway() throws {
    try XCTSkipUnless(
      ScrollProfile(makeEngine(PlainRow.self, count: 20), frames: 1).isOptimized,
      "A debug build allocates.")
    let plain = CollectionSection(
      id: 0, items: 0..<30_000, view: PlainRow.self, layout: .list(extent: 50))
    let shelf = CollectionSection(
      id: 1, items: 0..<90, view: PlainRow.self,
      layout: .carousel(itemSize: LayoutSize(width: 90, height: 50)))
    let cases = [
      [plain.cell(view: PriceRow.self, when: { $0 == 20_000 })],
      [shelf.cell(view: PriceRow.self, when: { $0 == 50 }), plain], [shelf, plain],
    ]
    let profiles = try cases.map { sections in
      let engine = makeEngine(PlainRow.self)
      engine.set(sections: sections)
      return try ScrollProfile(engine)
    }
    XCTAssertEqual(profiles.map { "\($0)".contains("PriceRow") }, [true, true, false])
    XCTAssert(profiles[2].allocationsPerFrame == 0 && profiles[2].isComplete, "\(profiles[2])")
    let endless = makeEngine(PlainRow.self, count: 900_000)
    XCTAssert("\(try ScrollProfile(endless))".contains("left out"))
  }

  func testATablesMemoryFollowsTheCellsInView() {
    let before = Heap.bytes
    let table = TableEngine(size: .zero)
    table.set(
      rows: TableLines(count: 9_000, extent: 20), columns: TableLines(count: 900, extent: 100),
      view: PlainRow.self
    ) { $0.row }
    for (width, height) in [(100.0, 40_000.0), (40_000, 100), (400, 200)] {
      table.size = LayoutSize(width: width, height: height)
    }
    table.pool.trim()
    withExtendedLifetime(table) { XCTAssertLessThan(Heap.bytes - before, 3_000_000) }
  }

  func testAProfileOfATableNamesAWastefulView() throws {
    let table = TableEngine(size: LayoutSize(width: 300, height: 200))
    XCTAssertThrowsError(try ScrollProfile(table))
    table.set(
      rows: TableLines(count: 50, extent: 20), columns: TableLines(count: 9, extent: 90),
      view: PriceRow.self
    ) { $0.row }
    let profile = try ScrollProfile(table, frames: 20)
    XCTAssertGreaterThanOrEqual(profile.allocationsPerFrame, 4)
    XCTAssert(profile.sites.contains { $0.functions.contains { $0.contains("PriceRow.model") } })
  }

  func testAProfileRefusesWhatWouldBeAFalseZero() {
    let engine = makeEngine(PlainRow.self)
    XCTAssertThrowsError(try ScrollProfile(makeEngine(PlainRow.self, count: 3)))
    XCTAssertThrowsError(try ScrollProfile(engine, frames: 0))
    XCTAssertThrowsError(try ScrollProfile(engine, step: .nan))
    XCTAssertThrowsError(try ScrollProfile(engine, warmUp: .max))
  }

  func testAGapThatStaysOrMovesAmongEqualItemsAllocatesNothing() throws {
    let engine = makeEngine(PlainRow.self)
    try XCTSkipUnless(ScrollProfile(engine, frames: 1).isOptimized, "A debug build allocates.")
    let cases: [(layout: any SectionLayout, stride: Double)] = [
      (.list(extent: 50), 50), (.list(extents: { Double(50 + $0 % 9) }), 1),
    ]
    for (layout, stride) in cases {
      engine.set {
        CollectionSection(id: 0, items: 0..<99, itemID: \.self, view: PlainRow.self, layout: layout)
          .reorderable()
      }
      engine.onMove = { _, _ in }
      XCTAssert(engine.beginMove(at: LayoutPoint(x: 9, y: 25)))
      func wander() {
        for step in 0..<40 {
          engine.updateMove(to: LayoutPoint(x: 9, y: 130 + stride * Double(step % 4)))
          engine.advance(by: 0.02)
        }
      }
      wander()
      XCTAssertEqual(try countAllocations(wander).count, 0)
      engine.cancelMove()
      engine.advance(by: 9)
    }
  }
}
