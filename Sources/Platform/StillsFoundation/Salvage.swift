import Foundation
import StillsResources
import Synchronization

/// A piece of the user's code that didn't compile. The stub that replaced it calls in here.
public struct _Gap: Sendable {
  /// What was cut, such as `MapScreen.body`. It holds no line or path.
  package let name: String
  /// Changes with the text that was cut.
  package let digest: String
  /// The first cause, in the compiler's words, and where it is relative to the root.
  package let message: String
  package let file: String
  package let line: Int

  /// Ends the current preview as unsupported. The worker sets it.
  package static let stopHandler: Mutex<(@Sendable (_Gap) -> Never)?> = Mutex(nil)

  public init(name: String, digest: String, message: String, file: String, line: Int) {
    self.name = name
    self.digest = digest
    self.message = message
    self.file = file
    self.line = line
  }

  /// For code that the preview can do without: warns, and carries on.
  public func skip() {
    Diagnostics.reachedGap(named: name, message: "Left out \(name): \(file):\(line): \(message)")
  }

  /// For code whose result the preview needs.
  public func stop() -> Never {
    Self.stopHandler.withLock { $0 }?(self)
    fatalError("\(name) could not be compiled: \(file):\(line): \(message)")
  }

  /// The same where an expression of some type is called for.
  public func value<Value>() -> Value {
    stop()
  }
}
