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

func lastPart(of path: String) -> String {
  String(path.split(separator: "/").last ?? "")
}

/// A module that has its folder's name, as one that imitates another must.
///
/// `imports` are exactly the modules that its files import, which a test checks. `needs` are others
/// that have to be built with it.
func namedModule(
  _ path: String, imports: [String], needs: [String] = [], settings: [SwiftSetting] = []
) -> Target {
  .target(
    name: lastPart(of: path), dependencies: (imports + needs).map { .byName(name: $0) },
    path: "Sources/\(path)", swiftSettings: settings)
}

/// One of our own modules. The prefix keeps it from clashing with a user's module.
func module(
  _ path: String, imports: [String], excluding shims: [String] = [], settings: [SwiftSetting] = [],
  linking: [LinkerSetting] = []
) -> Target {
  .target(
    name: "Stills\(lastPart(of: path))", dependencies: imports.map { .byName(name: $0) },
    path: "Sources/\(path)", exclude: shims, swiftSettings: settings, linkerSettings: linking)
}

func program(
  _ path: String, imports: [String], settings: [SwiftSetting] = [], linking: [LinkerSetting] = []
) -> Target {
  .executableTarget(
    name: lastPart(of: path), dependencies: imports.map { .byName(name: $0) },
    path: "Sources/\(path)", swiftSettings: settings, linkerSettings: linking)
}

/// The C in the folder `CName` is the module `CStillsName`.
func shim(_ path: String, linking libraries: [String] = [], headers: String? = nil) -> Target {
  .target(
    name: "CStills\(lastPart(of: path).dropFirst())", path: "Sources/\(path)",
    cSettings: [.unsafeFlags(["-O2"] + (headers.map { ["-I\($0)"] } ?? []))],
    linkerSettings: libraries.map { .linkedLibrary($0) })
}

func tests(_ name: String, imports: [String], settings: [SwiftSetting] = []) -> Target {
  .testTarget(
    name: "\(name)Tests", dependencies: imports.map { .byName(name: $0) }, swiftSettings: settings)
}

/// Swift Testing asks for these as soon as a file also sees CoreGraphics or UIKit.
let testingOverlays: [String] = ["_Testing_CoreGraphics", "_Testing_UIKit"]

/// From the bottom up, in the order of docs/architecture.md.
let sources: [Target] = [
  shim("Support/CHash", linking: ["xxhash"]),
  module("Support", imports: ["CStillsHash"], excluding: ["CHash"], settings: optimized),

  shim("Rasterizer/CKernels"),
  module("Rasterizer", imports: ["CStillsKernels"], excluding: ["CKernels"], settings: optimized),

  shim("Graphics/CPNG", linking: ["png", "z"]),
  shim("Graphics/CJPEG", linking: ["jpeg"]),
  shim("Graphics/CWebP", linking: ["webpdemux", "webp"]),
  shim("Graphics/CHTML", linking: ["xml2"], headers: "/usr/include/libxml2"),
  shim("Graphics/CColor", linking: ["lcms2"]),
  shim("Graphics/CText", linking: ["harfbuzz", "icuuc"]),
  module(
    "Graphics/ImageFormats",
    imports: [
      "CStillsColor", "CStillsJPEG", "CStillsPNG", "CStillsWebP", "StillsRasterizer",
      "StillsSupport",
    ], settings: optimized
  ),
  module(
    "Graphics/SVG",
    imports: ["CStillsHTML", "StillsImageFormats", "StillsRasterizer", "StillsSupport"],
    settings: optimized),
  module(
    "Graphics/Typesetter",
    imports: ["CStillsText", "StillsImageFormats", "StillsRasterizer", "StillsSupport"],
    settings: optimized),
  module(
    "Graphics/Symbols",
    imports: ["StillsRasterizer", "StillsSVG", "StillsSupport", "StillsTypesetter"]),

  module(
    "Snapshots/SnapshotModel",
    imports: ["StillsImageFormats", "StillsRasterizer", "StillsSupport"], settings: optimized),
  module(
    "Snapshots/References",
    imports: ["StillsImageFormats", "StillsRasterizer", "StillsSnapshotModel", "StillsSupport"],
    settings: optimized),

  shim("Frameworks/CLocales", linking: ["icui18n", "icuuc"]),
  shim("Frameworks/CMarkdown"),
  shim("Frameworks/CCodecs", linking: ["brotlidec", "brotlienc", "lz4", "lzma", "z"]),
  shim("Frameworks/CGIF", linking: ["gif"]),
  shim("Frameworks/CStatuses"),
  // Their module maps name their libraries, which only a project that imports them links.
  shim("Frameworks/CJPEGWriter"),
  shim("Frameworks/COpenSSL"),
  shim("Frameworks/CQRCode"),
  // These frameworks are part of every worker. The others are found below.
  namedModule(
    "Frameworks/StillsLook", imports: ["StillsRasterizer", "StillsSupport"], settings: optimized),
  namedModule(
    "Frameworks/StillsResources",
    imports: [
      "CStillsLocales", "StillsImageFormats", "StillsLook", "StillsRasterizer", "StillsSVG",
      "StillsSupport",
    ], settings: optimized),
  namedModule("Frameworks/Combine", imports: []),
  namedModule("Frameworks/CoreGraphics", imports: ["StillsRasterizer"]),
  namedModule(
    "Frameworks/StillsFoundation",
    imports: [
      "CStillsCodecs", "CStillsLocales", "CStillsMarkdown", "Combine", "CoreGraphics",
      "StillsResources", "StillsSupport",
    ]),
  namedModule("Frameworks/UniformTypeIdentifiers", imports: []),
  namedModule(
    "Frameworks/UIKitCore",
    imports: [
      "CStillsGIF", "CoreGraphics", "StillsFoundation", "StillsImageFormats", "StillsLook",
      "StillsRasterizer", "StillsResources", "StillsSVG", "StillsSnapshotModel", "StillsSupport",
      "StillsSymbols", "StillsTypesetter",
    ]),
  namedModule(
    "Frameworks/SwiftUICore",
    imports: [
      "Combine", "CoreGraphics", "StillsLook", "StillsRasterizer", "StillsResources",
      "StillsSnapshotModel", "StillsSupport", "StillsSymbols", "StillsTypesetter", "UIKitCore",
    ], settings: optimized),
  namedModule("Frameworks/StillsSolver", imports: [], settings: optimized),
  namedModule(
    "Frameworks/UIKit",
    imports: [
      "StillsLook", "StillsRasterizer", "StillsSnapshotModel", "StillsSolver", "StillsSupport",
      "StillsTypesetter", "SwiftUICore", "UIKitCore", "UniformTypeIdentifiers",
    ]),
  namedModule(
    "Frameworks/SwiftUI",
    imports: [
      "StillsFoundation", "StillsLook", "StillsRasterizer", "StillsSnapshotModel", "StillsSupport",
      "StillsTypesetter", "SwiftUICore", "UIKit", "UniformTypeIdentifiers",
    ], needs: ["PreviewMacros"]),
  namedModule("Frameworks/_Testing_CoreGraphics", imports: []),
  namedModule("Frameworks/_Testing_UIKit", imports: []),
  .macro(
    name: "PreviewMacros", path: "Sources/Frameworks/PreviewMacros",
    swiftSettings: findsSwiftSyntax, linkerSettings: linksSwiftSyntax),

  module(
    "Previews",
    imports: [
      "StillsRasterizer", "StillsResources", "StillsSnapshotModel", "StillsSupport", "SwiftUI",
    ]),

  shim("Isolation/CProcess"),
  shim("Isolation/CVirtualWorld"),
  module(
    "Isolation/WorkerClient", imports: ["CStillsProcess", "StillsSnapshotModel", "StillsSupport"]),
  // A user's library is loaded into the worker, and finds the symbols of its frameworks there.
  program(
    "Isolation/snapshot-worker",
    imports: [
      "CStillsProcess", "CStillsVirtualWorld", "StillsFoundation", "StillsImageFormats",
      "StillsLook", "StillsPreviews",
      "StillsReferences", "StillsResources", "StillsSnapshotModel", "StillsSupport",
      "StillsSymbols", "StillsTypesetter", "StillsWorkerClient", "SwiftUI",
    ],
    linking: [.unsafeFlags(["-Xlinker", "--export-dynamic"])]),

  shim("Builder/CYAML", linking: ["yaml"]),
  // The stand-in for Tuist's module is compiled when a manifest first needs it.
  module(
    "Builder",
    imports: [
      "CStillsProcess", "CStillsYAML", "StillsLook", "StillsResources", "StillsSnapshotModel",
      "StillsSupport",
    ],
    excluding: ["CYAML", "Reading/Tuist/ProjectDescription"],
    settings: findsSwiftSyntax + optimized, linking: linksSwiftSyntax),

  module("Tool/Reports", imports: ["StillsReferences", "StillsSnapshotModel", "StillsSupport"]),
  module(
    "Tool/FrontEnd",
    imports: ["StillsReferences", "StillsReports", "StillsSnapshotModel", "StillsSupport"]),
  module(
    "Tool/Commands",
    imports: [
      "StillsBuilder", "StillsFrontEnd", "StillsLook", "StillsRasterizer", "StillsReferences",
      "StillsReports", "StillsResources", "StillsSnapshotModel", "StillsSupport", "StillsSymbols",
      "StillsTypesetter", "StillsWorkerClient",
    ], settings: findsSwiftSyntax),
  program("Tool/snapshot-runner", imports: ["StillsCommands"], settings: findsSwiftSyntax),
  namedModule(
    "Tool/SnapshotTesting",
    imports: [
      "StillsLook", "StillsPreviews", "StillsRasterizer", "StillsReferences", "StillsResources",
      "StillsSnapshotModel", "StillsSupport", "StillsSymbols", "StillsTypesetter", "SwiftUI",
    ], needs: testingOverlays),
  namedModule(
    "Tool/ViewInspector", imports: ["Combine", "SwiftUI", "UniformTypeIdentifiers"],
    needs: testingOverlays),
  // The command builds this and the two above as it does a framework, when tests first need them.
  namedModule("Tool/StillsTestRunner", imports: ["StillsReferences", "StillsSupport"]),

  program("snapshot", imports: ["StillsFrontEnd"]),
]

let testSuites: [Target] = [
  tests("Rasterizer", imports: ["StillsRasterizer"]),
  tests(
    "ImageFormats",
    imports: ["StillsImageFormats", "StillsRasterizer", "StillsSVG", "StillsSupport"]),
  tests("Typesetter", imports: ["StillsRasterizer", "StillsTypesetter"]),
  tests("Symbols", imports: ["StillsRasterizer", "StillsSymbols", "StillsTypesetter"]),
  tests("SnapshotModel", imports: ["StillsRasterizer", "StillsSnapshotModel"]),
  tests(
    "References",
    imports: [
      "StillsImageFormats", "StillsRasterizer", "StillsReferences", "StillsSnapshotModel",
      "StillsSupport",
    ]),
  tests(
    "Resources",
    imports: [
      "StillsImageFormats", "StillsLook", "StillsRasterizer", "StillsResources", "StillsSupport",
    ]),
  tests("Solver", imports: ["StillsSolver"]),
  tests("Combine", imports: ["Combine"]),
  tests(
    "Foundation",
    imports: [
      "Combine", "CoreLocation", "OSLog", "StillsFoundation", "StillsResources", "StillsSupport",
      "UniformTypeIdentifiers",
    ]),
  tests("UIKit", imports: ["StillsRasterizer", "StillsResources", "StillsSupport", "UIKit"]),
  tests(
    "SwiftUICore",
    imports: ["StillsRasterizer", "StillsSnapshotModel", "StillsTypesetter", "SwiftUICore"]),
  tests(
    "SwiftUI",
    imports: [
      "StillsRasterizer", "StillsResources", "StillsSnapshotModel", "StillsSupport",
      "StillsTypesetter", "SwiftUI", "UniformTypeIdentifiers",
    ]),
  tests(
    "Previews",
    imports: [
      "Prefire", "SnapshotPreferences", "StillsPreviews", "StillsRasterizer", "StillsSnapshotModel",
      "SwiftUI",
    ]),
  tests("Builder", imports: ["StillsBuilder", "StillsSupport"], settings: findsSwiftSyntax),
  tests(
    "Reports",
    imports: ["StillsImageFormats", "StillsRasterizer", "StillsReferences", "StillsReports"]),
  tests(
    "Commands",
    imports: [
      "StillsBuilder", "StillsCommands", "StillsFrontEnd", "StillsRasterizer", "StillsReferences",
      "StillsSnapshotModel", "StillsSupport",
    ], settings: findsSwiftSyntax),
  tests(
    "SnapshotTesting",
    imports: [
      "SnapshotTesting", "StillsImageFormats", "StillsPreviews", "StillsRasterizer",
      "StillsReferences", "StillsSnapshotModel", "StillsTypesetter", "SwiftUI",
    ]),
  tests(
    "ViewInspector",
    imports: ["Combine", "SnapshotTesting", "SwiftUI", "SwiftUICore", "ViewInspector"]),
  // Runs the built executables as a user does.
  tests("EndToEnd", imports: ["StillsImageFormats", "StillsRasterizer"]),
]

/// Every other folder in Sources/Frameworks, with its tests if it has any.
///
/// These targets are for `swift test`, ours and our users'. The command builds such a framework
/// itself, when a project first imports it.
func foundFrameworks(besides listed: [String]) -> [Target] {
  let root = Context.packageDirectory
  let folders =
    (try? FileManager.default.contentsOfDirectory(atPath: "\(root)/Sources/Frameworks")) ?? []
  let names = folders.filter { !listed.contains($0) && !$0.contains(".") }.sorted()
    .filter { !FileManager.default.fileExists(atPath: "\(root)/Sources/Frameworks/\($0)/include") }

  func imports(in folder: String) -> [String] {
    let files = (try? FileManager.default.subpathsOfDirectory(atPath: "\(root)/\(folder)")) ?? []
    let texts = files.compactMap {
      try? String(contentsOfFile: "\(root)/\(folder)/\($0)", encoding: .utf8)
    }
    // A framework that declares macros is built with the module that expands them.
    return (listed + names).filter { name in
      texts.contains { $0.contains("import \(name)\n") || $0.contains("Macro(module: \"\(name)\"") }
    }
  }

  return names.flatMap { name -> [Target] in
    let framework = namedModule(
      "Frameworks/\(name)", imports: imports(in: "Sources/Frameworks/\(name)"))
    guard FileManager.default.fileExists(atPath: "\(root)/Tests/\(name)Tests") else {
      return [framework]
    }
    return [framework, tests(name, imports: imports(in: "Tests/\(name)Tests"))]
  }
}

let frameworks: [Target] = foundFrameworks(besides: sources.map(\.name))

let package = Package(
  name: "Stills",
  products: [
    .library(name: "SwiftUI", targets: ["SwiftUI"] + testingOverlays),
    .library(name: "SnapshotTesting", targets: ["SnapshotTesting"]),
    .library(name: "ViewInspector", targets: ["ViewInspector"]),
    .executable(name: "snapshot", targets: ["snapshot"]),
    .executable(name: "snapshot-runner", targets: ["snapshot-runner"]),
    .executable(name: "snapshot-worker", targets: ["snapshot-worker"]),
  ]
    + frameworks.filter { !$0.isTest && !$0.name.hasPrefix("Stills") }.map {
      .library(name: $0.name, targets: [$0.name])
    },
  targets: sources + frameworks + testSuites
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
