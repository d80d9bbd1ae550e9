#if GTK
  import Cellwheel
  import CellwheelGTK

  /// A chat that loads history at the top, and whose images arrive late. Neither moves the text.
  /// A reply streams in word by word, and each word costs only its own message.
  final class MessengerScreen: Screen {
    private let host: GTKHost = GTKHost(CollectionEngine(size: .zero))
    private let status: Widget = label().styled("dim")
    private let entry: Widget = gtk_entry_new().expanding()
    private var messages: DiffableArray<Message> = DiffableArray((-30..<0).map(Message.init(id:)))

    func makePage() -> Widget {
      let history = Paginator(threshold: 400, edge: .start) { [unowned self] in
        status.setText("Loading earlier messages…")
        try await Task.sleep(for: .milliseconds(500))
        let oldest = messages[0].id
        messages.insert(contentsOf: (oldest - 30..<oldest).map(Message.init(id:)), at: 0)
        show()
        return messages.count < 3_000
      }
      host.engine.anchoring = .conversation
      host.engine.allowsSelection = false
      host.engine.contentInsets = LayoutInsets(top: 8, bottom: 8)
      show()
      host.engine.scroll(to: .infinity)
      host.engine.paginator = history
      gtk_entry_set_placeholder_text(entry.cast(), "Write a message")
      entry.on("activate") { [unowned self] in send() }
      return column(
        bar(label("Weekend walk").styled("strong").expanding(), status), scrolled(host),
        row(spacing: 8, entry, button("Send") { [unowned self] in send() }).styled("composer"))
    }

    private func show() {
      status.setText("\(messages.count) messages")
      host.engine.set {
        CollectionSection(
          id: "messages", items: messages, view: MessageView.self,
          layout: .list(estimatedExtent: 50))
      }
    }

    private func send() {
      let text = String(cString: gtk_editable_get_text(OpaquePointer(entry)))
      guard !text.isEmpty, let last = messages.last else { return }
      gtk_editable_set_text(OpaquePointer(entry), "")
      messages.append(Message(id: last.id + 1, text: text, isMine: true, hasImage: false))
      host.engine.performUpdates(animated: true) {
        show()
        host.engine.scroll(to: .infinity)
      }
      Task { try await streamReply() }
    }

    private func streamReply() async throws {
      try await Task.sleep(for: .milliseconds(400))
      let id = (messages.last?.id ?? 0) + 1
      messages.append(Message(id: id, text: "", isMine: false, hasImage: false))
      let reply =
        "Good idea. I'll check the buses and the tides tonight, pack something for lunch, and "
        + "send you the route once I have found the map that shows the old quarry path."
      for word in reply.split(separator: " ") {
        // History may have come above it, and other messages below.
        messages[id - messages[0].id].text += "\(word) "
        show()
        try await Task.sleep(for: .milliseconds(80))
      }
    }
  }

  private struct Message: Identifiable, Equatable {
    let id: Int
    var text: String
    let isMine: Bool
    let hasImage: Bool
  }

  extension Message {
    fileprivate init(id: Int) {
      let lines = [
        "Shall we take the ridge path on Saturday?", "Yes! What time?",
        "The first bus leaves at ten past seven. If we miss it, the next one is not until nine, and the light will be gone by then.",
        "I'll bring coffee.", "The forecast says clear until the afternoon.",
        "Good. My boots have only just dried out from last time.", "This was the view from the top",
        "That is worth the early start.",
      ]
      let turn = (id % 8 + 8) % 8
      self.init(id: id, text: lines[turn], isMine: turn % 2 == 1, hasImage: turn == 6)
    }
  }

  @MainActor
  private final class MessageView: @MainActor ReusableView, @MainActor HasModel, @MainActor GTKView
  {
    private static var loadedImages: Set<Int> = []

    let widget: Widget
    private let bubble: Widget
    private let text: Widget = gtk_label_new(nil)
    private let image: Widget = picture().styled("round")
    private let frame: Widget = gtk_overlay_new()
    var model: Message?

    init() {
      gtk_label_set_wrap(OpaquePointer(text), 1)
      gtk_label_set_wrap_mode(OpaquePointer(text), PANGO_WRAP_WORD_CHAR)
      gtk_label_set_max_width_chars(OpaquePointer(text), 44)
      gtk_label_set_xalign(OpaquePointer(text), 0)
      // An overlay gives the picture a fixed size, where it would grow with the row's width.
      gtk_overlay_add_overlay(OpaquePointer(frame), image)
      gtk_widget_set_size_request(frame, 280, 160)
      bubble = column(spacing: 6, text, frame).styled("bubble")
      widget = column(bubble).styled("message")
    }

    func didBind(_ token: BindingToken) {
      guard let message = model else { return }
      text.setText(message.text)
      bubble.setStyle("mine", message.isMine)
      gtk_widget_set_halign(bubble, message.isMine ? GTK_ALIGN_END : GTK_ALIGN_START)
      gtk_widget_set_visible(frame, 0)
      guard message.hasImage else { return }
      guard !Self.loadedImages.contains(message.id) else { return showImage(of: message) }
      Task {
        try await Task.sleep(for: .milliseconds(700))
        Self.loadedImages.insert(message.id)
        // By now the view may show another message. If not, the host sees it grow.
        if token.isCurrent { showImage(of: message) }
      }
    }

    private func showImage(of message: Message) {
      showLandscape(message.id, in: image)
      gtk_widget_set_visible(frame, 1)
    }
  }
#endif
