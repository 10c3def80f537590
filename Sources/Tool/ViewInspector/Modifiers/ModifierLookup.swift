import SwiftUI

extension Step {
  /// What `read` gives for the first of the view's modifiers that it accepts, from the inside.
  func applied<Modifier, Result>(
    _ name: String, index: Int = 0, _ read: (Modifier) throws -> Result?
  ) throws -> Result {
    let matches = try modifiers.compactMap { try ($0 as? Modifier).flatMap(read) }
    guard matches.indices.contains(index) else { throw missing(name, index: index) }
    return matches[index]
  }

  /// The same, from the view and then from those around it.
  func inherited<Modifier, Result>(_ read: (Modifier) -> Result?) -> Result? {
    for (modifier, _) in inheritedModifiers {
      if let result = (modifier as? Modifier).flatMap(read) { return result }
    }
    return nil
  }

  /// The value that the user has set, which the environment can't tell from a default.
  func inheritedValue<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>) -> Value? {
    inherited { (writer: EnvironmentWritingModifier<Value>) in
      writer.keyPath == keyPath ? .some(writer.value) : nil
    }
  }

  var foregroundStyle: (any ShapeStyle)? {
    inherited { (modifier: ForegroundStyleModifier) in modifier.styles.first?.base }
  }
}

extension InspectableView {
  func applied<Modifier, Result>(
    _ name: String, _ work: @MainActor (Modifier) throws -> Result?
  ) throws -> Result {
    try read { try $0.applied(name) { try work($0) } }
  }

  func inherited<Modifier, Result>(
    _ name: String, _ work: @MainActor (Modifier) -> Result?
  ) throws -> Result {
    try read { step in
      guard let result = step.inherited({ work($0) }) else { throw step.missing(name) }
      return result
    }
  }

  func inheritedValue<Value>(
    _ name: String, _ keyPath: WritableKeyPath<EnvironmentValues, Value>
  ) throws -> Value {
    nonisolated(unsafe) let keyPath = keyPath
    return try read { step in
      guard let value = step.inheritedValue(keyPath) else { throw step.missing(name) }
      return value
    }
  }

  /// Runs the callback that `action` finds in one of the view's modifiers.
  func call<Modifier>(
    _ name: String, index: Int = 0, needsTouch: Bool = false,
    _ action: @MainActor (Modifier) -> (() -> Void)?
  ) throws {
    try perform { step in
      let callback = try step.applied(name, index: index) { action($0) }
      if needsTouch { try step.requireResponsive() }
      callback()
    }
  }
}
