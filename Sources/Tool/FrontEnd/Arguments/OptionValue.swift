import Foundation

/// The text given for an option, with the readers that check it and name it in errors.
struct OptionValue {
  let text: String
  /// How the user spelled the option: `--max-pixels`, or `"maxPixels"`.
  let label: String
  /// The folder that a relative path starts from.
  let base: URL

  var isOn: Bool { text == "true" }

  func integer(in range: ClosedRange<Int>) throws -> Int {
    guard let number = Int(text), range.contains(number) else {
      let limits =
        range.upperBound == .max
        ? "of \(range.lowerBound) or more" : "from \(range.lowerBound) to \(range.upperBound)"
      throw invalid("a whole number \(limits)")
    }
    return number
  }

  func number(in range: ClosedRange<Double>) throws -> Double {
    guard let number = Double(text), range.contains(number) else {
      throw invalid(String(format: "a number from %g to %g", range.lowerBound, range.upperBound))
    }
    return number
  }

  func nonEmpty() throws -> String {
    guard !text.isEmpty else { throw UsageError("\(label) needs a value that is not empty.") }
    return text
  }

  func path() throws -> URL {
    URL(path: try nonEmpty(), from: base)
  }

  /// Reads an ISO 8601 date and time. Without a zone it is UTC; without a time, midnight.
  func date() throws -> Date {
    let shape =
      #/(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d)(:[0-5]\d)?(\.\d+)?(Z|[+-][01]\d:?\d\d)?)?/#
    let days = Date.ISO8601FormatStyle().year().month().day()
    guard let (_, day, time, seconds, fraction, zone) = text.wholeMatch(of: shape)?.output,
      // The parser rolls 30 February over into March, so the day must survive a round trip.
      (try? days.parse(String(day)))?.formatted(days) == String(day),
      let date = try? Date(
        "\(day)T\(time ?? "00:00")\(seconds ?? ":00")\(zone ?? "Z")", strategy: .iso8601)
    else { throw invalid("a date such as 2025-01-15T09:41:00Z") }
    return date + (fraction.flatMap { Double($0) } ?? 0)
  }

  func invalid(_ expectation: String) -> UsageError {
    UsageError("\(label) takes \(expectation), not '\(text)'.")
  }
}
