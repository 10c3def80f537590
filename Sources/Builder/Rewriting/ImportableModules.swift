import Foundation

/// Decides what becomes of each `import` in a module's sources.
struct ImportableModules {
  /// The frameworks that are part of every worker, so that no project may replace them.
  static let core: Set<String> = [
    "SwiftUI", "SwiftUICore", "UIKit", "UIKitCore", "Combine", "CoreGraphics",
    "UniformTypeIdentifiers",
  ]

  /// The folders in Sources/Frameworks that are built with the command. Any other is a framework
  /// of the `FrameworkStore`.
  static let builtIn: Set<String> = core.union([
    "StillsFoundation", "StillsResources", "StillsLook", "StillsSolver", "PreviewMacros",
    "_Testing_CoreGraphics",
    "_Testing_UIKit",
  ])

  /// The products of other packages that are not fetched, since a module here stands in for them.
  static let suppliedProducts: Set<String> = core.union(["SnapshotPreferences", "Prefire"])

  static let standardLibrary: Set<String> = [
    "Swift", "Builtin", "_Concurrency", "_StringProcessing",
  ]

  /// What the toolchain has on both iOS and Linux.
  static let toolchain: Set<String> = standardLibrary.union([
    "Foundation", "Dispatch", "Observation", "Synchronization", "RegexBuilder", "Distributed",
  ])

  /// Apple's modules whose useful part lives in another one here.
  private static let substitutes: [String: String] = [
    "Darwin": "Foundation", "CoreFoundation": "Foundation", "MachO": "Foundation",
    "QuartzCore": "UIKit",
    "DeveloperToolsSupport": "SwiftUI", "CoreTransferable": "SwiftUI",
    "Accessibility": "SwiftUI", "Symbols": "SwiftUI",
  ]

  /// Apple's modules that are missing here, but bring along others that aren't.
  private static let companions: [String: [String]] = [
    "PencilKit": ["UIKit"], "PassKit": ["UIKit"], "MetalKit": ["UIKit"], "ARKit": ["UIKit"],
    "EventKitUI": ["UIKit", "EventKit"], "UserNotificationsUI": ["UIKit", "UserNotifications"],
    "SensorKit": ["CoreLocation"],
  ]

  /// Types that come with SwiftUI or Foundation here, but not on iOS.
  static let uninvitedTypes: Set<String> = [
    "Subscription", "Subscriber", "Subject", "Publisher", "Scheduler", "Cancellable", "Future",
    "Record", "Empty", "Fail", "Just", "Deferred", "Process", "Host", "AffineTransform",
    "XMLDocument", "XMLElement", "XMLNode",
  ]

  /// Types that every file sees here, and on iOS only one that imports Foundation or a framework.
  static let foundationTypes: Set<String> = [
    "Notification", "Operation", "Progress", "Timer", "Thread", "Stream", "Port", "Unit",
    "Measurement", "Dimension", "Expression", "Formatter", "Scanner",
  ]

  /// The modules whose spelling is known, whether they are here or not.
  static var familiar: Set<String> {
    core.union(toolchain).union(substitutes.keys).union(companions.keys)
  }

  /// The name under which what was left out of a module counts as missing.
  static func missingPart(of module: String) -> String { "part of \(module)" }

  /// The project's own modules that are in reach. They win over a stand-in of the same name.
  var own: Set<String>
  var installed: Set<String>
  /// For each own module, its public types with an uninvited name, such as `struct Shop.Record`.
  var rivalTypes: [String: [String]] = [:]
  /// Whether the own modules are compiled for `@testable import`.
  var areTestable: Bool = false

  /// What a file still gets from importing the missing module `name`.
  func companions(of name: String) -> [String] {
    (Self.companions[name] ?? []).filter(installed.contains)
  }

  /// The module to import in place of `name`, or nil if it is missing.
  func resolve(_ name: String) -> String? {
    if own.contains(name) || installed.contains(name) { return name }
    // Apple's overlay `_AVKit_SwiftUI` is part of AVKit here.
    let overlaid = name.wholeMatch(of: /_(\w+)_(?:SwiftUI|UIKit)/).map { String($0.1) }
    let module = Self.substitutes[name] ?? overlaid ?? name
    return installed.contains(module) || Self.toolchain.contains(module) ? module : nil
  }
}
