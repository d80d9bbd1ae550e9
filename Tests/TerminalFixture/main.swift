// A program for the tests that need a process of their own. Its first argument says how it runs,
// and each later one is a row. The status line shows the last key.
import Cellwheel
import CellwheelTerminal
import Foundation

final class Line: ReusableView, HasModel, TerminalView {
  var model = ""
  func draw(on canvas: TerminalCanvas) {
    canvas.write(model, style: TerminalStyle(foreground: 1, isBold: true))
  }
}

let host = TerminalHost(CollectionEngine(size: .zero))
var rows = Array(CommandLine.arguments.dropFirst(2))
var news = "ready"
var frames = 0

@MainActor func show() {
  host.engine.set {
    CollectionSection(id: 0, items: rows, itemID: \.self, view: Line.self, layout: .list(extent: 1))
      .reorderable().onSelect { news = "selected \($0)" }
  }
}

@MainActor func recurse(_ depth: Int) -> Int { depth < 0 ? 0 : recurse(depth + 1) + frames }

show()
host.status = {
  frames += 1
  return news
}
host.engine.onMove = { from, to in
  rows.insert(rows.remove(at: from.item), at: to.item)
  news = "moved"
  show()
}
host.onKey = { key in
  switch key {
  case .typing("t"): fatalError("the reason for the trap")
  case .typing("o"): news = "\(recurse(0))"
  case .typing("e"): exit(7)
  case .typing("h"): while true { sleep(1) }
  case .typing("a"): host.engine.animateScroll(to: .infinity)
  case .typing("p"):
    host.engine.paginator = Paginator(threshold: 5) {
      try await Task.sleep(for: .milliseconds(20))
      rows.append("loaded")
      show()
      return false
    }
  case .typing("b"):
    Task {
      let (start, before) = (Date(), frames)
      for count in 0..<2_000 {
        rows[0] = "burst \(count)"
        show()
        await Task.yield()
      }
      let allowed = Int(Date().timeIntervalSince(start) * 60) + 2
      news = frames - before <= allowed ? "paced" : "\(frames - before) frames"
      host.setNeedsRedraw()
    }
  case .typing("q").with(.alt): news = "alt q"
  default: news = key.pastedText.map { "pasted \($0)" } ?? news
  }
  return false
}

switch CommandLine.arguments[1] {
case "async", "blocking":
  Task {
    if CommandLine.arguments[1] == "async" { await host.runAsync() } else { host.run() }
    exit(0)
  }
  RunLoop.main.run()
default: host.run()
}
