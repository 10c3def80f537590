/// A package in a git repository, and the versions of it that will do.
struct RemotePackage: Equatable {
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

  /// The three numbers of a version such as `v1.2`; nil for any other tag.
  static func numbers(of tag: String) -> [Int]? {
    SemanticVersion(tag)?.numbers
  }
}

extension RemotePackage.Requirement: CustomStringConvertible {
  /// SwiftPM hands a branch's name to git, which takes a commit as well.
  static func branchOrCommit(_ name: String) -> Self {
    name.wholeMatch(of: /[0-9a-f]{40}/) == nil ? .branch(name) : .revision(name)
  }

  var isVersioned: Bool {
    switch self {
    case .exact, .range: true
    case .branch, .revision: false
    }
  }

  var description: String {
    switch self {
    case .exact(let version): "exactly \(version)"
    case .range(let lower, let upper): "\(lower)..<\(upper)"
    case .branch(let name): "the branch \(name)"
    case .revision(let revision): "the revision \(revision)"
    }
  }

  func accepts(_ pin: Pin) -> Bool {
    switch self {
    case .exact(let version): pin.version != nil && pin.version == SemanticVersion(version)
    case .range(let lower, let upper): Self.isVersion(pin.version, from: lower, below: upper)
    case .branch(let name): pin.name == name
    case .revision(let revision): pin.revision == revision
    }
  }

  /// As in SwiftPM, only a range that names a prerelease takes any, and `..<2.0.0` none of 2.0.0.
  private static func isVersion(_ version: SemanticVersion?, from: String, below: String) -> Bool {
    guard let version, let lower = SemanticVersion(from), let upper = SemanticVersion(below)
    else { return false }
    if version.isPrerelease, !upper.isPrerelease {
      guard lower.isPrerelease, version.numbers != upper.numbers else { return false }
    }
    return lower <= version && version < upper
  }
}
