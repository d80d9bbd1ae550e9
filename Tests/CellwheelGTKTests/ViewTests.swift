#if GTK
  import Cellwheel
  import CellwheelGTK
  import XCTest

  final class ViewTests: WindowTestCase {
    private final class Padded: ReusableView, HasModel, GTKView {
      let widget: Widget = gtk_label_new("Some words that wrap where they must")
      var model = 0

      init() {
        gtk_widget_add_css_class(widget, "padded")
        gtk_label_set_wrap(OpaquePointer(widget), 1)
      }
    }

    private func height(_ item: Int) -> Double {
      engine.frame(at: ItemPosition(section: 0, item: item))?.height ?? 0
    }

    func testAViewIsMeasuredWithItsStyleAndAgainWhenItsContentChanges() {
      open {
        CollectionSection(
          id: 0, items: 0..<100, itemID: \.self, view: Padded.self,
          layout: .list(estimatedExtent: 10))
      }
      let line = Double(gtk_widget_get_height(widget(0)))
      XCTAssertEqual(height(0), line + 40)
      gtk_label_set_text(OpaquePointer(widget(1)), String(repeating: "word ", count: 60))
      drawFrames()
      XCTAssertGreaterThan(height(1), 40 + 3 * line)
      XCTAssertEqual(bounds(of: widget(2)).y, height(0) + height(1))
    }

    func testACallbackDuringAResizeMayChangeAWidgetOutsideTheList() {
      let label: Widget = gtk_label_new("")
      open { rows(0..<100).onAppear { gtk_label_set_text(OpaquePointer(label), "\($0)") } }
      let box: Widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)
      g_object_ref(scroller)
      gtk_window_set_child(cast(window), box)
      for child in [label, scroller] { gtk_box_append(cast(box), child) }
      g_object_unref(scroller)
      gtk_widget_set_size_request(scroller, -1, 800)
      wait { engine.size.height == 800 }
      drawFrames()
      XCTAssertEqual(text(of: label), "15")
    }

    func testTheEngineFollowsTheScaleFactor() {
      open {
        rows(0..<100, .list(extent: 50, spacing: 0.5)).separators(
          view: Form.self, model: 0, extent: 0.5)
      }
      setScale(2)
      defer { setScale(1) }
      wait { engine.scale == 2 }
      drawFrames()
      XCTAssertEqual(text(y: 60), "1")
      let tops = engine.liveCells.filter { $0.role == .separator }.map {
        bounds(of: ($0.view as! Form).widget).y
      }
      XCTAssertEqual(tops.prefix(3), [50, 100.5, 151])
    }

    func testAPopoverOfTheHostsWidgetResizesAndKeepsItsInput() {
      open { rows(0..<100) }
      let (popover, label): (Widget, Widget) = (gtk_popover_new(), gtk_label_new("a"))
      gtk_popover_set_child(cast(popover), label)
      gtk_popover_set_autohide(cast(popover), 0)
      gtk_widget_set_parent(popover, host.widget)
      gtk_popover_popup(cast(popover))
      drawFrames()
      gtk_widget_set_size_request(label, 250, -1)
      wait { gtk_widget_get_width(popover) >= 250 }
      let button: Widget = gtk_button_new()
      var spot = GdkRectangle(x: 200, y: 100, width: 1, height: 1)
      gtk_widget_set_size_request(button, 100, 100)
      gtk_popover_set_child(cast(popover), box(button, gtk_label_new("Some words")))
      gtk_popover_set_pointing_to(cast(popover), &spot)
      drawFrames()
      gtk_widget_grab_focus(button)
      send("mousemove 260 170 click 1 key Down")
      XCTAssertEqual(selected, [])
    }

    func testFromRightToLeftAWidgetThatIsTooWideKeepsItsStart() {
      gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL)
      defer { gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR) }
      open { rows(0..<3) }
      gtk_widget_set_size_request(widget(0), 900, -1)
      drawFrames()
      XCTAssertEqual(bounds(of: widget(0)).maxX, 400)
    }

    func testAnEmptyRowLosesItsNameAHeaderIsAHeadingAndTheAppGivesTheWords() {
      final class Boxed: ReusableView, HasModel, GTKView {
        let (widget, label): (Widget, Widget) = (
          gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), gtk_label_new(nil)
        )
        var model = "" { didSet { gtk_label_set_text(OpaquePointer(label), model) } }
        init() { gtk_box_append(cast(widget), label) }
      }
      open {
        CollectionSection(
          id: 0, items: 0..<100, view: Boxed.self, model: { $0 < 50 ? "row \($0)" : "" },
          layout: .list(extent: 50)
        )
        .header(view: Boxed.self, model: "Title", extent: 50)
      }
      host.describePlace = { "\($0.row ?? 0) von \($0.rowCount)" }
      XCTAssert(hears("row 1", of: widget(1)))
      engine.scroll(to: 3_000)
      XCTAssert(hears(nil, of: widget(62)))
      XCTAssert(
        gtk_check_version(4, 18, 0) == nil
          || hears("63 von 100", as: GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, of: widget(62)))
      engine.scroll(to: 0)
      drawFrames()
      let roles = shownWidgets.prefix(2).map {
        gtk_accessible_get_accessible_role(OpaquePointer($0))
      }
      XCTAssertEqual(roles, [GTK_ACCESSIBLE_ROLE_HEADING, GTK_ACCESSIBLE_ROLE_LIST_ITEM])
    }

    func testTagsAndHorizontalItemsTakeTheirNaturalWidths() {
      open { rows([1, 1_000_000], .flow(estimatedItemSize: LayoutSize(width: 80, height: 20))) }
      let widths = shownWidgets.map { bounds(of: $0).width }
      XCTAssertLessThan(widths[0], 15)
      XCTAssertGreaterThan(widths[1], 40)
      close()
      open(CollectionEngine(size: .zero, axis: .horizontal)) {
        rows([1, 1_000_000], .list(estimatedExtent: 20))
      }
      XCTAssertEqual(shownWidgets.map { bounds(of: $0).width }, widths)
    }

    func testSiblingsStayInReadingOrderWithAPinnedHeaderFirst() {
      open { rows(0..<1_000).header(view: Row.self, model: -1, extent: 50, pinned: true) }
      for offset in [130, 90, 20_000, 19_700, 19_830, 50] {
        engine.scroll(to: Double(offset))
        drawFrames()
        let items = engine.visiblePositions.map { "\($0.item)" }
        XCTAssertEqual(shownWidgets.map(text), ["-1"] + items)
      }
      engine.set { rows([4, 2, 3, 0, 1]) }
      drawFrames()
      XCTAssertEqual(shownWidgets.map(text), ["4", "2", "3", "0", "1"])
    }

    func testAScreenReaderHearsNeitherIdleViewsNorDecorations() {
      func isHidden(_ widget: Widget) -> Bool {
        // It is variadic, which on Linux passes integers as any function does.
        typealias Check = @convention(c) (Widget, UInt32, gboolean) -> UnsafeMutablePointer<CChar>?
        let check = unsafeBitCast(dlsym(nil, "gtk_test_accessible_check_state"), to: Check.self)
        let mismatch = check(widget, GTK_ACCESSIBLE_STATE_HIDDEN.rawValue, 1)
        defer { g_free(mismatch) }
        return mismatch == nil
      }
      open { rows(0..<3).background(view: Row.self, model: -1) }
      let (background, gone) = (shownWidgets[0], widget(2))
      engine.set { rows(0..<2).background(view: Row.self, model: -1) }
      drawFrames()
      XCTAssertEqual([background, widget(0), gone].map(isHidden), [true, false, true])
    }

    func testDestroyingTheWindowFreesTheEngineAndEveryViewAndWidget() {
      open { rows(0..<1_000) }
      engine.animateScroll(to: 4_000)
      send("click 5 click 1")
      weak let released = engine
      let widgets = shownWidgets + [host.widget]
      let pointers = UnsafeMutableBufferPointer<gpointer?>.allocate(capacity: widgets.count)
      defer { pointers.deallocate() }
      for (index, widget) in widgets.enumerated() {
        pointers[index] = gpointer(widget)
        g_object_add_weak_pointer(cast(widget), pointers.baseAddress! + index)
      }
      host = nil
      drawFrames()
      XCTAssertNotNil(released, "The widget keeps its host.")
      close()
      wait { released == nil }
      XCTAssertEqual(Row.count, 0)
      XCTAssertEqual(pointers.compactMap { $0 }, [])
    }

    func testAPoolOutlivesOneHostAndServesAnother() throws {
      let pool = ReusePool()
      open(CollectionEngine(size: .zero, pool: pool)) { rows(0..<100) }
      close()
      open(CollectionEngine(size: .zero, pool: pool)) { rows(200..<300) }
      XCTAssertEqual(text(y: 60), "201")
      XCTAssertEqual(pool.statistics.created, 10)
      engine.set { rows(0..<2) }
      pool.trim()
      drawFrames()
      XCTAssertEqual(Row.count, 2)
      XCTAssertEqual(shownWidgets.map(text), ["0", "1"])
    }

    func testTheAsyncPaginatorLoadsUnderTheLoopOfGLib() {
      open { rows(0..<3) }
      nonisolated(unsafe) let engine = engine
      MainActor.assumeIsolated {
        engine.paginator = Paginator(threshold: 100) { [weak engine] in
          try await Task.sleep(for: .milliseconds(10))
          engine?.set { rows(0..<30) }
          return false
        }
      }
      wait { text(y: 460) == "9" }
    }
  }
#endif
