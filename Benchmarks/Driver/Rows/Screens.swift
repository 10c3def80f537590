import Foundation

/// Whole runs of the command on previews of the scene, with the project already compiled.
struct Screens {
  private let count: Int
  private let scratch: String
  private let project: ScratchProject
  private let recording: Cost
  private let verifying: Cost
  /// With one job, as Cairo has one thread.
  private let verifyingAlone: Cost

  init(count: Int, scratch: String) throws {
    self.count = count
    self.scratch = scratch
    project = try ScratchProject(folder: "\(scratch)/screens")
    try project.write(Self.provider(of: count, distinct: count), to: "Screens")
    try project.run("list", expecting: count, "listed")
    recording = try project.run("record", expecting: count, "recorded")
    verifying = try project.run("verify", expecting: count, "passed")
    verifyingAlone = try project.run("verify", jobs: 1, expecting: count, "passed")
  }

  func verifyRows(cairo: Double) -> [Row] {
    [row("`verify`", of: verifyingAlone, cairo: cairo, limit: 1.2)]
  }

  func recordRows(cairo: Double) throws -> [Row] {
    let sizes = try (1...count).map {
      try URL(fileURLWithPath: reference($0)).resourceValues(forKeys: [.fileSizeKey]).fileSize ?? 0
    }
    return [
      row("`record`", of: recording, cairo: cairo, limit: 4.5),
      Row(
        work: "The largest file recorded", basis: "\(count.grouped) files",
        figure: Double(sizes.max() ?? 0) / 1000, unit: " kB", target: .atMost(400)),
    ]
  }

  /// A provider's previews are found in one go, but `#Preview`s in batches.
  func macroRows(cairo: Double) throws -> [Row] {
    let macros = try ScratchProject(folder: "\(scratch)/macros")
    let previews = (0..<count).map { "#Preview { ActivityScreen(number: \($0)) }" }
    try macros.write(previews.joined(separator: "\n"), to: "Screens")
    try lendReferences(to: macros, count: count)
    try macros.run("list", expecting: count, "listed")
    let cost = try macros.run("verify", jobs: 1, expecting: count, "passed")
    return [row("`verify`, each a `#Preview`", of: cost, cairo: cairo, limit: 1.2)]
  }

  var jobRows: [Row] {
    [
      Row(
        work: "`verify` of \(count.grouped) previews, speed of 2 jobs against 1",
        basis: "\(verifying.wall.duration) and \(verifyingAlone.wall.duration) elapsed",
        figure: verifyingAlone.wall / verifying.wall, target: .atLeast(1.7))
    ]
  }

  func scaleRows() throws -> [Row] {
    let many = count * 10
    let large = try ScratchProject(folder: "\(scratch)/large")
    try large.write(Self.provider(of: many, distinct: count), to: "Screens")
    try lendReferences(to: large, count: many)
    try large.run("list", expecting: many, "listed")
    let cost = try large.run("verify", expecting: many, "passed")
    return [
      Row(
        work: "`verify` of \(many.grouped) previews against \(count.grouped)",
        basis: "\(cost.wall.duration) and \(verifying.wall.duration) elapsed",
        figure: cost.wall / verifying.wall, target: .atMost(11)),
      Row(
        work: "The largest process in that run", basis: "peak resident memory",
        figure: Double(cost.peakBytes) / 1e6, unit: " MB", target: .atMost(300)),
    ]
  }

  private func row(_ work: String, of cost: Cost, cairo: Double, limit: Double) -> Row {
    let each = cost.cpu / Double(count)
    return Row(
      work: "\(work): CPU time per preview, against Cairo's drawing",
      basis: "\(each.duration) and \(cairo.duration)", figure: each / cairo, target: .atMost(limit))
  }

  private func reference(_ number: Int) -> String {
    "\(project.references)/Screens/\(number).png"
  }

  /// Links spare the minutes and gigabytes of recording again. Each is still read and judged.
  private func lendReferences(to other: ScratchProject, count wanted: Int) throws {
    let folder = "\(other.references)/Screens"
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    for index in 0..<wanted {
      try FileManager.default.linkItem(
        atPath: reference(index % count + 1), toPath: "\(folder)/\(index + 1).png")
    }
  }

  private static func provider(of count: Int, distinct: Int) -> String {
    """
    struct Screens: PreviewProvider {
      static var previews: some View {
        ForEach(0..<\(count)) { ActivityScreen(number: $0 % \(distinct)) }
      }
    }
    """
  }
}
