import Foundation

/// A file or a folder, held in memory.
open class FileWrapper: NSObject {
  /// Accepted for compatibility: contents are always read at once and written atomically.
  public struct Options: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let immediate: Self = Self(rawValue: 1)
    public static let atomic: Self = Self(rawValue: 2)
  }

  open var filename: String?
  open var preferredFilename: String?
  public private(set) var regularFileContents: Data?
  public private(set) var fileWrappers: [String: FileWrapper]?

  public init(regularFileWithContents contents: Data) { regularFileContents = contents }
  public init(directoryWithFileWrappers children: [String: FileWrapper]) { fileWrappers = children }

  public init(url: URL, options: Options = []) throws {
    filename = url.lastPathComponent
    preferredFilename = filename
    guard try url.resourceValues(forKeys: [.isDirectoryKey]).isDirectory == true else {
      regularFileContents = try Data(contentsOf: url)
      return
    }
    let names = try FileManager.default.contentsOfDirectory(atPath: url.path)
    fileWrappers = try names.reduce(into: [:]) {
      $0[$1] = try FileWrapper(url: url.appendingPathComponent($1))
    }
  }

  open var isRegularFile: Bool { regularFileContents != nil }
  open var isDirectory: Bool { fileWrappers != nil }

  @discardableResult
  open func addFileWrapper(_ child: FileWrapper) -> String {
    let preferred = child.preferredFilename ?? "Untitled"
    var name = preferred
    for number in 1... {
      if fileWrappers?[name] == nil { break }
      name = "\(number)_\(preferred)"
    }
    fileWrappers?[name] = child
    return name
  }

  @discardableResult
  open func addRegularFile(withContents contents: Data, preferredFilename: String) -> String {
    let child = FileWrapper(regularFileWithContents: contents)
    child.preferredFilename = preferredFilename
    return addFileWrapper(child)
  }

  open func removeFileWrapper(_ child: FileWrapper) {
    fileWrappers = fileWrappers?.filter { $0.value !== child }
  }

  open func write(to url: URL, options: Options = [], originalContentsURL: URL?) throws {
    if let regularFileContents { return try regularFileContents.write(to: url, options: .atomic) }
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    for (name, child) in fileWrappers ?? [:] {
      try child.write(to: url.appendingPathComponent(name), originalContentsURL: nil)
    }
  }
}
