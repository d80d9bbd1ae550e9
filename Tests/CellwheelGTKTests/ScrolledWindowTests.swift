#if GTK
  import Cellwheel
  import CellwheelGTK
  import XCTest

  /// A touch screen and a fine wheel cannot be had on this X server, so their signals are emitted.
  final class ScrolledWindowTests: WindowTestCase {

    func testAFingerThatRestsOverEstimatesGoesOnFromWhereItIs() {
      open { rows(0..<5_000, .list(estimatedExtent: 120)) }
      engine.scroll(to: ItemPosition(section: 0, item: 2_000))
      drawFrames()
      let drag = gtk_gesture_drag_get_type()
      emit("drag-begin", of: drag, in: scroller, 200, 50)
      for step in 1...8 { emit("drag-update", of: drag, in: scroller, 0, Double(40 * step)) }
      let first = engine.visiblePositions[1]
      let before = engine.frame(at: first)!.y - engine.contentOffset
      XCTAssertLessThan(first.item, 1_995)
      pause(0.4)
      emit("drag-update", of: drag, in: scroller, 0, 321)
      XCTAssertEqual(engine.frame(at: first)!.y - engine.contentOffset, before + 1)
      emit("drag-end", of: drag, in: scroller, 0, 321)
      wait { !engine.isScrolling }
    }

    func testAScrollOfTheEnginesEndsTheCoast() {
      open { rows(0..<5_000) }
      emit("swipe", of: gtk_gesture_swipe_get_type(), in: scroller, 0, -4_000)
      wait { engine.contentOffset > 200 }
      engine.scroll(to: 0)
      waitForRest()
      XCTAssertEqual(engine.contentOffset, 0)
    }

    func testPartsOfANotchAddUpAndEachQuickNotchTurnsAPage() {
      let cards = CarouselLayout.carousel(itemSize: LayoutSize(width: 100, height: 100))
      open {
        rows(0..<50, cards)
        rows(0..<50, id: 1, cards).snapping(.page)
      }
      for y in [50, 150] {
        send("mousemove 200 \(y)")
        for _ in 0..<8 {
          emit("scroll", of: gtk_event_controller_scroll_get_type(), in: host.widget, 0.125, 0)
        }
      }
      waitForRest()
      XCTAssertEqual([0, 1].map(engine.carouselOffset), [240, 400])
      send("click --repeat 5 --delay 10 7")
      waitForRest()
      XCTAssertEqual(engine.carouselOffset(inSection: 1), 2_400)
    }

    func testATouchpadThatReportsNotchesTurnsOnePage() {
      open {
        rows(0..<50, .carousel(itemSize: LayoutSize(width: 100, height: 100))).snapping(.page)
      }
      let type = gtk_event_controller_scroll_get_type()
      send("mousemove 200 50")
      emit("scroll-begin", of: type, in: host.widget)
      for _ in 0..<12 { emit("scroll", of: type, in: host.widget, 0.5, 0) }
      emit("scroll-end", of: type, in: host.widget)
      waitForRest()
      XCTAssertEqual(engine.carouselOffset(inSection: 0), 400)
    }

    func testNothingSnapsWhileTheThumbOrAFingerFurtherOutIsHeld() {
      var ends = 0
      host = GTKHost(CollectionEngine(size: .zero))
      engine.set { rows(0..<100) }
      (engine.snapping, engine.onScrollEnd) = (.page, { ends += 1 })
      scroller = scrolled(host)
      present(scroller)
      send(
        "mousemove 395 30 sleep 0.3 mousemove 395 15 mousedown 1 sleep 0.1 mousemove 395 80 sleep 0.6"
      )
      XCTAssert(ends == 0 && engine.contentOffset > 100)
      send("mouseup 1")
      wait { ends == 1 }

      // As in a clamp, which passes its adjustments on.
      let box: Widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)
      g_object_ref(host.widget)
      gtk_scrolled_window_set_child(OpaquePointer(scroller), box)
      gtk_box_append(cast(box), host.widget)
      g_object_unref(host.widget)
      let own = gtk_adjustment_new(0, 0, 0, 0, 0, 0)
      gtk_scrollable_set_vadjustment(OpaquePointer(host.widget), own)
      gtk_widget_set_vexpand(host.widget, 1)
      drawFrames()
      emit("drag-begin", of: gtk_gesture_drag_get_type(), in: scroller, 200, 50)
      gtk_adjustment_set_value(own, 1_234)
      pause(0.5)
      XCTAssert(ends == 1 && engine.contentOffset == 1_234)
      emit("drag-end", of: gtk_gesture_drag_get_type(), in: scroller)
      wait { ends == 2 }
    }

    func testTheWheelComesToRestAtAStopAndTheAppHearsOnce() {
      var ends: [Double] = []
      open { rows(0..<100) }
      engine.snapping = .page
      engine.onScrollEnd = { [unowned self] in ends.append(engine.contentOffset) }
      send("click 5")
      waitForRest()
      XCTAssertEqual(ends, [500])
    }

    func testTheWidgetAsksForItsContentsHeightWhenThatIsPropagated() {
      open { rows(0..<5) }
      gtk_scrolled_window_set_propagate_natural_height(OpaquePointer(scroller), 1)
      for count in [5, 7] {
        engine.set { rows(0..<count) }
        var natural: Int32 = 0
        gtk_widget_measure(scroller, GTK_ORIENTATION_VERTICAL, -1, nil, &natural, nil, nil)
        XCTAssertEqual(Int(natural), 50 * count)
      }
    }

    func testTheEngineFollowsEachSettingThatAsksForLessMotion() {
      open { rows(0..<100) }
      let settings = UnsafeMutablePointer<GObject>(gtk_widget_get_settings(host.widget)!)
      let type = UnsafeMutableRawPointer(settings.pointee.g_type_instance.g_class!)
        .assumingMemoryBound(to: GObjectClass.self)
      // The second is in GTK 4.22 and later.
      for (name, reduced) in [
        ("gtk-enable-animations", Int32(0)), ("gtk-interface-reduced-motion", 1),
      ] {
        guard let property = g_object_class_find_property(type, name) else { continue }
        for number in [reduced, 1 - reduced] {
          var value = GValue()
          g_value_init(&value, property.pointee.value_type)
          reduced == 0 ? g_value_set_boolean(&value, number) : g_value_set_enum(&value, number)
          g_object_set_property(settings, name, &value)
          drawFrames()
          XCTAssertEqual(engine.allowsAnimation, number != reduced, name)
        }
      }
    }
  }
#endif
