import Cellwheel
import Foundation
import XCTest

final class StandardErrorTests: XCTestCase {
  func testWithoutAHandlerDiagnosticsGoToStandardErrorAndRepeatsAreCutShort() throws {
    let (pipe, saved) = (Pipe(), dup(STDERR_FILENO))
    dup2(pipe.fileHandleForWriting.fileDescriptor, STDERR_FILENO)
    let engine = CollectionEngine(size: size(320, 500))
    for step in 0..<50 { engine.advance(by: Double(-1 - step)) }
    engine.scroll(by: .nan)
    dup2(saved, STDERR_FILENO)
    close(saved)
    try pipe.fileHandleForWriting.close()
    let lines = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
      .split(separator: "\n")
    XCTAssertEqual(lines.map { $0.contains("onDiagnostic") }, [false, false, true, false])
    XCTAssertEqual(lines.last, "Cellwheel: A scroll was given NaN. It is ignored.")
  }
}
