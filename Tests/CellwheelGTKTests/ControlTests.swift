#if GTK
  import Cellwheel
  import CellwheelGTK
  import XCTest

  /// A view whose widget the test makes.
  final class Control: ReusableView, HasModel, GTKView {
    nonisolated(unsafe) static var make: () -> Widget = { gtk_check_button_new() }
    let widget: Widget = Control.make()
    var model = 0
  }

  func box(_ children: Widget...) -> Widget {
    let box: Widget = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)
    for child in children { gtk_box_append(cast(box), child) }
    return box
  }

  /// Controls in rows get what they would get in a `GtkListBox`.
  final class ControlTests: WindowTestCase {
    private func open(_ make: @escaping () -> Widget) {
      Control.make = make
      open {
        CollectionSection(id: 0, items: 0..<100, view: Control.self, layout: .list(extent: 50))
      }
    }

    func testARowThatIsAControlTakesTheFocusItself() {
      open { gtk_check_button_new_with_label("On") }
      send("key Down Down space")
      XCTAssertEqual(focusedWidget, widget(1))
      XCTAssertEqual(gtk_check_button_get_active(cast(widget(1))), 1)
    }

    func testRightMovesInARadioGroupAndDownLeavesIt() {
      open {
        let (first, second): (Widget, Widget) = (
          gtk_check_button_new_with_label("A"), gtk_check_button_new_with_label("B")
        )
        gtk_check_button_set_group(cast(second), cast(first))
        gtk_check_button_set_active(cast(first), 1)
        return box(first, second)
      }
      send("key Down Tab Right")
      XCTAssertEqual(gtk_check_button_get_active(cast(gtk_widget_get_last_child(widget(0)))), 1)
      send("key Down")
      XCTAssertEqual(focusedWidget, widget(1))
    }

    func testAnIdleEditableLabelPassesArrowsOnAndAClickStartsItsEditing() {
      open { box(gtk_editable_label_new("Some long name")) }
      send("key Down Tab Down")
      XCTAssertEqual(engine.focusedPosition?.item, 1)
      send("mousemove 30 175 click 1")
      XCTAssertEqual(
        gtk_editable_label_get_editing(OpaquePointer(gtk_widget_get_first_child(widget(3)))), 1)
      // GTK 4.8 crashes if the label goes within a moment of losing the focus.
      send("key Escape Down sleep 0.3")
      XCTAssertEqual(focusedWidget, widget(4))
    }

    func testADoubleClickSurvivesASlowCallbackAndAHeldSecondPress() {
      var opened: [Int] = []
      open {
        rows(0..<100).onSelect { if $0 == 1 { usleep(600_000) } }.onActivate { opened.append($0) }
      }
      send("mousemove 50 75 click --repeat 2 --delay 40 1")
      send("mousemove 50 175 click 1 mousedown 1 sleep 0.45 mouseup 1")
      XCTAssertEqual(opened, [1, 3])
    }

    func testADeadKeyMakesALetterAndSuperIsLeftToTheWindow() {
      let names = ["Ant", "Eagle", "École", "Newt"]
      open { rows(0..<4).searchText { names[$0] } }
      run("setxkbmap us -variant intl")
      defer { run("setxkbmap us") }
      send("key 48 key 26")
      XCTAssertEqual(selected, [2])
      pause(1.1)
      send("key super+n")
      XCTAssertEqual(selected, [2])
    }

    func testADragStartsAtTheDesktopsThreshold() {
      func setThreshold(_ pixels: Int32) {
        var value = GValue()
        g_value_init(&value, g_type_from_name("gint"))
        g_value_set_int(&value, pixels)
        g_object_set_property(
          UnsafeMutablePointer<GObject>(gtk_settings_get_default()), "gtk-dnd-drag-threshold",
          &value)
      }
      open { rows(0..<20) }
      engine.allowsMultipleSelection = true
      setThreshold(40)
      defer { setThreshold(8) }
      drag((50, 60), (50, 75), (50, 90))
      XCTAssertNil(engine.bandFrame)
      send("mousemove 50 120")
      XCTAssertNotNil(engine.bandFrame)
      send("mouseup 1")
    }
  }
#endif
