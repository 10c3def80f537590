import SwiftUICore
import XCTest

@MainActor
final class FormatterTests: XCTestCase {
  func testFormattersTakeTheEnvironmentsLocaleAndTimeZone() async throws {
    let (dates, numbers) = (DateFormatter(), NumberFormatter())
    dates.dateStyle = .long
    numbers.numberStyle = .decimal
    let view = VStack {
      Text(Date(timeIntervalSince1970: 1_700_000_000), formatter: dates)
      Text("\(NSNumber(value: 1234.5), formatter: numbers) m")
    }
    .environment(\.locale, Locale(identifier: "de_DE"))
    .environment(\.timeZone, try XCTUnwrap(TimeZone(secondsFromGMT: 9 * 3600)))
    XCTAssertEqual(try Stage(view).texts(), ["15. November 2023", "1.234,5 m"])
  }
}
