import Foundation

/// Measures the chosen parts and prints them as a Markdown table.
@main
@MainActor
struct Benchmark {
  private enum Part: String, CaseIterable {
    case raster, verify, macros, record, jobs, scale, growth, uikit, compare, edit, tests
    case build, files, effects, glass, photo
  }

  private var parts: [Part] = []
  private var previewCount: Int = 1000
  private var keepsScratch: Bool = false
  private let scratch: String = FileManager.default.temporaryDirectory
    .appendingPathComponent("stills-bench-\(getpid())").path
  private var measuredRasterizing: Rasterizing?
  private var measuredScreens: Screens?

  /// Exits 1 if a target is missed, and 2 if something could not be measured.
  static func main() {
    do {
      var benchmark = try Benchmark(arguments: CommandLine.arguments.dropFirst())
      exit(try benchmark.run() ? 0 : 1)
    } catch {
      FileHandle.standardError.write(Data("error: \(error)\n".utf8))
      exit(2)
    }
  }

  private init(arguments: ArraySlice<String>) throws {
    var rest = arguments
    while let word = rest.popFirst() {
      if let part = Part(rawValue: word) {
        parts.append(part)
      } else if word == "--keep" {
        keepsScratch = true
      } else if word == "--previews", let count = rest.popFirst().flatMap(Int.init), count > 0 {
        previewCount = count
      } else {
        let names = Part.allCases.map(\.rawValue).joined(separator: " | ")
        throw BenchmarkError("Usage: scripts/bench [--previews N] [--keep] [\(names)]...")
      }
    }
    if parts.isEmpty { parts = Part.allCases }
  }

  /// After an error the scratch folder stays, since the message names a log in it.
  private mutating func run() throws -> Bool {
    try FileManager.default.createDirectory(atPath: scratch, withIntermediateDirectories: true)
    say("\(Self.machine), Cairo \(Rasterizing.cairoVersion)\n\n\(Row.heading)")
    var areAllMet = true
    for part in parts {
      for row in try rows(of: part) {
        say(row.markdown)
        areAllMet = areAllMet && row.isMet
      }
    }
    if keepsScratch {
      say("\nThe projects are in \(scratch).")
    } else {
      try FileManager.default.removeItem(atPath: scratch)
    }
    return areAllMet
  }

  private mutating func rows(of part: Part) throws -> [Row] {
    switch part {
    case .raster: try rasterizing().rows
    case .verify: try screens().verifyRows(cairo: rasterizing().cairo)
    case .macros: try screens().macroRows(cairo: rasterizing().cairo)
    case .record: try screens().recordRows(cairo: rasterizing().cairo)
    case .jobs: try screens().jobRows
    case .scale: try screens().scaleRows()
    case .growth: try Growth.rows()
    case .uikit: try UIKitLayout.rows()
    case .compare: try Comparing.rows(scratch: scratch)
    case .edit: try Editing.rows(scratch: scratch)
    case .build: try Building.rows(scratch: scratch)
    case .files: try Building.growthRows(scratch: scratch)
    case .effects: try Effects.rows(plain: rasterizing().stills)
    case .glass: try Contents.glassRows(scratch: scratch)
    case .photo: try Contents.photoRows(scratch: scratch)
    case .tests: try UnitTests.rows(scratch: scratch)
    }
  }

  private mutating func rasterizing() throws -> Rasterizing {
    let rasterizing = try measuredRasterizing ?? Rasterizing()
    measuredRasterizing = rasterizing
    return rasterizing
  }

  private mutating func screens() throws -> Screens {
    let screens = try measuredScreens ?? Screens(count: previewCount, scratch: scratch)
    measuredScreens = screens
    return screens
  }

  /// Unbuffered, so that each row shows as soon as it is known.
  private func say(_ line: String) {
    FileHandle.standardOutput.write(Data("\(line)\n".utf8))
  }

  private static var machine: String {
    let details = FileHandle(forReadingAtPath: "/proc/cpuinfo")?.readDataToEndOfFile() ?? Data()
    let model = String(decoding: details, as: UTF8.self).firstMatch(of: /model name\s*: (.*)/)?.1
    return "\(model ?? "Unknown processor"), \(ProcessInfo.processInfo.activeProcessorCount) cores"
  }
}
