import StillsRasterizer

/// Reads the numbers and words of an attribute, between which commas and spaces are optional.
struct ValueScanner {
  private let bytes: [UInt8]
  private var position: Int = 0

  init(_ text: String) {
    bytes = Array(text.utf8)
  }

  private var next: UInt8 { position < bytes.count ? bytes[position] : 0 }

  mutating func isAtEnd() -> Bool {
    skipSeparators()
    return position >= bytes.count
  }

  mutating func take(_ symbol: Unicode.Scalar) -> Bool {
    skipSeparators()
    return takeHere(symbol)
  }

  mutating func letter() -> Unicode.Scalar? {
    skipSeparators()
    return letterHere()
  }

  /// The letters that follow at once: a unit, or the rest of a name.
  mutating func suffix() -> String {
    if takeHere("%") { return "%" }
    var word = ""
    while let letter = letterHere() { word.unicodeScalars.append(letter) }
    return word
  }

  /// An arc's flag, which needs nothing between it and the next number.
  mutating func flag() -> Bool? { take("1") ? true : take("0") ? false : nil }

  mutating func number() -> Double? {
    skipSeparators()
    let start = position
    _ = takeHere("-") || takeHere("+")
    skipDigits()
    if takeHere(".") { skipDigits() }
    let beforeExponent = position
    if takeHere("e") || takeHere("E") {
      _ = takeHere("-") || takeHere("+")
      if !skipDigits() { position = beforeExponent }
    }
    if position > start,
      let value = Double(String(decoding: bytes[start..<position], as: UTF8.self)),
      value.isFinite
    {
      return value
    }
    position = start
    return nil
  }

  mutating func numbers() -> [Double] {
    var numbers: [Double] = []
    while let number = number() { numbers.append(number) }
    return numbers
  }

  mutating func point() -> Point? {
    guard let x = number(), let y = number() else { return nil }
    return Point(x: x, y: y)
  }

  /// A length in pixels, of which CSS has 96 to the inch. A percentage is of `whole`.
  mutating func length(of whole: Double = 1) -> Double? {
    guard let value = number() else { return nil }
    switch suffix() {
    case "", "px": return value
    case "%": return value * whole / 100
    case "pt": return value * 96 / 72
    case "pc", "em", "rem": return value * 16
    case "ex": return value * 8
    case "in": return value * 96
    case "cm": return value * 96 / 2.54
    case "mm": return value * 96 / 25.4
    default: return nil
    }
  }

  /// A list of transforms, or nil if any is malformed.
  mutating func transform() -> Transform? {
    var result = Transform.identity
    while !isAtEnd() {
      let name = suffix()
      guard take("(") else { return name == "none" ? result : nil }
      var values: [Double] = []
      while let value = number() {
        guard ["", "px", "deg"].contains(suffix()) else { return nil }
        values.append(value)
      }
      guard take(")"), let step = ValueScanner.transform(name, values) else { return nil }
      result = step.then(result)
    }
    return result
  }

  private static func transform(_ name: String, _ values: [Double]) -> Transform? {
    guard let first = values.first, let last = values.last else { return nil }
    let angle = first * .pi / 180
    switch (name, values.count) {
    case ("matrix", 6):
      return Transform(a: first, b: values[1], c: values[2], d: values[3], tx: values[4], ty: last)
    case ("translate", 1): return Transform(tx: first)
    case ("translate", 2): return Transform(tx: first, ty: last)
    case ("scale", 1...2): return Transform(a: first, d: last)
    case ("rotate", 1): return Transform(rotation: angle)
    case ("rotate", 3):
      return Transform(tx: -values[1], ty: -last).then(Transform(rotation: angle))
        .then(Transform(tx: values[1], ty: last))
    case ("skewX", 1): return Transform(c: ExactMath.tan(angle))
    case ("skewY", 1): return Transform(b: ExactMath.tan(angle))
    default: return nil
    }
  }

  private mutating func takeHere(_ symbol: Unicode.Scalar) -> Bool {
    guard UInt32(next) == symbol.value else { return false }
    position += 1
    return true
  }

  private mutating func letterHere() -> Unicode.Scalar? {
    guard (0x61...0x7A).contains(next | 0x20) else { return nil }
    defer { position += 1 }
    return Unicode.Scalar(next)
  }

  @discardableResult
  private mutating func skipDigits() -> Bool {
    let start = position
    while (0x30...0x39).contains(next) { position += 1 }
    return position > start
  }

  private mutating func skipSeparators() {
    while position < bytes.count, next <= 32 || next == UInt8(ascii: ",") { position += 1 }
  }
}

extension StringProtocol {
  var trimmed: String {
    var text = drop(while: \.isWhitespace)
    while text.last?.isWhitespace == true { text = text.dropLast() }
    return String(text)
  }
}

extension String {
  func length(of whole: Double = 1) -> Double? {
    var scanner = ValueScanner(self)
    return scanner.length(of: whole)
  }

  var numbers: [Double] {
    var scanner = ValueScanner(self)
    return scanner.numbers()
  }
}
