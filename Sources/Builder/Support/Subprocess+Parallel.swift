import Foundation
import StillsSupport

extension Subprocess {
  /// Runs as many at once as there are cores. The results are in the commands' order.
  static func run(_ tool: URL, each commands: [[String]]) throws -> [Result] {
    try commands.mapInParallel { try run(tool, $0) }
  }
}
