/// Calls `body` with an object, without the retain and release that reading it from a variable
/// costs. Each such pair is a twentieth of a plain frame.
///
/// Invariant: whatever holds the object keeps it until `body` returns. That is so for the stack, its
/// sections and the live cells, because a call from the user's code waits in the engine's queue.
@inline(__always)
func withBorrowed<Object: AnyObject, Result>(
  _ object: consuming Object, _ body: (Object) throws -> Result
) rethrows -> Result {
  let reference = Unmanaged.passUnretained(object)
  _ = consume object
  return try reference._withUnsafeGuaranteedRef(body)
}

/// Releases a value that has just been taken out of the engine's state.
///
/// Assigning over it would release it during the access. It may hold the app's objects, whose `deinit`
/// may call the engine, and that would trap.
func releaseLate<Value>(_ old: Value) {
  withExtendedLifetime(old) {}
}
