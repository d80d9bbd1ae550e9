/// The items that one listener has been told are in some condition, such as being in view.
///
/// It turns changes of that set into balanced events, and can stop between any two of them.
final class Sightings {
  enum Condition: CaseIterable {
    case visible, impressed, upcoming

    var beginning: ItemEvent {
      switch self {
      case .visible: .appear
      case .impressed: .beginImpression
      case .upcoming: .prefetch
      }
    }

    var ending: ItemEvent {
      switch self {
      case .visible: .disappear
      case .impressed: .endImpression
      case .upcoming: .cancelPrefetch
      }
    }
  }

  let condition: Condition
  /// The listener, or nil for the sections' own callbacks.
  private let observer: (any ItemObserver)?
  /// The positions that have begun and not ended, ascending.
  private let begun: RingBuffer<ItemPosition> = RingBuffer()
  /// The positions that are in the condition now, ascending. The watcher fills it.
  let wanted: RingBuffer<ItemPosition> = RingBuffer()
  /// The endings of items that began before an update. Each carries the item as it was then.
  private var endings: [ItemPosition: () -> Void] = [:]
  /// The endings of items that an update has deleted.
  private let departures: RingBuffer<() -> Void> = RingBuffer()

  init(_ condition: Condition, observer: (any ItemObserver)?) {
    self.condition = condition
    self.observer = observer
  }

  var isEmpty: Bool { begun.isEmpty && departures.isEmpty }

  func listens(to section: PreparedSection) -> Bool {
    observer != nil || section.content.handler(for: condition.beginning) != nil
      || section.content.handler(for: condition.ending) != nil
  }

  /// Follows the items through an update. Call it while `stack` is still the one before.
  func follow(_ map: PositionMap, from stack: SectionStack) {
    var survivors: [ItemPosition] = []
    var kept: [ItemPosition: () -> Void] = [:]
    while !begun.isEmpty {
      let old = begun.removeFirst()
      let ending =
        observer != nil
        ? nil
        : endings[old]
          ?? stack.sections[old.section].content.handler(for: condition.ending)?.prepareCall(
            old.item)
      if let new = map.follow(old) {
        survivors.append(new)
        kept[new] = ending
      } else if let ending {
        departures.append(ending)
      } else if let observer {
        departures.append { [event = condition.ending] in observer.send(event, at: old) }
      }
    }
    for position in survivors.sorted() { begun.append(position) }
    endings = kept
  }

  /// Ends what is no longer wanted. An upcoming item that has got its cell ends without an event.
  func sendEndings(in stack: SectionStack, on stage: Stage) {
    while !departures.isEmpty { departures.removeFirst()() }
    var next = 0
    var stayCount = 0
    for index in 0..<begun.count {
      let position = begun[index]
      while next < wanted.count, wanted[next] < position { next += 1 }
      if stage.isOutdated || (next < wanted.count && wanted[next] == position) {
        begun[stayCount] = position
        stayCount += 1
        continue
      }
      let ending = endings.isEmpty ? nil : endings.removeValue(forKey: position)
      if condition == .upcoming, stage.items.index(of: position) != nil { continue }
      if let ending { ending() } else { send(condition.ending, at: position, in: stack) }
    }
    while begun.count > stayCount { _ = begun.removeLast() }
  }

  /// Begins what is newly wanted. Call it after the endings.
  func sendBeginnings(in stack: SectionStack, on stage: Stage) {
    var index = 0
    while begun.count < wanted.count, !stage.isOutdated {
      let position = wanted[index]
      if index == begun.count || begun[index] != position {
        begun.insert(position, at: index)
        send(condition.beginning, at: position, in: stack)
      }
      index += 1
    }
  }

  private func send(_ event: ItemEvent, at position: ItemPosition, in stack: SectionStack) {
    if let observer { return observer.send(event, at: position) }
    stack.sections[position.section].content.handler(for: event)?.call(position.item)
  }
}
