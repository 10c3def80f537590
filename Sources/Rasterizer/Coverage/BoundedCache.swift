/// Remembers the results of a pure function, and forgets them all when they grow too large.
final class BoundedCache<Key: Hashable, Value> {
  private let budget: Int
  private var values: [Key: Value] = [:]
  private(set) var byteCount: Int = 0
  private(set) var overflows: Int = 0

  init(megabytes: Int) {
    budget = megabytes << 20
  }

  func value(for key: Key, make: () -> (value: Value, byteCount: Int)) -> Value {
    if let value = values[key] { return value }
    let (value, size) = make()
    if byteCount + size > budget { overflows += 1 }
    guard size <= budget else { return value }
    if byteCount + size > budget {
      values = [:]
      byteCount = 0
    }
    values[key] = value
    byteCount += size
    return value
  }
}
