import Foundation

/// The C, C++ and Objective-C of a target, and what its Swift sees of them.
struct CCode {
  static let sourceExtensions: Set<String> = ["c", "cc", "cpp", "cxx", "c++", "m", "mm", "s"]

  /// What code may `#include`.
  static let includedExtensions: Set<String> = sourceExtensions.union([
    "h", "hh", "hpp", "inc", "def",
  ])

  var sources: [URL] = []
  /// The headers that make up the target's module, unless it has a map of its own.
  var publicHeaders: [URL] = []
  var moduleMap: URL?
  var bridgingHeader: URL?
  /// Searched for this target's code, and for all that imports it.
  var publicSearchPaths: [URL] = []
  var searchPaths: [URL] = []
  /// Those that a quoted name alone finds, as through Xcode's header maps. The first of a name wins.
  var mappedHeaders: [URL] = []
  /// As `NAME` or `NAME=value`.
  var definitions: [String] = []
  /// As `-std` takes them.
  var cStandard: String?
  var cxxStandard: String?
  /// The system's libraries to link, such as `sqlite3`.
  var libraries: [String] = []

  var isEmpty: Bool {
    sources.isEmpty && publicHeaders.isEmpty && moduleMap == nil && bridgingHeader == nil
      && libraries.isEmpty
  }
}
