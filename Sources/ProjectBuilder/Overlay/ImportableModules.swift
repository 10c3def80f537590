import Foundation

/// Decides what becomes of each `import` in a module's sources.
struct ImportableModules {
  /// Stand-ins on which the worker itself is built, so that no project may replace them.
  static let core: Set<String> = [
    "SwiftUI", "SwiftUICore", "UIKit", "Combine", "CoreGraphics", "os", "UniformTypeIdentifiers",
  ]
  /// Every module that the worker exports.
  static let standIns: Set<String> = core.union([
    "OSLog", "CoreLocation", "SnapshotPreferences", "Prefire",
  ])
  /// What the toolchain has on both iOS and Linux.
  static let toolchain: Set<String> = [
    "Swift", "Foundation", "Dispatch", "Observation", "Synchronization", "RegexBuilder",
    "Distributed", "_Concurrency", "_StringProcessing",
  ]
  /// Apple's modules whose useful part lives in another one here.
  private static let substitutes: [String: String] = [
    "Darwin": "Foundation", "CoreFoundation": "Foundation", "QuartzCore": "UIKit",
    "CoreText": "UIKit", "DeveloperToolsSupport": "SwiftUI", "CoreTransferable": "SwiftUI",
    "Accessibility": "SwiftUI", "Symbols": "SwiftUI",
    "MobileCoreServices": "UniformTypeIdentifiers",
  ]

  /// The project's own modules that are in reach. They win over a stand-in of the same name.
  var own: Set<String>
  var installed: Set<String>

  /// The module to import in place of `name`, or nil if it is missing.
  func resolve(_ name: String) -> String? {
    if own.contains(name) { return name }
    let module = Self.substitutes[name] ?? name
    return installed.contains(module) || Self.toolchain.contains(module) ? module : nil
  }
}
