// swift-tools-version: 6.2
import PackageDescription

#if os(Linux)
  // Replace the URL with that of the Stills repository that you use.
  let packages: [Package.Dependency] = [
    .package(url: "https://example.com/stills.git", from: "0.1.0")
  ]
  let swiftUI: [Target.Dependency] = [.product(name: "SwiftUI", package: "stills")]
  let testLibraries: [Target.Dependency] = [
    .product(name: "SnapshotTesting", package: "stills"),
    .product(name: "ViewInspector", package: "stills"),
  ]
#else
  let packages: [Package.Dependency] = [
    .package(url: "https://github.com/pointfreeco/swift-snapshot-testing", from: "1.18.0"),
    .package(url: "https://github.com/nalexn/ViewInspector", from: "0.10.0"),
  ]
  let swiftUI: [Target.Dependency] = []
  let testLibraries: [Target.Dependency] = [
    .product(name: "SnapshotTesting", package: "swift-snapshot-testing"),
    .product(name: "ViewInspector", package: "ViewInspector"),
  ]
#endif

let package = Package(
  name: "Shop",
  platforms: [.iOS(.v17)],
  products: [.library(name: "Shop", targets: ["Shop"])],
  dependencies: packages,
  targets: [
    .target(name: "Shop", dependencies: swiftUI),
    .testTarget(
      name: "ShopTests", dependencies: ["Shop"] + testLibraries, exclude: ["__Snapshots__"]),
  ]
)
