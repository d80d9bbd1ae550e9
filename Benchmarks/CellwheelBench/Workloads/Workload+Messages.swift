import Cellwheel

// The same edits to an `Array` and to a `DiffableArray`. A step is the app's edit and the update.
extension Workload {
  private enum Edit: CaseIterable {
    case change, append, move

    var summary: String {
      switch self {
      case .change: "One struct changes"
      case .append: "A struct is added, or taken off again,"
      case .move: "The last struct goes to the top"
      }
    }

    func apply<List: RangeReplaceableCollection<Message> & MutableCollection>(
      to list: inout List, round: Int
    ) where List.Index == Int {
      switch self {
      case .change: list[0].text = "Edited \(round % 2)"
      case .append where round % 2 == 0: list.append(Message(id: -1))
      case .append: list.remove(at: list.count - 1)
      case .move: list.insert(list.remove(at: list.count - 1), at: 0)
      }
    }
  }

  static var messageEdits: [Workload] {
    Edit.allCases.flatMap { edit in
      [
        Workload(
          name: "\(edit)-message", summary: "\(edit.summary) in an Array of a tenth of the items",
          budget: Budget(allocationsPerFrame: 120, views: 21), slowness: 2_000,
          rival: "\(edit)-diffable"
        ) { editing(Message.list(count: $0 / 10 + 1), by: edit) },
        Workload(
          name: "\(edit)-diffable", summary: "The same in a DiffableArray",
          budget: Budget(allocationsPerFrame: 250, views: 21), slowness: 200
        ) { editing(DiffableArray(Message.list(count: $0 / 10 + 1)), by: edit) },
      ]
    }
  }

  private static func editing<List>(_ first: List, by edit: Edit) -> () -> Scene
  where
    List: RangeReplaceableCollection<Message> & MutableCollection & RandomAccessCollection,
    List.Index == Int
  {
    var (list, round) = (first, 0)
    return {
      let engine = makeEngine([messages(list)])
      return Scene(engine.pool) {
        edit.apply(to: &list, round: round)
        engine.set(sections: [messages(list)])
        round += 1
      }
    }
  }
}
