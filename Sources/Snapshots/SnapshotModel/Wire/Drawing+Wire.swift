import StillsRasterizer
import StillsSupport

extension Drawing: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(displayList)
    writer.write(elements)
    writer.write(warnings)
    writer.write(cuts)
    writer.write(unseen)
    writer.write(maskedRegions)
    writer.write(content)
    writer.write(safeArea)
    writer.write(reading)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    try self.init(
      displayList: reader.read(), elements: reader.read(), warnings: reader.read(),
      cuts: reader.read(), unseen: reader.read(), maskedRegions: reader.read())
    content = try reader.read()
    safeArea = try reader.read()
    reading = try reader.read()
    for warning in reader.pictures.flatMap(\.warnings) where !warnings.contains(warning) {
      warnings.append(warning)
    }
  }
}

extension DrawnElement: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(kind)
    writer.write(owner)
    writer.write(text)
    writer.write(frame)
    writer.write(font)
    writer.write(color)
    writer.write(textNumber)
    writer.write(truncatedText)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    try self.init(
      kind: reader.read(), owner: reader.read(), text: reader.read(), frame: reader.read(),
      font: reader.read(), color: reader.read())
    textNumber = try reader.read()
    truncatedText = try reader.read()
  }
}

extension UnseenPart: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(kind.rawValue)
    writer.write(name)
    writer.write(code)
    writer.write(values)
    writer.write(types)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    guard let kind = Kind(rawValue: try reader.read()) else { throw .damaged }
    try self.init(
      kind, name: reader.read(), code: reader.read(), values: reader.read(), types: reader.read())
  }
}
