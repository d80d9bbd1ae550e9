/// An item, a header, a footer or a decoration, for the test kit.
package struct CheckedElement {
  package struct Name: Hashable {
    package let role: CellRole
    package let section: Int
    package let index: Int
  }

  package let name: Name
  /// Where it belongs, and where it shows.
  package let frame: LayoutRect
  package let shown: LayoutRect
  package let cell: ReusableCell?
}

// What the test kit needs to know beyond the public API.
extension CollectionEngine {
  /// Whether cells are sliding or fading.
  package var isAnimatingCells: Bool { coordinator.animator.isActive }

  /// The item that stands in a drag's gap, also while a drop waits for its answer.
  package var carriedPosition: ItemPosition? { space.carried?.item }

  /// The cells that the host holds while it animates their exits.
  package var heldCells: [ReusableCell] { coordinator.presenter.heldCells }

  /// Whether a measurement may move anything.
  package var isSelfSizing: Bool { space.stack.isSelfSizing }

  /// Changes with each measurement that may do more than push later lines along: one in a layout
  /// that packs its items by their sizes, or in content where frames overflow their sections.
  package var rearrangementCount: Int {
    stack.sections.reduce(coordinator.pass.repackingCount) { count, section in
      let onlyPushes = section.original.isSequential && space.stack.overhang <= 1 / scale
      return onlyPushes ? count : count &+ section.original.sizeRevision
    }
  }

  /// How many calls callbacks have made that may change the screen, the answers to moves aside.
  package var interruptionCount: Int { requested.interruptionCount }

  /// Returns whether a finger holds a carousel, or with nil the axis.
  package func isHeld(inSection section: Int?) -> Bool {
    coordinator.scrolls.isHeld(Lane(section: section))
  }

  /// Returns the elements around the live area, found without their cells.
  package func nearbyElements() -> [CheckedElement] {
    var ids: Set<ElementID> = []
    let reach = isAnimatingCells ? 3 * max(size.width, size.height) : space.stack.overhang + 1
    space.forEachElement(in: space.liveRect.grown(by: reach), using: ItemCollector()) {
      ids.insert($0)
    }
    return ids.sorted().compactMap { id in
      guard let frame = space.frame(of: id), let shown = coordinator.animator.appearance(of: id)
      else { return nil }
      return CheckedElement(
        name: .init(role: CellRole(kind: id.role), section: id.section, index: id.index),
        frame: space.outward(frame), shown: space.outward(shown.frame), cell: live.cell(of: id))
    }
  }

  /// Returns how far scrolls have moved a section's items on screen, corrections aside.
  package func scrolledDistance(inSection section: Int?) -> LayoutPoint {
    let across = section.flatMap(space.carousel)?.position.scrolled ?? 0
    let moved = space.outward(
      LayoutRect(x: -across, y: -space.position.scrolled, width: 0, height: 0))
    return LayoutPoint(x: moved.x - space.outward(.zero).x, y: moved.y)
  }
}
