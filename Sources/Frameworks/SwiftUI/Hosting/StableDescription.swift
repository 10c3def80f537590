import StillsSupport
import SwiftUICore

/// Describes the data that a value holds, the same in every run: no addresses, identifiers or
/// times, and nothing from behind a reference. It lets a placeholder change with its inputs.
@MainActor
enum StableDescription {
  private static let maximumDepth: Int = 6
  private static let maximumChildren: Int = 64

  static func of(_ value: Any, depth: Int = 0) -> String {
    switch value {
    case is UUID, is Date: return ""
    case is String, is Bool, is any Numeric, is UIColor, is UIImage, is UIFont: return "\(value)"
    case let url as URL: return url.isFileURL ? url.lastPathComponent : url.absoluteString
    case let data as Data: return data.prefix(4096).base64EncodedString()
    case let text as NSAttributedString: return text.string
    default: break
    }
    guard depth < maximumDepth else { return "" }
    if let held = (value as? any AnyBinding)?.heldValue { return of(held, depth: depth + 1) }
    let mirror = Mirror(reflecting: value)
    guard mirror.displayStyle != .class, !(value is any DynamicProperty) else { return "" }
    if mirror.displayStyle == .enum, mirror.children.isEmpty { return "\(value)" }
    let isUnordered = mirror.displayStyle == .set || mirror.displayStyle == .dictionary
    let parts = mirror.children.prefix(isUnordered ? .max : maximumChildren).map {
      ($0.label ?? "") + ":" + of($0.value, depth: depth + 1)
    }
    return "(" + (isUnordered ? parts.sorted() : parts).joined(separator: ",") + ")"
  }
}

/// A binding is an input of the view, unlike other dynamic properties.
private protocol AnyBinding: ValueHolder {}

extension Binding: AnyBinding {}
