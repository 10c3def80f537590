import StillsSupport

extension PreviewSource: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(index)
    writer.write(module)
    writer.write(group)
    writer.write(isProvider)
    writer.write(fileID)
    writer.write(line)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    try self.init(
      index: reader.read(), module: reader.read(), group: reader.read(), isProvider: reader.read(),
      fileID: reader.read(), line: reader.read())
  }
}

extension PreviewDescription: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(address)
    writer.write(displayName)
    writer.write(isIgnored)
    writer.write(variants)
    writer.write(tolerance)
    writer.write(delay)
    writer.write(problem)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    self.init()
    address = try reader.read()
    displayName = try reader.read()
    isIgnored = try reader.read()
    variants = try reader.read()
    tolerance = try reader.read()
    delay = try reader.read()
    problem = try reader.read()
  }
}

extension SourceTolerance: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(tool)
    writer.write(channel)
    writer.write(perceptual)
    writer.write(maxPixels)
    writer.write(maxRatio)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    try self.init(
      tool: reader.read(), channel: reader.read(), perceptual: reader.read(),
      maxPixels: reader.read(), maxRatio: reader.read())
  }
}

extension DrawingOptions: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(device)
    writer.write(scale)
    writer.write(variant)
    writer.write(delay)
    writer.write(expandsScrollViews)
    writer.write(steps)
    writer.write(readsScreen)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    try self.init(
      device: reader.read(), scale: reader.read(), variant: reader.read(), delay: reader.read(),
      expandsScrollViews: reader.read())
    steps = try reader.read()
    readsScreen = try reader.read()
  }
}

extension SystemVersion: PlainWireValue {}

extension Variant: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(isDark)
    writer.write(isRightToLeft)
    writer.write(isLandscape)
    writer.write(textSize)
    writer.write(locale)
    writer.write(device)
    writer.write(system)
    writer.write(steps)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    self.init()
    isDark = try reader.read()
    isRightToLeft = try reader.read()
    isLandscape = try reader.read()
    textSize = try reader.read()
    locale = try reader.read()
    device = try reader.read()
    system = try reader.read()
    steps = try reader.read()
  }
}

extension PreviewProblem: WireValue {
  package func write(to writer: inout WireWriter) {
    switch self {
    case .failed(let cause): writer.write(tag: 0, cause)
    case .unsupported(let cause): writer.write(tag: 1, cause)
    }
  }

  package init(from reader: inout WireReader) throws(WireError) {
    self = try reader.readTag() == 0 ? .failed(reader.read()) : .unsupported(reader.read())
  }
}
