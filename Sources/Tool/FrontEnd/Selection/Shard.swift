import StillsSupport

/// One of several equal parts of a run.
package struct Shard: Hashable, Sendable, CustomStringConvertible {
  package static let whole: Shard = Shard(index: 1, count: 1)

  /// Counted from 1.
  package let index: Int
  package let count: Int

  package var description: String { "\(index)/\(count)" }

  /// This shard's items, in their order.
  ///
  /// Each goes to the shard that its id hashes to or, if that is full, to the next with room. So
  /// sizes differ by one at most, costly neighbours are spread, and a new id moves few others.
  package func select<Item>(from items: [Item], id: (Item) -> String) -> [Item] {
    guard count > 1 else { return items }
    let hashes = items.map { UInt64(Digest.hex64(id($0)), radix: 16) ?? 0 }
    let size = items.count / count
    var largerShardsLeft = items.count % count
    var loads: [Int: Int] = [:]
    var chosen: [Int] = []
    for position in items.indices.sorted(by: { hashes[$0] < hashes[$1] }) {
      var shard = Int(hashes[position] % UInt64(count))
      while loads[shard, default: 0] >= size + min(1, largerShardsLeft) {
        shard = (shard + 1) % count
      }
      if loads[shard, default: 0] == size { largerShardsLeft -= 1 }
      loads[shard, default: 0] += 1
      if shard == index - 1 { chosen.append(position) }
    }
    return chosen.sorted().map { items[$0] }
  }
}

extension Shard {
  package init?(_ text: String) {
    let parts = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) }
    guard parts.count == 2, let index = parts[0], let count = parts[1], index >= 1, index <= count
    else { return nil }
    self.init(index: index, count: count)
  }
}
