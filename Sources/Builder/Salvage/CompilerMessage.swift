import Foundation

/// An error that the compiler reported in one of the module's files.
struct CompilerMessage: Hashable {
  /// The path that the compiler was given.
  var path: String = ""
  var line: Int = 0
  var column: Int = 0
  var text: String
  /// The error is in generated code, and the position is that of the macro that made it.
  var isInExpansion: Bool = false

  static let crashText: String = "the Swift compiler crashed on this code"

  /// Reads diagnostics in the `llvm` style, and the place that a crash report names.
  /// An error that no note leads back to one of the files keeps the path that it came with.
  static func errors(in output: String, files: Set<String>) -> [CompilerMessage] {
    var errors: [CompilerMessage] = []
    var isUnplaced = false
    var crashSite: CompilerMessage?
    for line in output.utf8.split(separator: LineTable.lineFeed).map({
      String(decoding: $0, as: UTF8.self)
    }) {
      if var error = parse(line, severity: "error") {
        error.path = resolve(error.path, among: files)
        isUnplaced = !files.contains(error.path)
        errors.append(error)
      } else if isUnplaced, var note = parse(line, severity: "note"), files.contains(note.path) {
        note.text = errors.removeLast().text
        note.isInExpansion = true
        errors.append(note)
        isUnplaced = false
      } else if line.contains(".\tWhile ") {
        crashSite = site(inCrashLine: line, files: files) ?? crashSite
      } else if line.hasPrefix("Stack dump") {
        errors += crashSite.map { [$0] } ?? []
        crashSite = nil
        isUnplaced = false
      }
    }
    var seen: Set<CompilerMessage> = []
    return (errors + (crashSite.map { [$0] } ?? [])).filter { seen.insert($0).inserted }
      .sorted { ($0.path, $0.line, $0.column, $0.text) < ($1.path, $1.line, $1.column, $1.text) }
  }

  /// The names in single quotes, without a property wrapper's prefix or a function's labels.
  var quotedNames: [String] {
    let parts = text.split(separator: "'", omittingEmptySubsequences: false)
    return stride(from: 1, to: parts.count, by: 2).map {
      String(parts[$0].drop { $0 == "$" || $0 == "_" }.prefix { $0 != "(" && $0 != ":" })
    }
  }

  /// Such an error is certain, while others near it may only be its consequences.
  var namesSomethingMissing: Bool {
    text.hasPrefix("cannot find") || text.hasPrefix("unknown attribute")
      || text.contains("has no member") || text.hasPrefix("no macro named")
  }

  var lacksSelf: Bool { text.contains("in closure requires explicit use of 'self'") }

  /// The type checker gave up, which is often all it says about a large body with an error in it.
  var isTooComplex: Bool {
    text.contains("in reasonable time") || text.hasPrefix("failed to produce")
  }

  /// The words name nothing in the code, so they don't tell one cause from another.
  var isVague: Bool { quotedNames.isEmpty && text.hasPrefix("no exact matches") }

  var isAboutConformance: Bool { text.contains("conform") }

  var isAboutRawType: Bool { ["raw type", "raw value"].contains(where: text.contains) }

  var isAboutIsolation: Bool {
    text.contains("main actor-isolated") || text.contains("not marked with 'await'")
  }

  var isAboutCall: Bool { ["initializer", "argument"].contains(where: text.contains) }

  var lacksInitializer: Bool { text.hasSuffix("has no initializers") }

  /// The position is the declaration's name, but the fault is in its body.
  var isAboutBody: Bool { text.contains("opaque") || text == Self.crashText }

  /// A macro that moves code, as `@Observable` moves a `didSet`, calls its file `Module/File.swift`.
  private static func resolve(_ path: String, among files: Set<String>) -> String {
    guard !path.hasPrefix("/"), let slash = path.firstIndex(of: "/") else { return path }
    return files.first { $0.hasSuffix(path[slash...]) } ?? path
  }

  private static func parse(_ line: String, severity: String) -> CompilerMessage? {
    guard let marker = line.range(of: ": \(severity): ") else { return nil }
    let place = line[..<marker.lowerBound].split(separator: ":", omittingEmptySubsequences: false)
    guard place.count >= 3, let number = Int(place[place.count - 2]),
      let column = Int(place[place.count - 1])
    else { return nil }
    // The name of the diagnostic's group, as in `[#Name]`, means nothing without the compiler's footnote.
    let text = line[marker.upperBound...].components(separatedBy: " [#")[0]
    return CompilerMessage(
      path: place.dropLast(2).joined(separator: ":"), line: number, column: column,
      text: text)
  }

  private static func site(inCrashLine line: String, files: Set<String>) -> CompilerMessage? {
    for path in files.sorted() {
      guard let found = line.range(of: path + ":") else { continue }
      let place = line[found.upperBound...].prefix { $0.isNumber || $0 == ":" }
      let numbers = place.split(separator: ":").compactMap { Int($0) }
      guard numbers.count >= 2 else { continue }
      return CompilerMessage(path: path, line: numbers[0], column: numbers[1], text: crashText)
    }
    return nil
  }
}
