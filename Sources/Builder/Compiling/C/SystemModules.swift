import Foundation
import StillsSupport

/// The C libraries that iOS has modules for, as far as this machine has them too.
enum SystemModules {
  private static let all: [(name: String, header: String, library: String)] = [
    ("SQLite3", "/usr/include/sqlite3.h", "sqlite3"), ("zlib", "/usr/include/zlib.h", "z"),
    ("libxml2", "/usr/include/libxml2/libxml", "xml2"),
  ]

  /// Those that a target names in an import.
  static func targets(importedBy targets: [Target], in folder: URL) throws -> [Target] {
    var text: [UInt8] = []
    for source in targets.flatMap(\.sources) { text += (try? source.contents()) ?? Data() }
    return try all.filter { module in
      URL(file: module.header).exists && !targets.contains { $0.module == module.name }
        && text.holds("import \(module.name)")
    }.map { name, header, library in
      var target = Target(module: name, kind: .c)
      target.c.libraries = [library]
      target.c.moduleMap = folder / "\(name).modulemap"
      let place = URL(file: header)
      // The headers in a folder include each other by its name.
      if place.isFolder { target.c.publicSearchPaths = [place.parent] }
      let headers = place.isFolder ? place.children.map(\.path).sorted() : [header]
      let lines = headers.map { "  header \"\($0)\"\n" }.joined()
      let map = "module \(name) [system] {\n\(lines)  export *\n}\n"
      try target.c.moduleMap?.update(to: Data(map.utf8))
      return target
    }
  }
}
