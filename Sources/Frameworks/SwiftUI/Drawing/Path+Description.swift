/// The form is PDF's: the numbers of each step, and then its letter.
extension Path: LosslessStringConvertible {
  public init?(_ description: String) {
    self.init()
    var numbers: [Double] = []
    for word in description.split(whereSeparator: \.isWhitespace) {
      if let number = Double(word) {
        numbers.append(number)
        continue
      }
      func point(_ index: Int) -> CGPoint {
        CGPoint(x: numbers[2 * index], y: numbers[2 * index + 1])
      }
      switch (word, numbers.count) {
      case ("m", 2): move(to: point(0))
      case ("l", 2): addLine(to: point(0))
      case ("q", 4): addQuadCurve(to: point(1), control: point(0))
      case ("c", 6): addCurve(to: point(2), control1: point(0), control2: point(1))
      case ("h", 0): closeSubpath()
      default: return nil
      }
      numbers = []
    }
    guard numbers.isEmpty else { return nil }
  }

  public var description: String {
    var words: [String] = []
    func add(_ letter: String, _ points: CGPoint...) {
      words += points.flatMap { [$0.x, $0.y] }.map { Int(exactly: $0)?.description ?? "\($0)" }
      words.append(letter)
    }
    forEach { element in
      switch element {
      case .move(let end): add("m", end)
      case .line(let end): add("l", end)
      case .quadCurve(let end, let control): add("q", control, end)
      case .curve(let end, let first, let second): add("c", first, second, end)
      case .closeSubpath: add("h")
      }
    }
    return words.joined(separator: " ")
  }
}
