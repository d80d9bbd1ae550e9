#if GTK
  import Cellwheel
  import XCTest

  @testable import CellwheelGTK

  final class DataGridTests: WindowTestCase {
    private var grid: GTKTableHost!
    private var table: TableEngine { grid.table }
    private var names = (0..<1_000).map { "name \($0)" }
    private var columns = Array(0..<12)

    override func setUp() {
      super.setUp()
      Control.make = { box(gtk_check_button_new()) }
      grid = GTKTableHost(TableEngine(size: .zero))
      table.selectionMode = .rows
      scroller = gtk_scrolled_window_new()
      gtk_scrolled_window_set_child(OpaquePointer(scroller), grid.widget)
      show()
      present(scroller, showing: table)
    }

    override func tearDown() {
      super.tearDown()
      grid = nil
    }

    /// Column 1 has controls, and the others a name that can be edited unless it is "no".
    private func show() {
      table.set(rows: TableLines(count: names.count, extent: 25)) {
        for id in columns {
          if id == 1 {
            ItemColumn<Int>(id: id, width: .fixed(100), view: Control.self) { $0 }.header(
              view: GTKLabel.self, model: "On", extent: 25)
          } else {
            ItemColumn<Int>(id: id, width: .fixed(100), view: GTKLabel.self) { [unowned self] in
              names[$0]
            }
            .header(view: GTKLabel.self, model: "H\(id)", extent: 25)
            .editor(view: GTKField.self) { [unowned self] in
              names[$0]
            } onCommit: { [unowned self] row, text in
              guard text != "no" else { return false }
              names[row] = text
              show()
              return true
            }
          }
        }
      }
    }

    private func widget(_ row: Int, _ column: Int) -> UnsafeMutablePointer<GtkWidget> {
      (table.cell(at: TablePosition(row: row, column: column))?.view as! any GTKView).widget
    }

    private func scroll(x: Double, y: Double) {
      gtk_adjustment_set_value(gtk_scrolled_window_get_hadjustment(OpaquePointer(scroller)), x)
      gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(OpaquePointer(scroller)), y)
    }

    func testTypingF2AndADoubleClickEditAndARefusedValueStays() {
      send("mousemove 50 60 click 1 key --delay 0 a b c Return F2 End x Tab")
      XCTAssertEqual(names[1...2], ["abc", "name 2x"])
      send("mousemove 50 160 click --repeat 2 --delay 40 1 key n o Return mousemove 50 260 click 1")
      XCTAssertEqual(table.editingPosition, TablePosition(row: 5, column: 0))
      table.scroll(by: LayoutPoint(x: 0, y: 9_000))
      send("key w Return")
      send("key z Escape Down")
      XCTAssertEqual(names[5...6], ["now", "name 6"])
      XCTAssertEqual(focusedWidget, widget(7, 0))
    }

    func testTheKeysEnterAControlUseItAndLeaveAndOutliveIt() {
      send("mousemove 180 60 click 1 key space")
      let button: UnsafeMutablePointer<GtkWidget> = gtk_widget_get_first_child(widget(1, 1))
      wait { gtk_check_button_get_active(CellwheelGTKTests.cast(button)) == 1 }
      send("key Escape")
      XCTAssertEqual(focusedWidget, widget(1, 1))
      send("key F2")
      XCTAssertEqual(focusedWidget, button)
      gtk_box_remove(CellwheelGTKTests.cast(widget(1, 1)), button)
      drawFrames()
      send("key Down")
      XCTAssertEqual(table.focusedPosition, TablePosition(row: 2, column: 1))
    }

    func testAHeaderIsDraggedAndADoubleClickOnItsEdgeFitsIt() {
      table.onColumnMove = { [unowned self] from, to in
        columns.insert(columns.remove(at: from), at: to)
        show()
      }
      drag((50, 12), (100, 12), (250, 12))
      send("mouseup 1 key Down alt+Right")
      XCTAssertEqual(columns.prefix(4), [2, 1, 0, 3])
      send("mousemove 100 12 click --repeat 2 --delay 40 1")
      XCTAssertLessThan(table.extent(ofColumn: 0)!, 90)
    }

    /// The gate for the host's speed. It counts widgets, so a busy machine changes nothing.
    func testAStepOfAScrollVisitsOnlyTheRowsThatChange() {
      send("mousemove 50 60 click 1")
      var (steps, before) = (0, 0)
      let tick = onEachFrame(of: window) { [unowned self] _ in
        steps += 1
        if steps == 10 { before = grid.presenter.children.visitCount }
        scroll(x: 0, y: 16 * Double(steps))
      }
      wait { steps >= 70 }
      gtk_widget_remove_tick_callback(window, tick)
      let perStep = (grid.presenter.children.visitCount - before) / (steps - 10)
      XCTAssertGreaterThan(table.liveCells.count, 80)
      XCTAssertLessThanOrEqual(perStep, 20, "Five rows of four")
      XCTAssertEqual(
        table.liveCells.count { gtk_widget_get_focusable(($0.view as! any GTKView).widget) != 0 }, 1
      )
    }

    func testAfterAScrollBothWaysEachRowHasItsOwnStripInReadingOrder() {
      for step in 1...12 {
        scroll(x: 37 * Double(step), y: 61 * Double(step))
        drawFrames()
      }
      pause(0.4)
      let shown = children(of: grid.widget).map {
        children(of: $0).filter { gtk_widget_get_child_visible($0) != 0 }
      }.filter { !$0.isEmpty }
      XCTAssertEqual(shown, table.cellsByRow.map { $0.map { ($0.view as! any GTKView).widget } })
      XCTAssertEqual(
        gtk_accessible_get_accessible_role(OpaquePointer(shown[0][0])),
        GTK_ACCESSIBLE_ROLE_COLUMN_HEADER)
    }

    func testRulesForTheHostsChildrenFindTheCellsAndNotTheStrips() {
      cellwheel_add_style(
        "cellwheel.wide { padding: 9px; } cellwheel.wide > label { padding-left: 31px; }", 800)
      gtk_widget_add_css_class(grid.widget, "wide")
      drawFrames()
      var rect = graphene_rect_t()
      XCTAssertEqual(gtk_widget_compute_bounds(widget(0, 0), grid.widget, &rect), 1)
      XCTAssertEqual(
        [rect.origin.x, rect.origin.y, Float(gtk_widget_get_width(widget(0, 0)))], [0, 25, 61])
    }
  }
#endif
