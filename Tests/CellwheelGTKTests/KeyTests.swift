#if GTK
  import Cellwheel
  import CellwheelGTK
  import XCTest

  private final class Setting: ReusableView, HasModel, GTKView {
    let widget: Widget = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)
    let toggle: Widget = gtk_switch_new()
    let entry: Widget = gtk_entry_new()
    var model = 0

    init() { for child in [toggle, entry] { gtk_box_append(cast(widget), child) } }
  }

  final class KeyTests: WindowTestCase {
    private func setting(_ item: Int) -> Setting {
      engine.cell(at: ItemPosition(section: 0, item: item))?.view as! Setting
    }

    /// Opens a list of settings, with a button after it.
    private func openSettings() -> Widget {
      host = GTKHost(CollectionEngine(size: .zero))
      engine.set {
        CollectionSection(
          id: 0, items: 0..<1_000_000, view: Setting.self, layout: .list(extent: 50))
      }
      let (box, button): (Widget, Widget) = (
        gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), gtk_button_new()
      )
      scroller = scrolled(host)
      gtk_widget_set_hexpand(scroller, 1)
      for child in [scroller, button] { gtk_box_append(cast(box), child) }
      present(box)
      return button
    }

    func testSpaceGoesToASwitchAndArrowsStayWithAnEditor() {
      _ = openSettings()
      engine.allowsSelection = true
      send("key ctrl+Down ctrl+Down")
      send("key Tab space")
      wait { gtk_switch_get_active(OpaquePointer(setting(1).toggle)) != 0 }
      send("key Tab Up Up a")
      XCTAssertEqual(String(cString: gtk_editable_get_text(OpaquePointer(setting(1).entry))), "a")
      XCTAssertEqual([selected, [engine.focusedPosition!.item]], [[], [1]])
    }

    func testTabVisitsTheFocusedRowsControlsAndLeaves() {
      let button = openSettings()
      send("key Down Down")
      XCTAssertEqual(focusedWidget, setting(1).widget)
      send("key Tab")
      XCTAssertEqual(focusedWidget, setting(1).toggle)
      send("key Tab Tab")
      XCTAssertEqual(focusedWidget, button)
      send("key shift+Tab")
      XCTAssertEqual(focusedWidget, setting(1).widget)
    }

    func testControlASelectsAllUnderARussianLayout() {
      open { rows(0..<100) }
      engine.allowsMultipleSelection = true
      run("setxkbmap ru,us")
      defer { run("setxkbmap us") }
      // The key that has A in a Latin layout, with Control.
      send("keydown 37 key 38 keyup 37")
      XCTAssertEqual(engine.selectionCount, 100)
    }

    func testArrowsShowTheFocusRingInAListWithoutSelection() {
      open { rows(0..<100) }
      engine.allowsSelection = false
      gtk_window_set_focus_visible(cast(window), 0)
      send("key Down")
      XCTAssertNotEqual(
        gtk_widget_get_state_flags(widget(0)).rawValue & GTK_STATE_FLAG_FOCUS_VISIBLE.rawValue, 0)
      XCTAssertEqual(gtk_window_get_focus_visible(cast(window)), 1)
    }

    func testEnterActivatesAndKeepsASelectionOfFiveAndTheMenuKeysAskAboutIt() {
      var heard: [Int] = []
      open { rows(0..<100).onActivate { heard.append($0) } }
      engine.allowsMultipleSelection = true
      engine.onContextMenu = { positions, _ in heard.append(-positions.count) }
      send("key Down shift+Down shift+Down shift+Down shift+Down Return Menu shift+F10")
      XCTAssertEqual([selected, heard], [[0, 1, 2, 3, 4], [4, -5, -5]])
    }

    func testTypingFindsARowAndASpaceInANameIsPartOfIt() {
      open { rows(0..<1_000).searchText { "n \($0)" } }
      send("key n space 7 5")
      XCTAssertEqual(selected, [75])
      XCTAssertEqual(focusedWidget, widget(75))
    }

    func testRightAndLeftOpenAndCloseANode() {
      var asked: [Bool] = []
      let outline = Outline(
        [1, 2], id: { $0 }, children: { $0 < 9 ? [10 * $0] : [] }, expanded: [2])
      open {
        CollectionSection(id: 0, items: outline, layout: .list(extent: 50))
          .cell(view: Row.self, model: { $0.id }).onExpansionChange { asked.append($1) }
      }
      send("key Down Right Down Left")
      XCTAssertEqual(asked, [true, false])
    }
  }
#endif
