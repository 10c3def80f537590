import Foundation

/// A dictionary of objects, which may hold its keys or its values weakly.
open class NSMapTable<KeyType: AnyObject, ObjectType: AnyObject>: NSObject {
  public enum Options: Sendable {
    case strongMemory, weakMemory
  }

  private struct Entry {
    weak var key: KeyType?
    weak var object: ObjectType?
    let retained: [AnyObject]
  }

  private let keyOptions: Options
  private let valueOptions: Options
  private var entries: [Entry] = []

  public init(
    keyOptions: Options = .strongMemory, valueOptions: Options = .strongMemory, capacity: Int = 0
  ) {
    self.keyOptions = keyOptions
    self.valueOptions = valueOptions
  }

  public static func strongToStrongObjects() -> NSMapTable { NSMapTable() }
  public static func weakToStrongObjects() -> NSMapTable { NSMapTable(keyOptions: .weakMemory) }
  public static func strongToWeakObjects() -> NSMapTable { NSMapTable(valueOptions: .weakMemory) }
  public static func weakToWeakObjects() -> NSMapTable {
    NSMapTable(keyOptions: .weakMemory, valueOptions: .weakMemory)
  }

  open var count: Int { living.count }

  open func keyEnumerator() -> NSEnumerator {
    NSArray(array: living.compactMap(\.key)).objectEnumerator()
  }

  open func objectEnumerator() -> NSEnumerator? {
    NSArray(array: living.compactMap(\.object)).objectEnumerator()
  }

  open func object(forKey key: KeyType?) -> ObjectType? {
    entries.first { Self.areSame($0.key, key) }?.object
  }

  open func setObject(_ object: ObjectType?, forKey key: KeyType?) {
    guard let key, let object else { return }
    removeObject(forKey: key)
    let held: [(AnyObject, Options)] = [(key, keyOptions), (object, valueOptions)]
    entries.append(
      Entry(key: key, object: object, retained: held.filter { $1 == .strongMemory }.map(\.0)))
  }

  open func removeObject(forKey key: KeyType?) {
    entries = living.filter { !Self.areSame($0.key, key) }
  }

  open func removeAllObjects() { entries = [] }

  private var living: [Entry] { entries.filter { $0.key != nil && $0.object != nil } }

  private static func areSame(_ first: KeyType?, _ second: KeyType?) -> Bool {
    guard let first, let second else { return false }
    return first === second || (first as? NSObject)?.isEqual(second) == true
  }
}
