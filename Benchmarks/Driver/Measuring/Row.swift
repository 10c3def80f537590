import Foundation

/// One line of the table: a figure beside its target.
struct Row {
  enum Target {
    case atMost(Double)
    case atLeast(Double)
  }

  static let heading: String = "| Work | Measured | Figure | Target | Met |\n|---|---|---|---|---|"

  let work: String
  /// The times that the figure comes from.
  let basis: String
  let figure: Double
  var unit: String = "×"
  let target: Target

  var isMet: Bool {
    switch target {
    case .atMost(let limit): figure <= limit
    case .atLeast(let limit): figure >= limit
    }
  }

  var markdown: String {
    let goal =
      switch target {
      case .atMost(let limit): "at most \(limit.threeDigits)\(unit)"
      case .atLeast(let limit): "at least \(limit.threeDigits)\(unit)"
      }
    let cells = [work, basis, figure.threeDigits + unit, goal, isMet ? "yes" : "no"]
    return "| \(cells.joined(separator: " | ")) |"
  }
}

extension Double {
  var threeDigits: String { String(format: self < 999.5 ? "%.3g" : "%.0f", self) }

  /// Seconds, in the unit that suits them.
  var duration: String { self < 1 ? "\((self * 1000).threeDigits) ms" : "\(threeDigits) s" }
}

extension Int {
  var grouped: String { formatted(.number.locale(Locale(identifier: "en_US"))) }
}
