/// Writes interpolated messages to a log.
public struct Logger: Sendable {
  let destination: OSLog

  public init() { destination = .default }
  public init(_ log: OSLog) { destination = log }
  public init(subsystem: String, category: String) {
    destination = OSLog(subsystem: subsystem, category: category)
  }

  public static var disabled: Logger { Logger(.disabled) }

  public func isEnabled(type: OSLogType) -> Bool { destination.isEnabled(type: type) }
  public func log(level: OSLogType, _ message: OSLogMessage) {
    destination.write(message.text, type: level)
  }
  public func log(_ message: OSLogMessage) { log(level: .default, message) }
  public func trace(_ message: OSLogMessage) { log(level: .debug, message) }
  public func debug(_ message: OSLogMessage) { log(level: .debug, message) }
  public func info(_ message: OSLogMessage) { log(level: .info, message) }
  public func notice(_ message: OSLogMessage) { log(level: .default, message) }
  public func warning(_ message: OSLogMessage) { log(level: .error, message) }
  public func error(_ message: OSLogMessage) { log(level: .error, message) }
  public func critical(_ message: OSLogMessage) { log(level: .fault, message) }
  public func fault(_ message: OSLogMessage) { log(level: .fault, message) }
}
