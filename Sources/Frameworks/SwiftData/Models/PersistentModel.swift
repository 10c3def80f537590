import Synchronization

/// A class that `@Model` has prepared for a `ModelContext`.
public protocol PersistentModel: AnyObject, Observable, Hashable, Identifiable, SendableMetatype {
  var _record: _ModelRecord { get }
  static var _properties: [_ModelProperty] { get }
  /// Two models that agree on all the properties of one key are the same.
  static var _uniqueKeys: [[AnyKeyPath]] { get }
}

extension PersistentModel {
  public var id: PersistentIdentifier { persistentModelID }
  public var persistentModelID: PersistentIdentifier {
    PersistentIdentifier(entityName: "\(Self.self)", number: _record.number)
  }
  public var modelContext: ModelContext? { _record.context }
  public var isDeleted: Bool { _record.isDeleted }
  public var hasChanges: Bool { _record.hasChanges }

  public static func == (left: Self, right: Self) -> Bool { left === right }
  public func hash(into hasher: inout Hasher) { hasher.combine(_record.number) }

  func isDuplicate(of other: any PersistentModel) -> Bool {
    guard let other = other as? Self else { return false }
    return Self._uniqueKeys.contains { key in
      key.allSatisfy { path in
        guard let path = path as? PartialKeyPath<Self> else { return false }
        let value = self[keyPath: path] as? AnyHashable
        return value != nil && value == other[keyPath: path] as? AnyHashable
      }
    }
  }
}

/// Names a model for as long as the process lasts.
public struct PersistentIdentifier: Hashable, Comparable, Identifiable, Codable, Sendable {
  public let entityName: String
  let number: Int

  public var id: Self { self }

  public static func < (left: Self, right: Self) -> Bool { left.number < right.number }
}

/// What is kept in each model beside its own properties.
public final class _ModelRecord: @unchecked Sendable {
  private static let count: Atomic<Int> = Atomic(0)

  let number: Int = count.add(1, ordering: .relaxed).newValue
  weak var context: ModelContext?
  var isDeleted: Bool = false
  var hasChanges: Bool = false
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  public init() {}

  public func read<Model: PersistentModel, Value>(_ model: Model, _ path: KeyPath<Model, Value>) {
    registrar.access(model, keyPath: path)
  }

  /// `write` stores the new value. The other side of a relationship then follows.
  public func change<Model: PersistentModel, Value>(
    _ model: Model, _ path: KeyPath<Model, Value>, from old: Value, by write: () -> Void
  ) {
    registrar.withMutation(of: model, keyPath: path, write)
    hasChanges = true
    guard relatedType(in: Value.self) != nil else { return }
    Model._properties.first { $0.keyPath == path }?.update(model, formerly: relatedModels(in: old))
  }
}
