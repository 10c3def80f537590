/// Why a site was cut. It is kept between runs, so it holds nothing that moves with other edits.
struct Cut: Codable {
  /// An error in the user's own text, as opposed to one in a replacement.
  struct Fault: Codable, Hashable {
    var message: String
    /// In bytes, from the start of the site's node.
    var offset: Int
    var lineOffset: Int
  }

  var message: String
  /// The error's line, counted from the first line of the site's declaration.
  var lineOffset: Int
  /// The earlier cut that brought this one about, by its site's name.
  var origin: String?
  /// The fingerprint of the text that the cut was made for. Once it changes, the cut is tried anew.
  var basis: String
  /// The digest of the declarations that this text leads to, in any file. A change to one may mend
  /// the cause. Nil until the module has compiled.
  var context: String?
  /// Every error that went with the site.
  var faults: [Fault]
  /// False once the replacement has failed to compile with the values that flow into it.
  var takesValues: Bool = true
  /// For a `ForeignCall`, the names in it that belong to missing modules.
  var foreignNames: Set<String> = []
}
