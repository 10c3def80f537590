// swift-tools-version: 6.2
import CompilerPluginSupport
import Foundation
import PackageDescription

/// The toolchain's own swift-syntax, which lies beside the library that runs this manifest.
let toolchainHostLibraries: String = {
  // Dl_info isn't imported without _GNU_SOURCE; it is four pointers, the first the file's name.
  typealias Lookup = @convention(c) (UnsafeRawPointer, UnsafeMutableRawPointer) -> Int32
  var info = [UnsafePointer<CChar>?](repeating: nil, count: 4)
  let lookup = unsafeBitCast(dlsym(dlopen(nil, RTLD_NOW), "dladdr"), to: Lookup.self)
  _ = info.withUnsafeMutableBytes {
    lookup(unsafeBitCast(Package.self as Any.Type, to: UnsafeRawPointer.self), $0.baseAddress!)
  }
  return URL(fileURLWithPath: String(cString: info[0]!)).resolvingSymlinksInPath()
    .appendingPathComponent("../../../host").standardized.path
}()

/// Serializing the option hands the search path on to whatever imports the module.
let findsSwiftSyntax: [SwiftSetting] = [
  .unsafeFlags(["-I", toolchainHostLibraries, "-Xfrontend", "-serialize-debugging-options"])
]
let linksSwiftSyntax: [LinkerSetting] = [
  .unsafeFlags([
    "-L", toolchainHostLibraries, "-Xlinker", "-rpath", "-Xlinker", toolchainHostLibraries,
  ])
]

/// Hot code is optimized in debug builds too, where users' tests run: it is over 10× faster.
/// Without `-num-threads` the compiler writes one object file, where the package manager wants many.
let optimized: [SwiftSetting] = [
  .unsafeFlags(["-O", "-whole-module-optimization", "-disable-batch-mode", "-num-threads", "2"]),
  .unsafeFlags(["-enforce-exclusivity=unchecked"]),
]

/// One of our own modules. The prefix keeps it from clashing with a user's module.
func module(
  _ name: String, _ dependencies: [Target.Dependency] = [], settings: [SwiftSetting] = [],
  linking: [LinkerSetting] = []
) -> Target {
  .target(
    name: "Stills\(name)", dependencies: dependencies, path: "Sources/\(name)",
    swiftSettings: settings, linkerSettings: linking)
}

/// A stand-in for a module that iOS code imports, under that module's name.
func platform(_ name: String, _ dependencies: [Target.Dependency] = []) -> Target {
  .target(name: name, dependencies: dependencies, path: "Sources/Platform/\(name)")
}

func shim(_ name: String, linking libraries: [String] = []) -> Target {
  .target(
    name: "CStills\(name)", path: "Sources/System/\(name)", cSettings: [.unsafeFlags(["-O2"])],
    linkerSettings: libraries.map { .linkedLibrary($0) })
}

func tests(
  _ name: String, _ dependencies: [Target.Dependency], settings: [SwiftSetting] = []
) -> Target {
  .testTarget(name: "\(name)Tests", dependencies: dependencies, swiftSettings: settings)
}

let shims: [Target] = [
  shim("Kernels"),
  shim("PNG", linking: ["png", "z"]),
  shim("JPEG", linking: ["jpeg"]),
  shim("Color", linking: ["lcms2"]),
  shim("Hash", linking: ["xxhash"]),
  shim("Text", linking: ["harfbuzz", "icuuc"]),
  shim("Process"),
  shim("VirtualWorld"),
]

let drawing: [Target] = [
  module("Rasterizer", ["CStillsKernels"], settings: optimized),
  module(
    "ImageFormats", ["StillsRasterizer", "CStillsPNG", "CStillsJPEG", "CStillsHash"],
    settings: optimized),
  module("Typesetter", ["StillsImageFormats", "CStillsText"], settings: optimized),
  module("Symbols", ["StillsTypesetter"]),
  module("Drawing", ["StillsRasterizer", "CStillsHash"], settings: optimized),
  module("Resources", ["StillsImageFormats", "StillsDrawing"], settings: optimized),
]

let platforms: [Target] = [
  platform("Combine"),
  platform("CoreGraphics", ["StillsRasterizer"]),
  platform("StillsFoundation", ["StillsResources", "CoreGraphics", "Combine"]),
  platform("os"),
  platform("OSLog", ["os"]),
  platform("CoreLocation"),
  platform("UniformTypeIdentifiers", ["StillsFoundation"]),
  platform("UIKit", ["StillsFoundation", "StillsSymbols", "Combine", "UniformTypeIdentifiers"]),
  platform("SnapshotPreferences", ["SwiftUI"]),
  platform("SwiftData", ["SwiftUI"]),
  platform("Prefire", ["SwiftUI"]),
  // Swift Testing asks for these as soon as a file also sees CoreGraphics or UIKit.
  platform("_Testing_CoreGraphics"),
  platform("_Testing_UIKit"),
]

let views: [Target] = [
  .macro(name: "PreviewMacros", swiftSettings: findsSwiftSyntax, linkerSettings: linksSwiftSyntax),
  .target(name: "SwiftUICore", dependencies: ["UIKit"], swiftSettings: optimized),
  .target(name: "SwiftUI", dependencies: ["SwiftUICore", "PreviewMacros"]),
  module("Previews", ["SwiftUI"]),
  module(
    "References", ["StillsImageFormats", "StillsDrawing", "CStillsColor"], settings: optimized),
  .target(
    name: "SnapshotTesting",
    dependencies: ["StillsPreviews", "StillsReferences", "_Testing_CoreGraphics", "_Testing_UIKit"]),
  .target(
    name: "ViewInspector", dependencies: ["SwiftUI", "_Testing_CoreGraphics", "_Testing_UIKit"]),
]

let command: [Target] = [
  module("Files"),
  module(
    "ProjectBuilder", ["CStillsHash", "StillsFiles", "StillsResources"], settings: findsSwiftSyntax,
    linking: linksSwiftSyntax),
  module("Reports", ["StillsReferences"]),
  module("Workers", ["StillsDrawing", "StillsTypesetter", "CStillsProcess"]),
  module("CommandLine", ["StillsFiles", "StillsReports", "StillsResources"]),
  module(
    "Command", ["StillsCommandLine", "StillsProjectBuilder", "StillsWorkers", "StillsSymbols"],
    settings: findsSwiftSyntax),
  .executableTarget(name: "snapshot", dependencies: ["StillsCommandLine"]),
  .executableTarget(
    name: "snapshot-runner", dependencies: ["StillsCommand"], swiftSettings: findsSwiftSyntax),
  // A user's library is loaded into the worker, and finds every module it imports there.
  .executableTarget(
    name: "snapshot-worker",
    dependencies: [
      "StillsPreviews", "StillsWorkers", "CStillsVirtualWorld", "OSLog", "CoreLocation",
      "SwiftData", "SnapshotPreferences", "Prefire",
    ], linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"])]),
]

let testSuites: [Target] = [
  tests("Rasterizer", ["StillsRasterizer"]),
  tests("ImageFormats", ["StillsImageFormats"]),
  tests("Typesetter", ["StillsTypesetter"]),
  tests("Symbols", ["StillsSymbols"]),
  tests("Drawing", ["StillsDrawing"]),
  tests("Resources", ["StillsResources"]),
  tests("Combine", ["Combine"]),
  tests("Foundation", ["StillsFoundation", "OSLog", "CoreLocation", "UniformTypeIdentifiers"]),
  tests("UIKit", ["UIKit"]),
  tests("SwiftUICore", ["SwiftUICore"]),
  tests("SwiftUI", ["SwiftUI"]),
  tests("Previews", ["StillsPreviews", "SnapshotPreferences", "Prefire"]),
  tests("SwiftData", ["SwiftData", "StillsPreviews"]),
  tests("References", ["StillsReferences"]),
  tests("SnapshotTesting", ["SnapshotTesting"]),
  tests("ViewInspector", ["ViewInspector", "SnapshotTesting"]),
  tests("ProjectBuilder", ["StillsProjectBuilder"], settings: findsSwiftSyntax),
  tests("Reports", ["StillsReports"]),
  tests("Command", ["StillsCommand"], settings: findsSwiftSyntax),
  // Runs the built executables as a user does.
  tests("EndToEnd", ["StillsImageFormats"]),
]

let package = Package(
  name: "Stills",
  products: [
    .library(name: "SwiftUI", targets: ["SwiftUI", "_Testing_CoreGraphics", "_Testing_UIKit"]),
    .library(name: "SnapshotTesting", targets: ["SnapshotTesting"]),
    .library(name: "ViewInspector", targets: ["ViewInspector"]),
    .executable(name: "snapshot", targets: ["snapshot"]),
    .executable(name: "snapshot-runner", targets: ["snapshot-runner"]),
    .executable(name: "snapshot-worker", targets: ["snapshot-worker"]),
  ],
  targets: shims + drawing + platforms + views + command + testSuites
)

// For scripts/bench, which alone needs Cairo.
if Context.environment["STILLS_BENCHMARK"] != nil {
  package.targets += [
    .target(
      name: "CStillsCairo", path: "Benchmarks/Cairo",
      cSettings: [.unsafeFlags(["-O2", "-I/usr/include/freetype2"])],
      linkerSettings: [.linkedLibrary("cairo"), .linkedLibrary("fontconfig")]),
    .executableTarget(
      name: "benchmark", dependencies: ["CStillsCairo", "StillsPreviews", "StillsReferences"],
      path: "Benchmarks/Driver"),
  ]
}
