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

  /// A cell of a table.
  final class SlotView: ReusableView, HasModel, GTKView {
    struct Model: Equatable {
      var text: String = ""
      /// From 0 for the leading side to 1 for the other.
      var alignment: Float = 0
      var style: String = "plain"
    }

    let widget: Widget = label().styled("slot")
    var model: Model = Model() {
      didSet {
        widget.setText(model.text)
        gtk_label_set_xalign(OpaquePointer(widget), model.alignment)
        widget.setStyle(oldValue.style, false)
        widget.setStyle(model.style, true)
      }
    }
  }
#endif
