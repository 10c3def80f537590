import StillsDrawing

/// What a worker loads, and the world and limits that its previews get.
package struct WorkerConfiguration: Sendable {
  /// 2025-01-15T09:41:00Z.
  package static let defaultDate: Double = 1_736_934_060

  /// The user's compiled code, loaded in this order.
  package var libraries: [String]
  /// The folder that `Bundle.main` stands for; nil for an empty one.
  package var mainBundle: String?
  /// Font files, or folders of them, that the project brings.
  package var fonts: [String]
  /// `NAME=value` variables, beside the fixed ones. Nothing else of the caller's reaches a preview.
  package var environment: [String]
  /// The frozen clock, in seconds since 1970.
  package var date: Double
  /// Real seconds that one preview may take.
  package var timeout: Double
  /// Bytes that one preview may hold.
  package var memoryLimit: Int

  package init(
    libraries: [String], mainBundle: String? = nil, fonts: [String] = [],
    environment: [String] = [], date: Double = defaultDate, timeout: Double = 10,
    memoryLimit: Int = 2 << 30
  ) {
    (self.libraries, self.mainBundle, self.fonts) = (libraries, mainBundle, fonts)
    (self.environment, self.date) = (environment, date)
    (self.timeout, self.memoryLimit) = (timeout, memoryLimit)
  }
}

extension WorkerConfiguration: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(libraries)
    writer.write(mainBundle)
    writer.write(fonts)
    writer.write(environment)
    writer.write(date)
    writer.write(timeout)
    writer.write(memoryLimit)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    try self.init(
      libraries: reader.read(), mainBundle: reader.read(), fonts: reader.read(),
      environment: reader.read(), date: reader.read(), timeout: reader.read(),
      memoryLimit: reader.read())
  }
}
