import Foundation
import StillsReferences

extension String {
  /// Works on scalars, since `<` with a combining mark after it is still `<` to a parser.
  func replacingScalars(_ replacements: [Unicode.Scalar: String]) -> String {
    var result = ""
    for scalar in unicodeScalars {
      if let replacement = replacements[scalar] {
        result += replacement
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
    return result
  }

  /// Text or an attribute's value in XML or HTML. It is safe in a CI log too.
  var markupEscaped: String {
    withoutControls(newline: "\n")
      .replacingScalars(["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "\n": "&#10;"])
      .replacingOccurrences(of: "##", with: "&#35;&#35;", options: .literal)
  }

  /// JSON that says the same, and is safe on a terminal and in a CI log.
  var printableJSON: String {
    let controls = (UInt8(0x7F)...0x9F).map {
      (Unicode.Scalar($0), "\\u00" + String($0, radix: 16))
    }
    return replacingScalars(Dictionary(uniqueKeysWithValues: controls))
      .replacingOccurrences(of: "##", with: "\\u0023\\u0023", options: .literal)
  }
}
