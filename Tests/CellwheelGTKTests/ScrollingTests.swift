#if GTK
  import Cellwheel
  import CellwheelGTK
  import XCTest

  final class ScrollingTests: WindowTestCase {
    private let cards = CarouselLayout.carousel(itemSize: LayoutSize(width: 150, height: 100))

    func testTheWheelScrollsAndTheRightRowIsUnderThePointer() {
      open { rows(0..<1_000) }
      send("click --repeat 5 5")
      waitForRest()
      XCTAssertGreaterThan(engine.contentOffset, 200)
      XCTAssertEqual(gtk_adjustment_get_value(adjustment), engine.contentOffset)
      XCTAssertEqual(text(y: 0.5), "\(Int(engine.contentOffset.rounded()) / 50)")
      XCTAssertLessThanOrEqual(engine.pool.statistics.created, 12)
    }

    func testDraggingTheScrollbarReachesTheLastOfManySelfSizingRows() {
      open { rows(0..<100_000, .list(estimatedExtent: 20)) }
      send(
        "mousemove 395 30 sleep 0.3 mousemove 395 15 mousedown 1 sleep 0.1 mousemove 395 300 sleep 0.1 mousemove 395 700 sleep 0.1 mouseup 1"
      )
      waitForRest()
      XCTAssertEqual(text(y: 499), "99999")
      XCTAssertTrue(engine.isAtEnd)
    }

    func testRowsAreExactAtTheMillionth() {
      open { rows(0..<1_000_000, .list(extent: 49)) }
      engine.scroll(to: 49 * 999_980 + 7)
      drawFrames()
      XCTAssertEqual(
        shownWidgets.map(bounds),
        (0..<11).map { LayoutRect(x: 0, y: Double(49 * $0 - 7), width: 400, height: 49) })
    }

    func testPageUpOverRowsThatWereNeverMeasuredMovesExactlyAPage() {
      open { rows(0..<1_000, .list(estimatedExtent: 20)) }
      engine.scroll(to: ItemPosition(section: 0, item: 500))
      send("key Page_Up")
      waitForRest()
      XCTAssertEqual(gtk_adjustment_get_page_increment(adjustment), 450)
      XCTAssertEqual(bounds(of: widget(500)).y, 450)
    }

    func testAnAnimationOfTheScrolledWindowMovesExactlyAsFarAsItMeant() {
      open { rows(0..<1_000, .list(estimatedExtent: 20)) }
      engine.scroll(to: ItemPosition(section: 0, item: 500))
      var arguments = [GValue(), GValue(), GValue(), GValue()]
      for (index, type) in [
        gtk_widget_get_type(), gtk_scroll_type_get_type(), g_type_from_name("gboolean"),
        g_type_from_name("gboolean"),
      ].enumerated() {
        g_value_init(&arguments[index], type)
      }
      g_value_set_object(&arguments[0], scroller)
      g_value_set_enum(&arguments[1], gint(GTK_SCROLL_PAGE_BACKWARD.rawValue))
      var result = arguments.removeLast()
      g_signal_emitv(
        arguments, g_signal_lookup("scroll-child", gtk_scrolled_window_get_type()), 0, &result)
      g_value_unset(&arguments[0])
      waitForRest()
      XCTAssertEqual(bounds(of: widget(500)).y, 450)
      XCTAssertEqual(gtk_adjustment_get_value(adjustment), engine.contentOffset)
      XCTAssertEqual(gtk_adjustment_get_lower(adjustment), 0)
    }

    func testRowsAddedAboveReachTheAdjustmentBeforeTheNextFrame() {
      open { rows(0..<100) }
      engine.scroll(to: 1_000)
      engine.set { rows(-10..<100) }
      XCTAssertEqual(gtk_adjustment_get_value(adjustment), 1_500)
    }

    func testAHorizontalEngineRunsFromTheRightInARightToLeftWindow() {
      open(CollectionEngine(size: .zero, axis: .horizontal)) { rows(0..<100) }
      gtk_widget_set_direction(host.widget, GTK_TEXT_DIR_RTL)
      drawFrames()
      XCTAssertEqual(text(atX: 390, y: 20), "0")
      XCTAssertEqual(gtk_adjustment_get_value(adjustment), 4_600)
      send("click --repeat 3 6")
      waitForRest()
      XCTAssertGreaterThan(engine.contentOffset, 50)
      XCTAssertEqual(
        gtk_adjustment_get_value(adjustment), 4_600 - engine.contentOffset, accuracy: 0.001)
    }

    func testTheSidewaysWheelScrollsOnlyTheCarouselUnderThePointer() {
      open {
        rows(0..<50, cards).snapping(.item)
        rows(0..<50, id: 1, cards).snapping(.item)
        rows(0..<50, id: 2)
      }
      send("mousemove 100 150 click 7")
      waitForRest()
      XCTAssertEqual([0, 1].map(engine.carouselOffset), [0, 300])
      send("keydown shift click 4 keyup shift")
      waitForRest()
      XCTAssertEqual([engine.contentOffset, engine.carouselOffset(inSection: 1)], [0, 0])
    }

    func testDraggingACarouselMovesItAndItSnaps() {
      open { rows(0..<50, cards).snapping(.item) }
      send("mousemove 300 50 mousedown 1 sleep 0.05 mousemove 250 50 sleep 0.05 mousemove 170 50")
      XCTAssertEqual(engine.carouselOffset(inSection: 0), 130)
      send("sleep 0.3 mouseup 1")
      waitForRest()
      XCTAssertEqual(engine.carouselOffset(inSection: 0), 150)
      XCTAssertEqual(engine.selectionCount, 0)
    }

    func testTheFrameClockRunsAnAnimationAndThenStops() {
      open { rows(0..<1_000) }
      send("mousemove 700 900")
      engine.animateScroll(to: ItemPosition(section: 0, item: 300))
      waitForRest()
      XCTAssertEqual(text(y: 1), "300")
      // The scrollbar fades in its own time.
      let clock = gtk_widget_get_frame_clock(window)
      wait {
        let before = gdk_frame_clock_get_frame_counter(clock)
        waitForRest()
        return gdk_frame_clock_get_frame_counter(clock) == before
      }
    }
  }
#endif
