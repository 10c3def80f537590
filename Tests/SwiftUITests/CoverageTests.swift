import Foundation
import XCTest

/// Holds docs/coverage.md to the public views and modifiers in the sources.
final class CoverageTests: XCTestCase {
  private static let root: URL = URL(fileURLWithPath: #filePath + "/../../..").standardized
  private static let page: String = "docs/coverage.md"

  private enum Heading: String, CaseIterable {
    case drawn = "Drawn"
    case approximated = "Approximated"
    case inert = "Without effect on a picture"
    case warned = "Warned"
  }

  func testThePageAgreesWithTheCode() throws {
    let api = try PublicAPI(
      folders: ["SwiftUI", "SwiftUICore"].map {
        Self.root.appending(path: "Sources/Frameworks/\($0)")
      })
    XCTAssertTrue(
      api.views.contains("Text") && api.modifiers["padding"] != nil, "Nothing was scanned")
    let listed = try listedNames()
    var problems: [String] = []
    for name in api.views.union(api.modifiers.keys).sorted() {
      let allowed = headings(for: name, in: api)
      let advice = allowed.map { "\"\($0.rawValue)\"" }.joined(separator: " or ")
      let found = listed[name] ?? []
      if found.isEmpty {
        problems.append("Add `\(name)` to a list under \(advice)")
      } else if found.count > 1 || !allowed.contains(found[0]) {
        problems.append("List `\(name)` once only, under \(advice)")
      }
    }
    for name in listed.keys.sorted() where !api.views.contains(name) && api.modifiers[name] == nil {
      problems.append("Remove `\(name)`, which is no public view or modifier")
    }
    for problem in problems { XCTFail("\(Self.page): \(problem)") }
  }

  /// Where the code lets a name stand.
  private func headings(for name: String, in api: PublicAPI) -> [Heading] {
    guard let bodies = api.modifiers[name] else { return Heading.allCases }
    if bodies.contains(where: api.warns) { return [.warned, .approximated] }
    if bodies.allSatisfy(api.isInert) { return [.inert] }
    return bodies.contains(where: api.draws)
      ? [.drawn, .approximated] : [.drawn, .approximated, .inert]
  }

  /// The names in backticks in the list items under each heading.
  private func listedNames() throws -> [String: [Heading]] {
    var names: [String: [Heading]] = [:]
    let text = try String(contentsOf: Self.root.appending(path: Self.page), encoding: .utf8)
    for section in text.components(separatedBy: "\n## ") {
      let lines = section.components(separatedBy: "\n")
      guard let heading = Heading(rawValue: lines[0]) else { continue }
      let items = lines.filter { $0.hasPrefix("- ") || $0.hasPrefix("  ") }.joined()
      for (index, name) in items.components(separatedBy: "`").enumerated() where index % 2 == 1 {
        names[name, default: []].append(heading)
      }
    }
    return names
  }
}

/// What formatted sources declare, read line by line.
private struct PublicAPI {
  private static let viewProtocols: Set<String> = [
    "View", "UnaryView", "ElementView", "PrimitiveView", "_PrimitiveView", "Shape",
    "InsettableShape", "_BasicShape", "DynamicViewContent",
  ]
  private static let drawingRoles: Set<String> = [
    "PaintModifier", "TransformModifier", "LayoutModifier", "SecondaryContentModifier",
  ]

  /// The words in the body of each overload.
  private(set) var modifiers: [String: [Set<String>]] = [:]
  private var publicTypes: Set<String> = []
  private var conformances: [String: Set<String>] = [:]
  /// The bodies of the helpers that modifiers share.
  private var helpers: [String: Set<String>] = [:]

  init(folders: [URL]) throws {
    for folder in folders {
      for path in try FileManager.default.subpathsOfDirectory(atPath: folder.path)
      where path.hasSuffix(".swift") {
        let text = try String(contentsOf: folder.appending(path: path), encoding: .utf8)
        let lines = text.components(separatedBy: "\n").filter {
          !$0.drop { $0 == " " }.hasPrefix("//")
        }
        for declaration in Self.declarations(in: lines, indent: "") { read(declaration) }
      }
    }
  }

  var views: Set<String> {
    publicTypes.filter {
      !$0.hasPrefix("_") && !Self.viewProtocols.isDisjoint(with: conformances[$0] ?? [])
    }
  }

  func warns(_ body: Set<String>) -> Bool { !body.isDisjoint(with: ["notDrawn", "warning"]) }
  func draws(_ body: Set<String>) -> Bool { !roles(in: body).isDisjoint(with: Self.drawingRoles) }
  func isInert(_ body: Set<String>) -> Bool {
    body == ["self"] || roles(in: body) == ["InertModifier"]
  }

  private func roles(in body: Set<String>) -> Set<String> {
    let words = body.union(body.flatMap { helpers[$0] ?? [] })
    return Set(words.flatMap { conformances[$0] ?? [] }.filter { $0.hasSuffix("Modifier") })
  }

  private mutating func read(_ lines: [String]) {
    let header = Self.words(
      in: Self.withoutGenerics(lines.joined(separator: " ").prefix { $0 != "{" }))
    guard
      let keyword = header.firstIndex(where: ["struct", "enum", "class", "extension"].contains),
      keyword + 1 < header.count
    else { return }
    let name = header[keyword + 1]
    conformances[name, default: []].formUnion(header[(keyword + 2)...].prefix { $0 != "where" })
    if header.contains("public") { publicTypes.insert(name) }
    guard header[keyword] == "extension", name == "View" else { return }
    for member in Self.declarations(in: Array(lines.dropFirst()), indent: "  ") {
      let text = member.joined(separator: " ")
      let signature = Self.words(in: text.prefix { $0 != "(" })
      guard let index = signature.firstIndex(of: "func"), !signature.contains("static") else {
        continue
      }
      let function = signature[index + 1]
      let body = Set(Self.words(in: text.drop { $0 != "{" }))
      if !signature.contains("public") {
        helpers[function, default: []].formUnion(body)
      } else if !function.hasPrefix("_") {
        modifiers[function, default: []].append(body)
      }
    }
  }

  /// A declaration starts at each line with this indent that doesn't continue the one before.
  private static func declarations(in lines: [String], indent: String) -> [[String]] {
    var found: [[String]] = []
    for line in lines {
      let rest = line.hasPrefix(indent) ? line.dropFirst(indent.count) : ""
      if rest.first?.isLetter == true && !rest.hasPrefix("where") || rest.first == "@" {
        found.append([line])
      } else if !found.isEmpty {
        found[found.count - 1].append(line)
      }
    }
    return found
  }

  private static func withoutGenerics(_ text: Substring) -> Substring {
    var depth = 0
    return text.filter { character in
      depth += character == "<" ? 1 : character == ">" ? -1 : 0
      return depth == 0
    }[...]
  }

  private static func words(in text: Substring) -> [String] {
    text.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init)
  }
}
