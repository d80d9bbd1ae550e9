/// Returns whether a model is known to be unchanged, or nil if it is not `Equatable`.
///
/// An object always equals itself, so one that is compared with itself counts as changed.
func isEqual(_ first: Any, _ second: Any) -> Bool? {
  if let ours = object(in: first), ours === object(in: second) { return false }
  func equals<Value: Equatable>(_ value: Value) -> Bool { value == second as? Value }
  return (first as? any Equatable).map { equals($0) }
}

/// Returns the same test for many models of one type. It looks at the type once, and boxes no model.
@usableFromInline
func comparison<Model>(of type: Model.Type) -> (Model, Model) -> Bool {
  func open<Value: Equatable>(_ type: Value.Type) -> (Model, Model) -> Bool {
    { unsafeBitCast($0, to: type) == unsafeBitCast($1, to: type) }
  }
  guard !mayHoldObject(type), let equatable = type as? any Equatable.Type else {
    return { isEqual($0, $1) == true }
  }
  return open(equatable)
}

/// A value of the library's or the language's that only carries the app's model.
protocol ModelWrapper {
  static var wrappedType: Any.Type { get }
  var wrappedModel: Any? { get }
}

extension Optional: ModelWrapper {
  static var wrappedType: Any.Type { Wrapped.self }
  var wrappedModel: Any? { map { $0 as Any } }
}

/// Returns whether the values of a type are objects, or wrap one.
func mayHoldObject(_ type: Any.Type) -> Bool {
  type is AnyClass || (type as? any ModelWrapper.Type).map { mayHoldObject($0.wrappedType) } == true
}

private func object(in model: Any) -> AnyObject? {
  let type = type(of: model)
  guard mayHoldObject(type) else { return nil }
  guard !(type is AnyClass) else { return model as AnyObject }
  return (model as? any ModelWrapper)?.wrappedModel.flatMap(object(in:))
}
