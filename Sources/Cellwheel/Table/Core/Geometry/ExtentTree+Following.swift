extension ExtentTree {
  /// Returns a tree with each length where its line is after an edit, and takes over the reference.
  ///
  /// - Parameters:
  ///   - sources: The map from the indexes now to those before.
  ///   - length: That of the new lines.
  func following(_ old: Tree, by sources: IndexMap, inserting length: Double) -> Tree {
    defer { release(old) }
    if length < 0, self[old].all.unknownCount == self[old].all.count {
      return run(of: sources.oldCount)
    }
    var new: Tree = 0
    for kept in sources.runs {
      new = concatenate(new, run(of: kept.old - Int(self[new].all.count), each: length))
      new = concatenate(new, slice(old, kept.new..<kept.new + kept.count))
    }
    return concatenate(new, run(of: sources.oldCount - Int(self[new].all.count), each: length))
  }
}
