#if GTK
  import Cellwheel
  import CellwheelGTK

  /// Twenty years of photos under pinned month headers. Zooming keeps the reader's place.
  final class PhotosScreen: Screen {
    private static let months: [String] = [
      "January", "February", "March", "April", "May", "June", "July", "August", "September",
      "October", "November", "December",
    ]

    private let host: GTKHost = GTKHost(CollectionEngine(size: .zero))
    private let status: Widget = label().expanding().styled("dim")
    private var columns: Int = 6

    func makePage() -> Widget {
      host.engine.allowsMultipleSelection = true
      host.engine.onSelectionChange = { [unowned self] in showStatus() }
      show()
      showStatus()
      return column(
        bar(
          status,
          button("Zoom out") { [unowned self] in zoom(by: 1) },
          button("Zoom in") { [unowned self] in zoom(by: -1) }),
        scrolled(host))
    }

    private func show() {
      host.engine.set {
        for age in 0..<240 {
          CollectionSection(
            id: age,
            items: age * 1_000..<age * 1_000 + (age == 0 ? 11 : 8 + noise(age, below: 400)),
            itemID: \.self, view: PhotoView.self,
            layout: .grid(columns: columns, aspectRatio: 1, spacing: 2)
          )
          .header(
            view: HeadingView.self, model: "\(Self.months[11 - age % 12]) \(2025 - age / 12)",
            extent: 44, pinned: true)
        }
      }
    }

    private func zoom(by change: Int) {
      columns = min(max(columns + change, 2), 14)
      host.engine.performUpdates(animated: true) { show() }
    }

    private func showStatus() {
      let count = host.engine.selectionCount
      status.setText(count == 0 ? "Click a photo, or drag a band over some" : "\(count) selected")
    }
  }

  @MainActor
  private final class PhotoView: @MainActor ReusableView, @MainActor HasModel, @MainActor GTKView {
    let widget: Widget = picture().styled("photo")
    var model: Int = 0 {
      didSet {
        showLandscape(model, in: widget)
        gtk_picture_set_alternative_text(OpaquePointer(widget), "Photo \(model)")
      }
    }
  }
#endif
