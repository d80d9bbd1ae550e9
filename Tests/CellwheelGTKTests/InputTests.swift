#if GTK
  import Cellwheel
  import CellwheelGTK
  import XCTest

  final class InputTests: WindowTestCase {

    private func forms(_ count: Int) -> CollectionSection<Int> {
      CollectionSection(
        id: 0, items: 0..<count, itemID: \.self, view: Form.self, layout: .list(extent: 50))
    }

    private func form(_ item: Int) -> Form {
      engine.cell(at: ItemPosition(section: 0, item: item))?.view as! Form
    }

    func testClicksSelectAsOnADesktop() {
      open { rows(0..<100) }
      engine.allowsMultipleSelection = true
      var counts: [Int] = []
      engine.onSelectionChange = { [unowned self] in counts.append(engine.selectionCount) }
      send("mousemove 50 75 click 1 mousemove 50 175 keydown shift click 1 keyup shift")
      XCTAssertEqual(selected, [1, 2, 3])
      send("mousemove 50 125 keydown ctrl click 1 keyup ctrl")
      XCTAssertEqual(selected, [1, 3])
      send("mousemove 50 175 click 1")
      XCTAssertEqual(selected, [3])
      XCTAssertEqual(counts, [1, 3, 2, 1])
      XCTAssertEqual(engine.focusedPosition?.item, 3)
      XCTAssertNil(engine.highlightedPosition)
      XCTAssertNotEqual(
        gtk_widget_get_state_flags(widget(3)).rawValue & GTK_STATE_FLAG_SELECTED.rawValue, 0)
    }

    func testClickingAHalfHiddenRowDoesNotScroll() {
      open { rows(0..<100) }
      engine.scroll(to: 20)
      send("mousemove 50 5 click 1")
      XCTAssertEqual(selected, [0])
      XCTAssertEqual(engine.contentOffset, 20)
    }

    func testKeysMoveTheFocusAndTheSelection() {
      var opened: [Int] = []
      open { rows(0..<100).onSelect { opened.append($0) } }
      engine.allowsMultipleSelection = true
      send("key Down Down shift+Down shift+Down")
      XCTAssertEqual(selected, [1, 2, 3])
      send("key ctrl+Down Return")
      XCTAssertEqual([selected, opened], [[4], [4]])
      send("key Page_Down")
      XCTAssertEqual([engine.contentOffset, Double(selected[0])], [450, 13])
      send("key End Up")
      XCTAssertEqual([engine.contentOffset, Double(selected[0])], [4_500, 98])
      send("key Home ctrl+a")
      XCTAssertEqual([engine.contentOffset, Double(engine.selectionCount)], [0, 100])
    }

    func testAButtonAndAnEntryInACellGetTheirInput() {
      open { forms(100) }
      engine.allowsMultipleSelection = true
      send("mousemove 300 75 click 1")
      XCTAssertTrue(form(1).isOn)
      send("mousemove 50 125 click 1 key a space b Home c ctrl+a Right d")
      XCTAssertEqual(form(2).typed, "ca bd")
      XCTAssertEqual(selected, [])
      XCTAssertNil(engine.highlightedPosition)
    }

    func testAnEntryKeepsItsItemAndItsKeysWhileScrolledAway() {
      open { forms(100) }
      send("mousemove 50 125 click 1 key a")
      engine.scroll(to: 3_000)
      send("key b")
      XCTAssertEqual(form(2).typed, "ab")
    }

    func testAPinnedHeaderTakesTheClickFromTheRowBeneathIt() {
      open { forms(100).header(view: Form.self, model: 0, extent: 40, pinned: true) }
      engine.scroll(to: 540)
      send("mousemove 300 20 click 1")
      XCTAssertTrue((engine.headerCell(inSection: 0)?.view as! Form).isOn)
      XCTAssertFalse(form(10).isOn)
      send("mousemove 300 45 click 1")
      XCTAssertTrue(form(10).isOn)
    }

    func testDraggingARowMovesItAndEscapePutsItBack() {
      var numbers = Array(0..<20)
      open { rows(numbers).reorderable() }
      engine.onMove = { [unowned self] from, to in
        numbers.insert(numbers.remove(at: from.item), at: to.item)
        engine.set { rows(numbers).reorderable() }
      }
      send("mousemove 50 75 mousedown 1 sleep 0.05 mousemove 50 120 sleep 0.05 mousemove 50 225")
      XCTAssertEqual(bounds(of: widget(1)).y, 200)
      send("mouseup 1")
      waitForRest()
      XCTAssertEqual([25, 75, 125, 175, 225].map { text(y: $0) }, ["0", "2", "3", "4", "1"])

      send(
        "mousemove 50 25 mousedown 1 sleep 0.05 mousemove 50 200 sleep 0.05 key Escape mouseup 1")
      XCTAssertEqual(numbers.prefix(5), [0, 2, 3, 4, 1])
      send("key Home alt+Down")
      XCTAssertEqual(numbers.prefix(5), [2, 0, 3, 4, 1])
    }

    func testHoldingARowLiftsIt() {
      open { rows(0..<20).reorderable() }
      send("mousemove 50 75 mousedown 1")
      wait { engine.liftedPosition?.item == 1 }
      send("mouseup 1")
      XCTAssertNil(engine.liftedPosition)
    }
  }
#endif
