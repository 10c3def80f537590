/// Writes a value as an indented tree, in the format that existing `.dump` references have.
struct ValueDump {
  private var label: String?
  private var summary: String
  private var hasFields: Bool = false
  private var fields: [ValueDump] = []

  static func text(of value: Any) -> String {
    ValueDump(value, label: nil, ancestors: []).lines(indent: "").map { $0 + "\n" }.joined()
  }

  private init(_ value: Any, label: String?, ancestors: Set<ObjectIdentifier>) {
    self.label = label
    let mirror = Mirror(reflecting: value)
    var ancestors = ancestors
    var isSorted = false
    if let container = Self.containerSummary(of: mirror) {
      summary = container
      isSorted = mirror.displayStyle == .dictionary || mirror.displayStyle == .set
    } else if let custom = value as? any AnySnapshotStringConvertible {
      summary = custom.snapshotDescription
      guard type(of: custom).renderChildren else { return }
    } else if let described = value as? any CustomStringConvertible {
      summary = described.description
    } else if mirror.displayStyle == .enum {
      summary = Self.typeName(of: mirror) + (mirror.children.isEmpty ? ".\(value)" : "")
    } else {
      isSorted = mirror.displayStyle == .class || mirror.displayStyle == .struct
      summary = isSorted ? Self.typeName(of: mirror) : String(describing: value)
    }
    hasFields = !mirror.children.isEmpty
    if mirror.displayStyle == .class,
      !ancestors.insert(ObjectIdentifier(value as AnyObject)).inserted
    {
      summary = "\(label ?? "value") (circular reference detected)"
      self.label = nil
      return
    }
    fields = mirror.children.map { ValueDump($0.value, label: $0.label, ancestors: ancestors) }
    if isSorted { fields = fields.map { ($0.sortKey, $0) }.sorted { $0.0 < $1.0 }.map(\.1) }
  }

  /// Fields go by name, and members by their text.
  private var sortKey: String { label ?? lines(indent: "").joined(separator: "\n") }

  private func lines(indent: String) -> [String] {
    let name = label.map { $0 + ": " } ?? ""
    return ["\(indent)\(hasFields ? "▿" : "-") \(name)\(summary)"]
      + fields.flatMap { $0.lines(indent: indent + "  ") }
  }

  private static func containerSummary(of mirror: Mirror) -> String? {
    let count = mirror.children.count
    let plural = count == 1 ? "" : "s"
    return switch mirror.displayStyle {
    case .collection: "\(count) element\(plural)"
    case .dictionary: "\(count) key/value pair\(plural)"
    case .set: "\(count) member\(plural)"
    case .tuple: "(\(count) element\(plural))"
    case .optional: typeName(of: mirror) + (count == 0 ? ".none" : "")
    default: nil
    }
  }

  /// Without the number that tells local types of one name apart.
  private static func typeName(of mirror: Mirror) -> String {
    let name = String(describing: mirror.subjectType)
    return name.contains("#") ? name.replacing(#/ #\d+/#, with: "") : name
  }
}
