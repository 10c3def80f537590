import StillsPreviews
import StillsSnapshotModel
import SwiftUI

/// How the time from body to display list grows with a view's size.
///
/// It is taken in this process, since the command's fixed costs would flatter the ratios.
@MainActor
enum Growth {
  private struct StoppedClock: PreviewClock {
    func pass(_ seconds: Double, settle: () -> Bool) {}
  }

  private struct LongStack: PreviewProvider {
    static var previews: some View {
      // All numbers have five digits, so that the texts of both sizes are alike.
      VStack { ForEach(0..<size, id: \.self) { Text("Row \(10_000 + $0) of round \(round)") } }
    }
  }

  private struct DeepTree: PreviewProvider {
    static var previews: some View { Level(depth: size) }
  }

  private struct Level: View {
    let depth: Int

    var body: some View {
      let stack = depth.isMultiple(of: 2) ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())
      stack {
        Text("\(depth).\(round)").fixedSize()
        if depth > 1 { Level(depth: depth - 1) }
      }
    }
  }

  private static var size: Int = 0
  /// In every text, so that no round finds its texts in a cache.
  private static var round: Int = 100

  static func rows() throws -> [Row] {
    [
      try row("A stack of 10,000 texts against 1,000", LongStack.self, from: 1000, rounds: 5),
      try row("A tree 200 deep against 20", DeepTree.self, from: 20, rounds: 20),
    ]
  }

  private static func row(
    _ work: String, _ provider: any PreviewProvider.Type, from smaller: Int, rounds: Int
  ) throws -> Row {
    let source = DiscoveredSource(provider: provider)
    let small = try time(source, size: smaller, rounds: rounds)
    let large = try time(source, size: smaller * 10, rounds: rounds)
    return Row(
      work: work, basis: "\(large.duration) and \(small.duration)", figure: large / small,
      target: .atMost(12))
  }

  private static func time(_ source: DiscoveredSource, size: Int, rounds: Int) throws -> Double {
    self.size = size
    let address = try source.split(clock: StoppedClock())[0].address
    return try Stopwatch.best(of: rounds) {
      round += 1
      _ = try source.draw(at: address, options: DrawingOptions(), clock: StoppedClock())
    }
  }
}
