/// A package in a git repository, and the versions of it that will do.
struct RemotePackage {
  enum Requirement: Equatable {
    case exact(String)
    case range(from: String, below: String)
    case branch(String)
    case revision(String)
  }

  var address: String
  var requirement: Requirement

  /// SwiftPM's name for it: the last part of the address.
  var identity: String { Self.identity(of: address) }

  static func identity(of address: String) -> String {
    let name = (address.split { $0 == "/" || $0 == ":" }.last ?? "").lowercased()
    return name.hasSuffix(".git") ? String(name.dropLast(4)) : name
  }

  /// The three numbers of a release such as `v1.2`; nil for a prerelease or any other tag.
  static func numbers(of tag: String) -> [Int]? {
    let parts = tag.drop { $0 == "v" }.split(separator: ".").map { Int($0) }
    guard (1...3).contains(parts.count), !parts.contains(nil) else { return nil }
    return Array((parts.compactMap { $0 } + [0, 0]).prefix(3))
  }

  func accepts(tag: String) -> Bool {
    switch requirement {
    case .exact(let version):
      return tag.drop { $0 == "v" } == version
        || Self.numbers(of: tag).map { $0 == Self.numbers(of: version) } == true
    case .range(let lower, let upper):
      let release = String(lower.prefix { $0 != "-" })
      guard let version = Self.numbers(of: tag), let from = Self.numbers(of: release),
        let below = Self.numbers(of: upper)
      else { return tag == lower }
      return !version.lexicographicallyPrecedes(from) && version.lexicographicallyPrecedes(below)
    case .branch, .revision:
      return false
    }
  }

  func newest(among tags: [String]) -> String? {
    tags.filter(accepts).max {
      (Self.numbers(of: $0) ?? []).lexicographicallyPrecedes(Self.numbers(of: $1) ?? [])
    }
  }
}
