import Foundation

/// What `swiftc` alone takes for a debug build of a project's sources, as Stills has last cut them.
enum PlainCompile {
  static func cost(of project: ScratchProject) throws -> Cost {
    let sources = try files(below: "\(project.folder)/.stills/build") {
      $0.contains("/sources/") && $0.hasSuffix(".swift")
    }
    let products = URL(fileURLWithPath: ScratchProject.command).deletingLastPathComponent().path
    let stills = URL(fileURLWithPath: #filePath + "/../../../../Sources").standardized.path
    let maps = try files(below: stills) { $0.hasSuffix("/include/module.modulemap") }
    let objects = "\(project.folder)-plain"
    try FileManager.default.createDirectory(atPath: objects, withIntermediateDirectories: true)
    let flags = [
      "-c", "-Onone", "-gline-tables-only", "-enable-batch-mode", "-j", "2", "-parse-as-library",
      "-module-name", "Main", "-working-directory", objects, "-I", "\(products)/Modules",
      "-load-plugin-executable", "\(products)/PreviewMacros-tool#PreviewMacros",
      "-Xfrontend", "-import-module", "-Xfrontend", "StillsFoundation",
      "-Xfrontend", "-enable-type-layout",
    ]
    return try Cost(
      running: ["swiftc"] + flags + maps.flatMap { ["-Xcc", "-fmodule-map-file=\($0)"] } + sources,
      log: "\(objects).log")
  }

  private static func files(below folder: String, where isWanted: (String) -> Bool) throws
    -> [String]
  {
    try FileManager.default.subpathsOfDirectory(atPath: folder).map { "\(folder)/\($0)" }
      .filter(isWanted)
  }
}
