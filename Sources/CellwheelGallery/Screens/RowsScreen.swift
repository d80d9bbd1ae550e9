#if GTK
  import Cellwheel
  import CellwheelGTK

  /// A million rows, with live counts of the views that show them.
  final class RowsScreen: Screen {
    private let host: GTKHost = GTKHost(CollectionEngine(size: .zero))
    private let counts: Widget = label().expanding()

    func makePage() -> Widget {
      let engine = host.engine
      var made = 0
      engine.pool.register(CollectionViewCell<NumberView, Int>.self) {
        made += 1
        return NumberView(serial: made)
      }
      engine.set {
        CollectionSection(
          id: "rows", items: 1...1_000_000, itemID: \.self, view: NumberView.self,
          layout: .list(extent: 44)
        )
        .onAppear { [unowned self] _ in showCounts() }
      }
      return column(
        bar(
          counts,
          button("First") { engine.animateScroll(to: ItemPosition(section: 0, item: 0)) },
          button("Last") { engine.animateScroll(to: ItemPosition(section: 0, item: 999_999)) }),
        scrolled(host))
    }

    private func showCounts() {
      let statistics = host.engine.pool.statistics
      counts.setText("1,000,000 rows · \(statistics.created) views · \(statistics.reused) reuses")
    }
  }

  /// A row whose badge names the view object, so that its reuse can be seen.
  private final class NumberView: HasModel, GTKView {
    let widget: Widget
    private let title: Widget = label().expanding()
    var model: Int = 0 { didSet { title.setText("Row \(model)") } }

    init(serial: Int) {
      let badge = label("view \(serial)").styled("badge", "hue\(serial % 12)")
      gtk_widget_set_valign(badge, GTK_ALIGN_CENTER)
      widget = row(title, badge).styled("line")
    }
  }
#endif
