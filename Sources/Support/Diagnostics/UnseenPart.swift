/// Something that belongs to a snapshot although its pixels don't show it.
package struct UnseenPart: Hashable, Sendable {
  package enum Kind: String, Sendable {
    /// Code that doesn't compile here, and that the preview reaches.
    case cut
    /// What was accepted with a warning.
    case undrawn
    /// A symbol that is no element of the picture. Its stand-in may stand for others too.
    case symbol
  }

  package var kind: Kind
  /// The name of the cut or the symbol, or the warning. It holds no line or path.
  package var name: String
  /// A digest of the text that was cut.
  package var code: String
  /// A digest of the values that it was given.
  package var values: String
  /// The user's types among those values.
  package var types: [String]
  /// A digest of the user's declarations that the text or the types lead to. Only the command,
  /// which has the sources, can fill it in.
  package var uses: String = ""

  package init(
    _ kind: Kind, name: String, code: String = "", values: String = "", types: [String] = []
  ) {
    self.kind = kind
    self.name = name
    self.code = code
    self.values = values
    self.types = types
  }
}
