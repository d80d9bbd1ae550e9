import Cellwheel
import CellwheelTerminal
import Foundation

/// One list of made-up users, shown three ways, with a search and pages that load as you scroll.
final class UsersScreen: DemoScreen {
  private struct User: Equatable {
    /// Zero stands for the notice that takes the place of an empty list.
    let id: Int

    var name: String { "User \(id)" }
    var login: String { "@\(["ash", "birch", "cedar", "elm", "fir", "oak", "yew"][id % 7])\(id)" }
    var figures: String { "\(id * 7 % 90) repos, \(id * 53 % 900) followers" }
    var bio: String { sampleText(words: 4 + id % 5, seed: id) }
  }

  private enum Look: Int, CaseIterable {
    case table, strip, grid
  }

  let engine: CollectionEngine = CollectionEngine(size: .zero)
  private var users: [User] = (1...30).map(User.init)
  private var look: Look = .table
  private var query: String = ""
  private var isSearching: Bool = false
  private var isOffline: Bool = false
  private var news: String?

  init() {
    engine.paginator = Paginator(threshold: 5) { [unowned self] request in
      guard !isOffline else { return request.fail() }
      users += (users.count + 1...users.count + 30).map(User.init)
      show()
      request.finish(hasMore: users.count < 600)
    }
    show()
  }

  var hint: String {
    isSearching ? "Search: \(query)_ (Enter ends)" : news ?? "v view, / search, o offline, q quit"
  }

  func handle(_ key: TerminalKey) -> Bool {
    news = nil
    if isSearching {
      isSearching = key != .enter && key != .escape
      if let character = key.character { query.append(character) }
      query += key.pastedText ?? ""
      if key == .backspace { query = String(query.dropLast()) }
      if key == .escape { query = "" }
    } else if key == .typing("/") {
      isSearching = true
    } else if key == .typing("v") {
      look = Look.allCases[(look.rawValue + 1) % Look.allCases.count]
    } else if key == .typing("o") {
      isOffline.toggle()
      users = []
    } else {
      return false
    }
    show()
    if key == .typing("o") { engine.paginator?.reset() }
    return true
  }

  private func show() {
    let found = users.filter {
      query.isEmpty || "\($0.name) \($0.login)".localizedCaseInsensitiveContains(query)
    }
    let notice =
      isOffline
      ? "Loading failed. Press o to go online." : "No user matches. Press / to search again."
    let layout: any SectionLayout =
      switch look {
      case _ where found.isEmpty: .adaptive { .list(extent: $0.viewportExtent) }
      case .table: .list(extent: 2, spacing: 1)
      case .strip: .flow(itemSize: LayoutSize(width: 26, height: 12), lineSpacing: 2)
      case .grid:
        .adaptive { .grid(columns: 2, extent: max(4, ($0.viewportExtent / 4).rounded(.down))) }
      }
    engine.set(
      sections: [
        CollectionSection(
          id: "users", items: found.isEmpty ? [User(id: 0)] : found, itemID: \.id, layout: layout
        )
        .cell(view: Banner.self, model: { $0.id == 0 ? notice : nil })
        .cell(
          view: Label.self,
          model: { [look] in
            look == .table ? "\($0.name) \($0.login), \($0.figures)\n\($0.bio)" : nil
          }
        )
        .cell(
          view: Card.self,
          model: {
            Card.Model(
              text: "\($0.name) \($0.login)\n\($0.figures)\n\($0.bio)",
              colour: Card.palette[$0.id % 5])
          }
        )
        .selectable { $0.id != 0 }
        .onSelect { [unowned self] in news = "Tapped \($0.name)" }
      ], axis: look == .strip && !found.isEmpty ? .horizontal : .vertical)
  }
}
