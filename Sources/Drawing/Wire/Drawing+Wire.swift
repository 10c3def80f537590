import StillsRasterizer

extension Drawing: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(displayList)
    writer.write(elements)
    writer.write(warnings)
    writer.write(gaps)
    writer.write(maskedRegions)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    try self.init(
      displayList: reader.read(), elements: reader.read(), warnings: reader.read(),
      gaps: reader.read(), maskedRegions: reader.read())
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
  }

  package init(from reader: inout WireReader) throws(WireError) {
    try self.init(
      kind: reader.read(), owner: reader.read(), text: reader.read(), frame: reader.read(),
      font: reader.read(), color: reader.read())
  }
}
