#if GTK
  import Cellwheel
  import CellwheelGTK

  /// Two carousels that snap, over a waterfall.
  final class StoreScreen: Screen {
    private let host: GTKHost = GTKHost(CollectionEngine(size: .zero))

    func makePage() -> Widget {
      host.engine.allowsSelection = false
      host.engine.set {
        prints(
          "Featured", 0..<12, .carousel(itemSize: LayoutSize(width: 300, height: 160), spacing: 12)
        )
        .snapping(.item)
        prints(
          "New this week", 100..<160,
          .carousel(itemSize: LayoutSize(width: 170, height: 120), spacing: 12)
        )
        .snapping(.item)
        prints(
          "All prints", 1_000..<11_000,
          .waterfall(columns: 4, spacing: 12) { Double(130 + noise($0, below: 140)) })
      }
      let hint = label("Drag a shelf sideways, or hold Shift and turn the wheel").styled("dim")
      return column(bar(hint), scrolled(host))
    }

    private func prints(_ title: String, _ numbers: Range<Int>, _ layout: any SectionLayout)
      -> CollectionSection<Int>
    {
      CollectionSection(
        id: title, items: numbers, itemID: \.self, view: PrintView.self, layout: layout
      )
      .header(view: HeadingView.self, model: title, extent: 42)
      .insets(LayoutInsets(leading: 14, bottom: 4, trailing: 14))
    }
  }

  @MainActor
  private final class PrintView: @MainActor ReusableView, @MainActor HasModel, @MainActor GTKView {
    private static let moods: [String] = ["Quiet", "Early", "Far", "Misty", "High", "Late", "Wild"]
    private static let places: [String] = ["Hills", "Ridge", "Valley", "Dunes", "Pass", "Moor"]

    let widget: Widget
    private let image: Widget = picture()
    private let name: Widget = label().expanding()
    private let price: Widget = gtk_label_new(nil).styled("dim")
    var model: Int = 0 {
      didSet {
        showLandscape(model, in: image)
        name.setText("\(Self.moods[model % 7]) \(Self.places[model % 6])")
        price.setText("€\(12 + noise(model, below: 60))")
      }
    }

    init() {
      gtk_widget_set_vexpand(image, 1)
      widget = column(image, row(spacing: 6, name, price)).styled("product").clipped()
    }
  }
#endif
