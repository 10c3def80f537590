import Foundation

// Foundation's function of this name can't read string catalogs. Overload resolution prefers these
// to it, because each leaves fewer arguments to their defaults or takes a narrower type.
// A call with an optional table name goes to Foundation, unless the command has rewritten it.

// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSLocalizedString(
  _ key: String, bundle: Bundle = .main, value: String = "", comment: String
) -> String {
  NSLocalizedString(key, tableName: "Localizable", bundle: bundle, value: value, comment: comment)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSLocalizedString(
  _ key: String, tableName: String, bundle: Bundle = .main, value: String = "", comment: String
) -> String {
  LookedUpFormat(bundle: .of(bundle), table: tableName, key: key).text()
    ?? (value.isEmpty ? key : value)
}
