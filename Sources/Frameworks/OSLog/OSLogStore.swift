import Foundation
import StillsServices

/// The system's log. No process here may read it, as on a device that refuses access.
open class OSLogStore: NSObject {
  public enum Scope: Int, Sendable { case currentProcessIdentifier = 1 }

  public init(scope: Scope) throws { throw Unavailable("The log store") }
  public init(url: URL) throws { throw Unavailable("The log store") }

  open func position(date: Date) -> OSLogPosition { OSLogPosition() }
  open func position(timeIntervalSinceEnd seconds: TimeInterval) -> OSLogPosition {
    OSLogPosition()
  }
  open func position(timeIntervalSinceLatestBoot seconds: TimeInterval) -> OSLogPosition {
    OSLogPosition()
  }

  public func getEntries(
    with options: OSLogEnumerator.Options = [], at position: OSLogPosition? = nil,
    matching predicate: NSPredicate? = nil
  ) throws -> AnySequence<OSLogEntry> { throw Unavailable("The log store") }
}

open class OSLogPosition: NSObject {}

open class OSLogEnumerator: NSObject {
  public struct Options: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let reverse: Self = Self(rawValue: 1)
  }
}

open class OSLogEntry: NSObject {
  open var composedMessage: String { "" }
  open var date: Date { .distantPast }
}

open class OSLogEntryLog: OSLogEntry {
  public enum Level: Int, Sendable { case undefined, debug, info, notice, error, fault }

  open var level: Level { .undefined }
  open var subsystem: String { "" }
  open var category: String { "" }
  open var formatString: String { "" }
  open var process: String { "" }
  open var sender: String { "" }
}
