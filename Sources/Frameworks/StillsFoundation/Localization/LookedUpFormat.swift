import Foundation
import StillsResources
import StillsSupport
import Synchronization

/// A format that is looked up first and filled in later.
///
/// On iOS such a string carries its plural forms along. A `String` here can't, so the lookup is
/// remembered by the text that it gave, and made again once the numbers are known.
package struct LookedUpFormat: Sendable {
  private static let byText: Mutex<[String: LookedUpFormat]> = Mutex([:])

  let bundle: ResourceBundle
  let table: String
  let key: String
  let localeIdentifier: String = Traits.current.localeIdentifier

  func text() -> String? {
    guard let text = format(for: []) else { return nil }
    Self.byText.withLock { $0[text] = self }
    return text
  }

  /// The filled-in text, if the numbers call for another form than `format`.
  package static func pluralized(_ format: String, arguments: [any CVarArg], locale: Locale?)
    -> String?
  {
    guard let lookup = byText.withLock({ $0[format] }) else { return nil }
    let values = arguments.map { value -> FormatArgument in
      switch value {
      case let integer as any BinaryInteger: .integer(Int(clamping: integer))
      case let real as any BinaryFloatingPoint: .real(Double(real))
      default: .text(String(describing: value))
      }
    }
    guard let chosen = lookup.format(for: values), chosen != format else { return nil }
    return FormatString(chosen).string(with: values, locale: locale)
  }

  private func format(for arguments: [FormatArgument]) -> String? {
    bundle.localizedFormat(
      forKey: key, table: table, localeIdentifier: localeIdentifier, arguments: arguments)
  }
}
