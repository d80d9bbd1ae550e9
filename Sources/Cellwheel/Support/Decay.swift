/// Returns e to the power of `-x`, for `x` of zero or more. The library has no Foundation to ask.
///
/// It squares a tiny step, so each further squaring halves the error.
package func decay(_ x: Double, squarings: Int = 24) -> Double {
  var result = 1 / (1 + x / Double(1 << squarings))
  for _ in 0..<squarings { result *= result }
  return result
}
