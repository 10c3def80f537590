import Foundation
import XCTest

final class FrameworkTests: XCTestCase {
  func testAFolderIsAFrameworkThatIsBuiltAndLinkedOnlyWhenImported() throws {
    let name = "Throwaway\(getpid())"
    let sources = Sandbox(
      root: Sandbox.checkout.appendingPathComponent("Sources/Frameworks/\(name)"))
    let products = Sandbox(root: Sandbox.products.appendingPathComponent("Frameworks"))
    defer {
      try? FileManager.default.removeItem(at: sources.root)
      for file in products.files(in: ".").keys where file.contains(name) {
        try? products.remove(file)
      }
    }
    try sources.write(
      """
      import CoreLocation
      import StillsSupport
      import SwiftUI
      public struct Swatch: View {
        public init() {}
        public var body: some View {
          Diagnostics.warn("A swatch at \\(CLLocationCoordinate2D(latitude: 1, longitude: 2).latitude)")
          return Color(red: 1, green: 0, blue: 0)
        }
      }
      """, to: "Swatch.swift")
    let sandbox = try makeSandbox([
      "A.swift":
        "import SwiftUI\n#Preview(traits: .fixedLayout(width: 1, height: 1)) { Color.blue }"
    ])
    try sandbox.run("render", "--output", "out").expect(0)
    XCTAssertFalse(products.exists("lib\(name).a"))

    try sandbox.edit("A.swift", "import SwiftUI", "import SwiftUI\nimport \(name)")
    try sandbox.edit("A.swift", "Color.blue", "Swatch()")
    try sandbox.run("render", "--output", "out").expect(
      0, saying: "Building the framework \(name)", "A swatch at 1.0")
    XCTAssertEqual(try sandbox.picture("out/Main/A/1.png")[0, 0], 0xFF00_00FF)

    try sources.edit("Swatch.swift", "red: 1, green: 0", "red: 0, green: 1")
    try sandbox.run("render", "--output", "out").expect(0)
    XCTAssertEqual(try sandbox.picture("out/Main/A/1.png")[0, 0], 0xFF00_FF00)

    // Neither the worker nor another project's library has a symbol of it.
    let other = try makeCardProject()
    let holdsIt =
      "grep -l -e \(name) -e CLLocationCoordinate2D .stills/build/*/products/*/libProject.so"
    try sandbox.shell(holdsIt).expect(0)
    try other.shell("\(holdsIt) '\(Sandbox.products.path)/snapshot-worker'").expect(1)
  }
}
