import Foundation
import StillsSupport
import Synchronization

/// The name of a method, and the method itself if `#selector` named it.
public struct Selector: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
  private final class Entry: Sendable {
    let name: String
    let method: UnappliedMethod?

    init(name: String, method: UnappliedMethod? = nil) {
      self.name = name
      self.method = method
    }
  }

  private static let plainEntries: Mutex<[String: Entry]> = Mutex([:])

  /// As on iOS, a selector is one address for each name: code casts it to use it as a key.
  private let entry: Entry

  public var description: String { entry.name }
  private var method: UnappliedMethod? { entry.method }

  public init(_ name: String) {
    entry = Self.plainEntries.withLock { entries in
      let entry = entries[name] ?? Entry(name: name)
      entries[name] = entry
      return entry
    }
  }

  public init(stringLiteral name: String) { self.init(name) }

  /// What the builder makes of `#selector`. Not for use outside Stills.
  public init(_ name: String, _method: Any) {
    let method = UnappliedMethod(_method)
    let colons = String(repeating: ":", count: method?.parameterCount ?? 0)
    entry = Entry(name: name + colons, method: method)
  }

  public static func == (a: Selector, b: Selector) -> Bool { a.description == b.description }
  public func hash(into hasher: inout Hasher) { hasher.combine(description) }

  package var hasMethod: Bool { method != nil }

  package func belongs(to target: Any) -> Bool { method?.belongs(to: target) ?? false }

  /// Calls the method with as many of the arguments as it takes, or warns that it can't.
  @discardableResult
  package func send(to target: Any, with arguments: [Any?]) -> Any? {
    guard let result = method?.call(on: target, with: arguments) else {
      warnNotCalled()
      return nil
    }
    return result
  }

  /// Reports that the method would have run now.
  package func warnNotCalled() {
    Diagnostics.warn("#selector(\(description)) was not called: Linux has no Objective-C runtime")
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSSelectorFromString(_ name: String) -> Selector { Selector(name) }

// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSStringFromSelector(_ selector: Selector) -> String { selector.description }

extension NSObjectProtocol {
  public func value(forKey key: String) -> Any? {
    if let defaults = self as? UserDefaults { return defaults.object(forKey: key) }
    if let store = self as? any KeyValueStore, store.knowsKey(key) {
      return store.storedValue(forKey: key)
    }
    Diagnostics.warn("value(forKey: \"\(key)\") gave nil: Linux has no key-value coding")
    return nil
  }

  public func value(forKeyPath path: String) -> Any? {
    path.split(separator: ".").reduce(self as Any?) { holder, key in
      if let values = holder as? [String: Any] { return values[String(key)] }
      return (holder as? any NSObjectProtocol)?.value(forKey: String(key))
    }
  }

  public func setValue(_ value: Any?, forKey key: String) {
    if let defaults = self as? UserDefaults { return defaults.set(value, forKey: key) }
    if let store = self as? any KeyValueStore, store.knowsKey(key) {
      return store.store(value, forKey: key)
    }
    Diagnostics.warn("setValue(_:forKey: \"\(key)\") had no effect: Linux has no key-value coding")
  }
}
