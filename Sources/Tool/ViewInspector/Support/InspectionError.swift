import Foundation

/// Why an inspection could not go on.
public enum InspectionError: Error, CustomStringConvertible, LocalizedError {
  case inspection(path: String, factual: String, expected: String)
  case typeMismatch(factual: String, expected: String)
  case attributeNotFound(label: String, type: String)
  case viewIndexOutOfBounds(index: Int, count: Int)
  case viewNotFound(parent: String)
  case parentViewNotFound(view: String)
  case modifierNotFound(parent: String, modifier: String, index: Int)
  case missingEnvironmentObjects(view: String, objects: [String])
  case notSupported(String)
  case textAttribute(String)
  case searchFailure(skipped: Int, blockers: [String])
  case callbackNotFound(parent: String, callback: String)
  case unresponsiveControl(name: String, reason: String)

  public var description: String {
    switch self {
    case .inspection(let path, let factual, let expected):
      "\(path) found \(factual) instead of \(expected)"
    case .typeMismatch(let factual, let expected):
      "Type mismatch: \(factual) is not \(expected)"
    case .attributeNotFound(let label, let type):
      "\(type) does not have '\(label)' attribute"
    case .viewIndexOutOfBounds(let index, let count):
      "Enclosed view index '\(index)' is out of bounds: '0 ..< \(count)'"
    case .viewNotFound(let parent):
      "View for \(parent) is absent"
    case .parentViewNotFound(let view):
      "\(view) does not have parent"
    case .modifierNotFound(let parent, let modifier, let index):
      "\(parent) does not have '\(modifier)' modifier" + (index == 0 ? "" : " at index \(index)")
    case .missingEnvironmentObjects(let view, let objects):
      "\(view) is missing EnvironmentObjects: \(objects)"
    case .notSupported(let message), .textAttribute(let message):
      message
    case .searchFailure(let skipped, let blockers):
      (skipped == 0 ? "Search did not find a match" : "Search did only find \(skipped) matches")
        + (blockers.isEmpty ? "" : ". Possible blockers: " + blockers.joined(separator: ", "))
    case .callbackNotFound(let parent, let callback):
      "\(parent) does not have '\(callback)' callback"
    case .unresponsiveControl(let name, let reason):
      "\(name) is unresponsive: \(reason)"
    }
  }

  public var errorDescription: String? { description }
}

/// The value as the type that a test expects it to have.
func cast<Expected>(_ value: Any, to expected: Expected.Type = Expected.self) throws -> Expected {
  guard let typed = value as? Expected else {
    throw InspectionError.typeMismatch(
      factual: TypeName.short(type(of: value)), expected: TypeName.short(expected))
  }
  return typed
}

func require<Value>(_ value: Value?, _ attribute: String, of type: String) throws -> Value {
  guard let value else { throw InspectionError.attributeNotFound(label: attribute, type: type) }
  return value
}
