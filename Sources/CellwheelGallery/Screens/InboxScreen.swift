#if GTK
  import Cellwheel
  import CellwheelGTK

  /// Mail that is swiped one way to archive it, and the other to delete it.
  final class InboxScreen: Screen {
    private static let hint: String = "Swipe a message, or press Control and Left or Right"

    private let host: GTKHost = GTKHost(CollectionEngine(size: .zero))
    private let status: Widget = label(hint).styled("dim")
    private var mails: DiffableArray<Mail> = DiffableArray((0..<5_000).map(Mail.init))

    func makePage() -> Widget {
      show()
      return column(bar(status), scrolled(host))
    }

    private func show() {
      host.engine.set {
        CollectionSection(id: 0, items: mails, view: MailView.self, layout: .list(extent: 62))
          .separators(
            view: FillView.self, model: "rule", extent: 1, insets: LayoutInsets(leading: 14)
          )
          .searchText(\.sender)
          .swipeActions(
            .leading, view: ActionView.self,
            model: { [unowned self] in action("Archive", for: $0) }, extent: 110,
            onFullSwipe: { [unowned self] in remove($0, saying: "Archive") }
          )
          .swipeActions(
            .trailing, view: ActionView.self,
            model: { [unowned self] in action("Delete", for: $0) }, extent: 110,
            onFullSwipe: { [unowned self] in remove($0, saying: "Delete") })
      }
    }

    private func action(_ title: String, for mail: Mail) -> ActionView.Action {
      ActionView.Action(title: title) { [unowned self] in remove(mail, saying: title) }
    }

    private func remove(_ mail: Mail, saying title: String) {
      guard let index = mails.firstIndex(of: mail) else { return }
      mails.remove(at: index)
      status.setText("\(title)d “\(mail.subject)”")
      host.engine.performUpdates(animated: true) { show() }
    }
  }

  private struct Mail: Identifiable, Equatable {
    private static let senders: [String] = [
      "Allotment society", "City library", "Bicycle workshop", "Rail tickets", "Choir", "Film club",
      "Bakery",
    ]
    private static let subjects: [[String]] = [
      ["Seed swap on Saturday", "The water is back on"],
      ["Two books are due", "Your reservation is in"],
      ["Your brakes are mended", "Winter opening hours"],
      ["Your seat to the coast", "The timetable changes"],
      ["Rehearsal moves to Tuesday", "New scores to collect"],
      ["This month's programme", "Vote for the next film"],
      ["Your loaf is ready", "A sourdough class"],
    ]

    let id: Int
    var sender: String { Self.senders[noise(id, below: Self.senders.count)] }
    var subject: String { Self.subjects[noise(id, below: Self.senders.count)][id % 2] }
  }

  private final class MailView: ReusableView, HasModel, GTKView {
    let widget: Widget
    private let sender: Widget = label().styled("strong")
    private let subject: Widget = label().styled("dim")
    var model: Mail? {
      didSet {
        sender.setText(model?.sender ?? "")
        subject.setText(model?.subject ?? "")
      }
    }

    init() {
      widget = column(spacing: 2, sender, subject).styled("mail")
    }
  }

  private final class ActionView: ReusableView, HasModel, GTKView {
    struct Action {
      var title: String = ""
      var perform: () -> Void = {}
    }

    let widget: Widget = gtk_button_new().styled("action")
    var model: Action = Action() {
      didSet {
        gtk_button_set_label(widget.cast(), model.title)
        widget.setStyle("destructive", model.title == "Delete")
      }
    }

    init() {
      widget.on("clicked") { [unowned self] in model.perform() }
    }
  }
#endif
