import CStillsProcess
import Foundation

/// Finds the user's line among the addresses of a crash. A child has the addresses of its parent.
struct Symbolizer {
  struct Finding {
    /// Such as `Card.swift:12`.
    var place: String?
    /// A check that traps without printing, such as `arithmetic overflow`.
    var runtimeFailure: String?
  }

  /// The compiler names such a check as a function inlined at the trap.
  private static let runtimeFailurePrefix: String = "Swift runtime failure: "

  let libraries: Set<String>

  /// - Parameter addresses: Innermost first.
  func examine(_ addresses: [UInt]) -> Finding {
    var offsets: [(library: String, offset: UInt)] = []
    for address in addresses {
      var offset: UInt = 0
      let library = stills_locate_code(address, &offset).map { String(cString: $0) }
      if let library, libraries.contains(library) { offsets.append((library, offset)) }
    }
    guard let library = offsets.first?.library else { return Finding() }

    var finding = Finding()
    let lines = lookUp(offsets.filter { $0.library == library }.map(\.offset), in: library)
    for index in stride(from: 1, to: lines.count, by: 2) {
      let function = lines[index - 1]
      let place = lines[index]
      if function.hasPrefix(Self.runtimeFailurePrefix) {
        finding.runtimeFailure = String(function.dropFirst(Self.runtimeFailurePrefix.count))
      } else if let place = Self.usersPlace(place) {
        finding.place = place
        break
      }
    }
    return finding
  }

  /// Leaves out code that the compiler or a macro wrote.
  private static func usersPlace(_ text: String) -> String? {
    let name = text.split(separator: "/").last ?? ""
    guard !name.hasPrefix("@"), let colon = name.range(of: ".swift:", options: .backwards),
      let line = Int(name[colon.upperBound...].prefix(while: \.isNumber)), line > 0
    else { return nil }
    return "\(name[..<colon.upperBound])\(line)"
  }

  /// For each function at each offset, a line with its name and one with its place.
  private func lookUp(_ offsets: [UInt], in library: String) -> [String] {
    let arguments =
      [Self.tool, "--output-style=GNU", "--functions", "--inlines", "--obj=\(library)"]
      + offsets.map { "0x\(String($0, radix: 16))" }
    let quoted = arguments.map { "'\($0.replacingOccurrences(of: "'", with: #"'\''"#))'" }
    // `Process` would start a thread.
    guard let pipe = popen("\(quoted.joined(separator: " ")) 2>/dev/null", "r") else { return [] }
    defer { pclose(pipe) }
    let output = (try? FileHandle(fileDescriptor: fileno(pipe)).readToEnd()) ?? Data()
    return String(decoding: output, as: UTF8.self).components(separatedBy: "\n")
  }

  /// The toolchain's symbolizer, found from its runtime in `lib/swift/linux`.
  private static var tool: String {
    var offset: UInt = 0
    let runtime = stills_locate_code(unsafeBitCast(Int.self as Any.Type, to: UInt.self), &offset)
    let path = runtime.map { URL(fileURLWithPath: String(cString: $0)) }?
      .deletingLastPathComponent().appendingPathComponent("../../../bin/llvm-symbolizer").path
    return path.flatMap { access($0, X_OK) == 0 ? $0 : nil } ?? "llvm-symbolizer"
  }
}
