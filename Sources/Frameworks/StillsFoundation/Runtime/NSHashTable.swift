import Foundation

/// A set of objects by identity, which may hold them weakly. It keeps the order of insertion.
open class NSHashTable<ObjectType: AnyObject>: NSObject {
  public enum Options: Sendable {
    case strongMemory, weakMemory
  }

  private struct Entry {
    weak var object: ObjectType?
    let retained: ObjectType?
  }

  private let options: Options
  private var entries: [Entry] = []

  public init(options: Options = .strongMemory, capacity: Int = 0) { self.options = options }

  public static func weakObjects() -> NSHashTable<ObjectType> { NSHashTable(options: .weakMemory) }

  open var allObjects: [ObjectType] { entries.compactMap(\.object) }
  open var anyObject: ObjectType? { allObjects.first }
  open var count: Int { allObjects.count }

  open func contains(_ object: ObjectType?) -> Bool { allObjects.contains { $0 === object } }
  open func remove(_ object: ObjectType?) { entries.removeAll { $0.object === object } }
  open func removeAllObjects() { entries = [] }

  open func add(_ object: ObjectType?) {
    guard let object, !contains(object) else { return }
    entries.append(Entry(object: object, retained: options == .weakMemory ? nil : object))
  }
}
