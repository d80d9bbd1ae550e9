#if GTK
  import Cellwheel
  import CellwheelGTK

  /// A section's title.
  final class HeadingView: ReusableView, HasModel, GTKView {
    let widget: Widget = label().styled("heading")
    var model: String = "" { didSet { widget.setText(model) } }
  }

  /// A background or a separator, whose model is its CSS class.
  final class FillView: ReusableView, HasModel, GTKView {
    let widget: Widget = row()
    var model: String = "fill" {
      didSet {
        widget.setStyle(oldValue, false)
        widget.setStyle(model, true)
      }
    }
  }
#endif
