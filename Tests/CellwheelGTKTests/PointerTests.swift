#if GTK
  import Cellwheel
  import CellwheelGTK
  import XCTest

  private final class Action: ReusableView, HasModel, GTKView {
    nonisolated(unsafe) static var clicked: [Int] = []
    let widget: Widget = gtk_button_new()
    var model = 0

    init() { connectSignal("clicked", of: widget) { [unowned self] in Self.clicked.append(model) } }
  }

  final class PointerTests: WindowTestCase {
    private func cards(id: Int = 0) -> CollectionSection<Int> {
      rows(0..<50, id: id, .carousel(itemSize: LayoutSize(width: 100, height: 100)))
    }

    func testADoubleClickActivatesARightClickAsksAndAPlainClickDeselects() {
      var heard: [String] = []
      open {
        rows(0..<100).onActivate { heard.append("open \($0)") }.onDeselect {
          heard.append("lose \($0)")
        }
      }
      engine.allowsMultipleSelection = true
      engine.onContextMenu = { heard.append("menu \($0[0].item) at \($1.y)") }
      engine.setSelection([1, 2].map { ItemPosition(section: 0, item: $0) })
      send("mousemove 50 225 click --repeat 2 --delay 40 1 mousemove 50 325 click 3")
      XCTAssertEqual(heard, ["lose 1", "lose 2", "open 4", "menu 6 at 325.0"])
    }

    func testABandFromEmptySpaceIsDrawnAndEscapeUndoesIt() {
      open { rows(0..<10, .grid(columns: 4, extent: 100)) }
      engine.allowsMultipleSelection = true
      drag((350, 400), (300, 300), (150, 150))
      XCTAssertEqual(selected, [5, 6, 7, 9])
      let band = shownWidgets.first { String(cString: gtk_widget_get_css_name($0)) == "rubberband" }
      XCTAssertEqual(band.map(bounds), LayoutRect(x: 150, y: 150, width: 200, height: 250))
      send("key Escape mouseup 1")
      XCTAssertEqual([selected.count, shownWidgets.count], [0, 10])
    }

    func testAMouseFlickTurnsAPage() {
      open { cards().snapping(.page) }
      let moves = (1...12).map { "sleep 0.02 mousemove \(300 - 15 * $0) 50" }
      send("mousemove 300 50 mousedown 1 \(moves.joined(separator: " ")) mouseup 1")
      waitForRest()
      XCTAssertEqual(engine.carouselOffset(inSection: 0), 400)
    }

    func testADraggedCarouselIsFollowedThroughAnInsertionAbove() {
      open { cards() }
      drag((100, 50), (150, 50), (200, 50))
      engine.set {
        rows(0..<1, id: 1)
        cards()
      }
      send("mousemove 250 50 sleep 0.2")
      XCTAssertLessThan(engine.carouselOffset(inSection: 1)!, -50)
      send("mouseup 1")
      waitForRest()
      XCTAssertEqual(engine.carouselOffset(inSection: 1), 0)
    }

    func testADraggedRowTakesTheFocus() {
      var moved: [Int] = []
      open { rows(0..<20).reorderable() }
      engine.onMove = { from, _ in moved.append(from.item) }
      send("key Down Down")
      drag((50, 225), (50, 250), (50, 325))
      send("mouseup 1 key alt+Up")
      XCTAssertEqual(moved, [4, 4])
    }

    func testADragAcrossSwipesAndTheActionsTakeAClickOrAKey() {
      Action.clicked = []
      open {
        rows(0..<20).reorderable().swipeActions(
          .trailing, view: Action.self, model: { $0 }, extent: 100)
      }
      drag((300, 125), (270, 127), (220, 130))
      XCTAssertEqual(bounds(of: widget(2)).x, -80)
      XCTAssertNil(engine.liftedPosition)
      send("sleep 0.2 mouseup 1")
      waitForRest()
      send("mousemove 350 125 click 1")
      XCTAssertEqual(engine.swipedPosition?.item, 2)
      engine.focus(at: ItemPosition(section: 0, item: 5))
      send("key ctrl+Left")
      waitForRest()
      send("key Tab space")
      wait { Action.clicked == [2, 5] }
    }

    func testASelectionIsDroppedOntoATargetThatHasAStyleClass() {
      var drops: [[Int]] = []
      open { rows(0..<20).reorderable().acceptsDrop { $0 == 6 } }
      engine.allowsMultipleSelection = true
      engine.onMoveItems = { _, _ in XCTFail("It missed the target.") }
      engine.onDrop = { drops.append($0.map(\.item) + [$1.item]) }
      engine.setSelection([1, 3].map { ItemPosition(section: 0, item: $0) })
      drag((50, 75), (50, 120), (50, 325))
      XCTAssertEqual(gtk_widget_has_css_class(widget(6), "drop-target"), 1)
      send("mouseup 1")
      XCTAssertEqual(drops, [[1, 3, 6]])
    }

    func testAGroupTakesARowToAnotherListByMouseAndByKeyAndEscapeCancels() {
      let hosts = (0..<2).map { _ in GTKHost(CollectionEngine(size: .zero)) }
      var lists = [[0, 1, 2], [10, 11]]
      func show() {
        for (host, list) in zip(hosts, lists) { host.engine.set { rows(list).reorderable() } }
      }
      let box: Widget = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)
      gtk_box_set_homogeneous(cast(box), 1)
      for host in hosts { gtk_box_append(cast(box), scrolled(host)) }
      weak var drags: GTKDragGroup?
      do {
        let group = GTKDragGroup(hosts, in: box)
        group.group.onMove = { move in
          let (source, destination) = (
            move.source === hosts[0].engine ? 0 : 1, move.destination === hosts[0].engine ? 0 : 1
          )
          lists[destination].insert(lists[source].remove(at: move.from[0].item), at: move.to.item)
          show()
        }
        (host, drags) = (hosts[0], group)
        show()
        present(group.widget)
      }
      drag((50, 25), (100, 30), (300, 75))
      send("key Escape mouseup 1")
      wait { !engine.isAnimating }
      XCTAssertEqual(lists, [[0, 1, 2], [10, 11]])
      drag((50, 25), (100, 30), (300, 75))
      send("mouseup 1")
      XCTAssertEqual(lists, [[1, 2], [10, 0, 11]])
      send("key End alt+Right")
      send("key alt+Up")
      XCTAssertEqual(lists, [[1], [2, 10, 0, 11]])
      close()
      wait { drags == nil }
    }
  }
#endif
