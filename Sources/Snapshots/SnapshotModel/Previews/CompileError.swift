/// An error in the user's project that no missing module explains.
package struct CompileError: Hashable, Sendable, Codable, CustomStringConvertible {
  package var module: String
  /// Such as `Cart.total`.
  package var declaration: String
  /// In the compiler's words.
  package var message: String
  /// Relative to the root.
  package var file: String
  package var line: Int

  package init(module: String, declaration: String, message: String, file: String, line: Int) {
    self.module = module
    self.declaration = declaration
    self.message = message
    self.file = file
    self.line = line
  }

  package var description: String { "\(file):\(line): error: \(message)" }
}
