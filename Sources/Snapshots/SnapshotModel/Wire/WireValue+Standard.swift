/// A value without references, which is sent as the bytes it has in memory.
package protocol PlainWireValue: WireValue {}

extension PlainWireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(plain: self)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    self = try reader.readPlain()
  }
}

extension Bool: PlainWireValue {}
extension UInt8: PlainWireValue {}
extension Int: PlainWireValue {}
extension Double: PlainWireValue {}

extension String: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(plainArray: Array(utf8))
  }

  package init(from reader: inout WireReader) throws(WireError) {
    self = try reader.readString()
  }
}

extension Optional: WireValue where Wrapped: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(tag: self == nil ? 0 : 1)
    self?.write(to: &writer)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    self = try reader.readTag() == 0 ? nil : try Wrapped(from: &reader)
  }
}

extension Array: WireValue where Element: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(count)
    for element in self { element.write(to: &writer) }
  }

  package init(from reader: inout WireReader) throws(WireError) {
    self = []
    for _ in 0..<(try reader.readCount()) { append(try reader.read()) }
  }
}

extension Result: WireValue where Success: WireValue, Failure: WireValue {
  package func write(to writer: inout WireWriter) {
    switch self {
    case .success(let value): writer.write(tag: 0, value)
    case .failure(let error): writer.write(tag: 1, error)
    }
  }

  package init(from reader: inout WireReader) throws(WireError) {
    self = try reader.readTag() == 0 ? .success(try reader.read()) : .failure(try reader.read())
  }
}

extension WireWriter {
  /// Starts a case of an enumeration.
  package mutating func write(tag: UInt8) {
    write(plain: tag)
  }

  package mutating func write(tag: UInt8, _ value: some WireValue) {
    write(tag: tag)
    write(value)
  }
}

extension WireValue {
  package var wireBytes: [UInt8] {
    var writer = WireWriter()
    write(to: &writer)
    return writer.message
  }

  package init(wireBytes: [UInt8]) throws(WireError) {
    var reader = WireReader(wireBytes)
    try self.init(from: &reader)
  }
}
