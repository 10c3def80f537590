import SwiftUI

/// Shows what a value holds, to help with writing a chain.
public enum Inspector {
  /// The names, types and values of everything in the value, one to a line.
  public static func print(_ value: Any) -> String {
    Attribute.tree(of: value).lines(indent: "").joined(separator: "\n") + "\n"
  }

  /// The same as nested dictionaries, whose keys are "name: Type".
  public static func attributesTree(value: Any) -> Any {
    let root = Attribute.tree(of: value)
    return [root.title: root.contents]
  }
}

private struct Attribute: Sendable {
  /// A body may hold its own type without end.
  private static let depthLimit: Int = 64

  let title: String
  var value: String?
  var children: [Attribute] = []

  static func tree(of value: Any) -> Attribute {
    nonisolated(unsafe) let value = value
    return MainThread.sync { Attribute(nil, value, inside: [], depth: 0) }
  }

  @MainActor init(_ label: String?, _ value: Any, inside objects: [ObjectIdentifier], depth: Int) {
    let typeName = value is Any.Type ? "Any.Type" : TypeName.short(type(of: value))
    title = label.map { $0.hasPrefix("[") ? $0 : "\($0): \(typeName)" } ?? typeName
    let object = type(of: value) is AnyClass ? [ObjectIdentifier(value as AnyObject)] : []
    guard !objects.contains(where: object.contains), depth < Self.depthLimit else {
      self.value = "{ cyclic reference }"
      return
    }
    children = Self.fields(of: value).map {
      Attribute($0.label, $0.value, inside: objects + object, depth: depth + 1)
    }
    if children.isEmpty, !(value is Any.Type) { self.value = String(describing: value) }
  }

  var contents: Any {
    value
      ?? Dictionary(children.map { ($0.title, $0.contents) }, uniquingKeysWith: { one, _ in one })
  }

  func lines(indent: String) -> [String] {
    [indent + title + (value.map { " = \($0)" } ?? "")]
      + children.flatMap { $0.lines(indent: indent + "  ") }
  }

  @MainActor private static func fields(of value: Any) -> [(label: String, value: Any)] {
    let mirror = Mirror(reflecting: value)
    var fields = sequence(first: mirror, next: \.superclassMirror).flatMap(\.children).enumerated()
      .map { (label: $1.label ?? "[\($0)]", value: $1.value) }
    if let view = value as? any View, let body = body(of: view) { fields.append(("body", body)) }
    return mirror.displayStyle == .collection ? fields : fields.sorted { $0.label < $1.label }
  }

  /// Taken from a graph, where a missing environment object doesn't trap.
  @MainActor private static func body(of view: any View) -> (any View)? {
    guard TypeName.isUsersOwn(type(of: view)) else { return nil }
    let session = Session(view)
    return withExtendedLifetime(session) {
      _ = session.host.root.entries()
      let isComplete = session.host.root.properties?.missingObjects.isEmpty ?? true
      return isComplete ? session.host.root.children.first?.view : nil
    }
  }
}
