/// A `PreviewProvider` or a `#Preview`, as it is known without running any of its code.
package struct PreviewSource: Hashable, Sendable {
  /// Its place among all sources: by module, then providers before macros, then as written.
  package var index: Int
  package var module: String
  /// The provider's type name (`Outer.Inner` when nested), or the stem of a `#Preview`'s file.
  package var group: String
  package var isProvider: Bool
  /// As `#fileID` gives it. Known only for a `#Preview`, as the line is.
  package var fileID: String?
  package var line: Int?

  package init(
    index: Int, module: String, group: String, isProvider: Bool, fileID: String? = nil,
    line: Int? = nil
  ) {
    self.index = index
    self.module = module
    self.group = group
    self.isProvider = isProvider
    self.fileID = fileID
    self.line = line
  }
}
