import UIKit

extension NSAttributedString {
  /// Reads HTML as UIKit's document type does.
  @MainActor public static func fromHTML(
    _ string: String, options: [DocumentReadingOptionKey: Any] = [:]
  )
    async throws -> (NSAttributedString, [DocumentAttributeKey: Any])
  {
    var options = options
    options[.documentType] = DocumentType.html
    options[.characterEncoding] = String.Encoding.utf8.rawValue
    let text = try NSAttributedString(
      data: Data(string.utf8), options: options, documentAttributes: nil)
    return (text, [:])
  }
}
