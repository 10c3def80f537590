import Foundation
import StillsImageFormats
import StillsRasterizer

/// What costly contents add to a run: glass, and a large photograph.
enum Contents {
  private static let glassScreens: Int = 200
  private static let photoScreens: Int = 40
  private static let photoSize: (width: Int, height: Int) = (5472, 3648)

  static func glassRows(scratch: String) throws -> [Row] {
    let screen = """
      TabView {
        NavigationStack {
          List(0..<20) { Label("Row \\($0) of screen \\(number)", systemImage: "star") }
            .navigationTitle("Screen \\(number)")
            .toolbar { Button("Add", systemImage: "plus") {} }
        }
        .tabItem { Label("Home", systemImage: "house") }
        Color.red.tabItem { Label("More", systemImage: "gear") }
      }
      """
    let costs = try ["26", "18"].map { system in
      let project = try ScratchProject(folder: "\(scratch)/glass-\(system)")
      try project.write(provider(of: glassScreens, showing: screen), to: "Screens")
      try project.run("record", options: ["--ios", system], expecting: glassScreens, "recorded")
      return try project.run("verify", jobs: 1, expecting: glassScreens, "passed").cpu
        / Double(glassScreens)
    }
    return [
      Row(
        work: "`verify` of a screen with glass bars on iOS 26, against iOS 18",
        basis: "\(costs[0].duration) and \(costs[1].duration) of CPU time",
        figure: costs[0] / costs[1], target: .atMost(1.3))
    ]
  }

  /// If each preview decoded the picture, the figure would be near 1.
  static func photoRows(scratch: String) throws -> [Row] {
    let project = try ScratchProject(folder: "\(scratch)/photo")
    try Data(PNG.encode(photo)).write(to: URL(fileURLWithPath: "\(project.folder)/photo.png"))
    let screen = #"Image("photo").resizable().scaledToFit().overlay { Text("\(number)") }"#
    try project.write(provider(of: photoScreens, showing: screen), to: "Screens")
    try project.run("record", expecting: photoScreens, "recorded")
    let all = try project.run("verify", expecting: photoScreens, "passed").cpu
    let last = ["--filter", "Main/Screens/\(photoScreens)"]
    let first = try project.run("verify", options: last, expecting: 1, "passed").cpu
    let further = (all - first) / Double(photoScreens - 1)
    return [
      Row(
        work: "Each further preview with a 20-megapixel asset, against a run with one",
        basis: "\(further.duration) and \(first.duration) of CPU time", figure: further / first,
        target: .atMost(0.2))
    ]
  }

  private static var photo: Bitmap {
    let row = { (y: Int) in
      (0..<photoSize.width).map { x in
        0xFF00_0000 | UInt32((x / 22) << 16 | (y / 15) << 8 | (x * y) >> 17)
      }
    }
    let pixels = (0..<photoSize.height).flatMap(row)
    return Bitmap(width: photoSize.width, height: photoSize.height, pixels: pixels)
  }

  private static func provider(of count: Int, showing screen: String) -> String {
    """
    struct Screen: View {
      let number: Int
      var body: some View { \(screen) }
    }

    struct Screens: PreviewProvider {
      static var previews: some View { ForEach(0..<\(count)) { Screen(number: $0) } }
    }
    """
  }
}
