import Foundation

/// Joins items as a sentence of the locale would.
open class ListFormatter: Formatter {
  open var locale: Locale! = .current
  open var itemFormatter: Formatter?

  open class func localizedString(byJoining strings: [String]) -> String {
    strings.formatted(.list(type: .and))
  }

  open func string(from items: [Any]) -> String? {
    let strings: [String] = items.map { itemFormatter?.string(for: $0) ?? String(describing: $0) }
    return strings.formatted(.list(type: .and).locale(locale ?? .current))
  }

  open override func string(for value: Any?) -> String? { (value as? [Any]).flatMap(string(from:)) }
}
