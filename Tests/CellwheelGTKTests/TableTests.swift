#if GTK
  import Cellwheel
  import CellwheelGTK
  import XCTest

  final class TableTests: WindowTestCase {
    private struct Number: Identifiable { let id: Int }

    private var table: TableEngine!
    private var widget: Widget!
    private var sorted: [Int] = []

    override func setUp() {
      super.setUp()
      let host = GTKTableHost(TableEngine(size: .zero))
      (table, widget, sorted) = (host.table, host.widget, [])
      table.set(rows: (0..<1_000).map(Number.init), rowExtent: 50) {
        for column in 0..<20 {
          ItemColumn(id: column, width: .fixed(100), view: Row.self) { (number: Number) in
            100 * number.id + column
          }
          .header(view: Row.self, model: -column, extent: 50).onHeaderTap { [unowned self] in
            sorted.append(column)
          }
        }
      }
      table.frozen.leading = 1
      scroller = gtk_scrolled_window_new()
      gtk_scrolled_window_set_child(OpaquePointer(scroller), widget)
      present(scroller, showing: table)
    }

    override func tearDown() {
      super.tearDown()
      table = nil
    }

    private func text(_ x: Double, _ y: Double) -> String? {
      gtk_widget_pick(widget, x, y, GTK_PICK_DEFAULT).map(text(of:))
    }

    func testTheWheelScrollsBothWaysAndFrozenCellsStayOnTop() {
      send("click 5 keydown shift click 5 keyup shift")
      wait { table.contentOffset.x > 50 && table.contentOffset.y > 50 }
      gtk_adjustment_set_value(gtk_scrolled_window_get_hadjustment(OpaquePointer(scroller)), 250)
      gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(OpaquePointer(scroller)), 1_025)
      drawFrames()
      XCTAssertEqual(
        [text(75, 40), text(125, 40), text(75, 60), text(125, 60)], ["0", "-3", "2000", "2003"])
    }

    func testADragSelectsAHeaderTakesAClickAndItsEdgeResizes() {
      drag((150, 125), (170, 150), (250, 225))
      send("mouseup 1 mousemove 250 25 click 1")
      drag((200, 25), (215, 25), (230, 25))
      send("mouseup 1")
      XCTAssertEqual(table.selectedRange, TableRange(rows: 1..<4, columns: 1..<3))
      XCTAssertEqual([sorted, [Int(table.extent(ofColumn: 1)!)]], [[2], [130]])
    }

    func testKeysAndClicksMoveOpenAndAskForAMenu() {
      var heard: [String] = []
      table.onActivate = { heard.append("\($0)") }
      table.onContextMenu = { range, _ in heard.append("\(range!)") }
      send(
        "mousemove 150 125 click --repeat 2 --delay 40 1 key Tab Down Return ctrl+shift+Down Menu")
      XCTAssertEqual(
        heard, ["(row 1, column 1)", "(row 2, column 2)", "(rows 2..<1000, columns 2..<3)"])
      XCTAssertEqual(focusedWidget.map(text(of:)), "99902")
    }
  }
#endif
