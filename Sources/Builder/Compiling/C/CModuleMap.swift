import Foundation
import StillsSupport

/// The map by which Swift finds a target's headers: the target's own, or one of its public headers.
struct CModuleMap {
  private(set) var file: URL?
  private(set) var headers: [URL] = []
  private(set) var libraries: [String] = []
  /// The module that stands for the bridging header, with its map. Swift's own reading of such a
  /// header forgets a type once a parameter has had its name.
  private(set) var bridge: (module: String, map: URL)?
  /// Holds a folder of the module's name, for `#import <Module/Header.h>`.
  private let includes: URL
  /// For the target's own code: its header map, and last of all the folders of those headers.
  let ownFlags: [String]

  init(of target: Target, in folder: URL) throws {
    includes = folder / "include"
    ownFlags = try Self.map(target.c.mappedHeaders, in: folder / "mapped")
    headers = target.c.publicHeaders
    for header in headers {
      try (includes / target.module / header.lastPathComponent)
        .update(to: Data("#import \(header.path.swiftLiteral)\n".utf8))
    }
    if let header = target.c.bridgingHeader {
      let (module, map) = ("_\(target.module)_Bridge", folder / "bridge.modulemap")
      try map.update(to: Data(Self.text(of: module, header: header).utf8))
      bridge = (module, map)
    }
    var text: String
    if let own = target.c.moduleMap, own.exists {
      text = String(decoding: try own.contents(), as: UTF8.self)
      adapt(&text, from: own.parent)
    } else if !headers.isEmpty {
      // As in SwiftPM and Xcode, a header of the module's name stands for all.
      if let umbrella = headers.first(where: { $0.stem == target.module }) { headers = [umbrella] }
      let all = folder / "umbrella.h"
      try all.update(to: Data(headers.map { "#import \($0.path.swiftLiteral)\n" }.joined().utf8))
      text = Self.text(of: target.module, header: all)
    } else {
      return
    }
    file = folder / "\(target.module).modulemap"
    try file?.update(to: Data(text.utf8))
  }

  var flags: [String] {
    ["-I\(includes.path)"] + (file.map { ["-fmodule-map-file=\($0.path)"] } ?? [])
  }

  private static func text(of module: String, header: URL) -> String {
    "module \(module) {\n  header \(header.path.swiftLiteral)\n  export *\n}\n"
  }

  /// The folders can't come first, or a project's own stdint.h would hide the system's.
  private static func map(_ headers: [URL], in folder: URL) throws -> [String] {
    guard !headers.isEmpty else { return [] }
    var names: Set<String> = []
    for header in headers where names.insert(header.lastPathComponent).inserted {
      try (folder / header.lastPathComponent)
        .update(to: Data("#include \(header.path.swiftLiteral)\n".utf8))
    }
    return ["-iquote\(folder.path)"] + headers.map(\.parent).distinct.map { "-idirafter\($0.path)" }
  }

  /// Makes the map's paths absolute, and takes out what only Apple's compiler and linker know.
  private mutating func adapt(_ text: inout String, from base: URL) {
    let known = headers
    var named: [URL] = []
    text.replace(/\/\/.*|\/\*(?s:.*?)\*\//, with: "")
    libraries = text.matches(of: /\blink\s+"(.+?)"/).map { String($0.1) }
    text.replace(
      /\blink\s+(?:framework\s+)?".+?"|\bframework\s+(?=module)|\brequires\s+objc\w*/, with: "")
    text.replace(/(\w+\s+)?(header|umbrella)\s+"(.+?)"/) { match in
      let path = String(match.3)
      let beside = base.resolving(path)
      let file = beside.exists ? beside : known.first { $0.path.hasSuffix("/" + path) }
      guard let file else { return "" }
      if match.2 == "umbrella" {
        named += file.descendants().filter { $0.pathExtension == "h" }
      } else if !["exclude", "textual"].contains(where: (match.1 ?? "").hasPrefix) {
        named.append(file)
      }
      return "\(match.1 ?? "")\(match.2) \(file.path.swiftLiteral)"
    }
    headers = named
  }
}
