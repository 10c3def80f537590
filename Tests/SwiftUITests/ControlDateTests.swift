import StillsSnapshotModel
import SwiftUI
import XCTest

/// Date pickers in several locales.
@MainActor
final class ControlDateTests: XCTestCase {
  /// 21:41 on Wednesday 12 March 2025, UTC.
  private let date: Date = Date(timeIntervalSince1970: 1_741_815_660)

  private func drawing(_ view: some View, locale identifier: String = "en_US") throws -> Drawing {
    var calendar = Calendar(identifier: .gregorian)
    calendar.locale = Locale(identifier: identifier)
    return try draw(
      view.labelsHidden().environment(\.locale, Locale(identifier: identifier))
        .environment(\.calendar, calendar).environment(\.timeZone, .gmt))
  }

  /// The texts on the band, from left to right.
  private func selectedRow(_ drawing: Drawing) -> [String] {
    drawing.all("Text").filter { abs($0.frame.y + $0.frame.height / 2 - 108) < 2 }
      .compactMap(\.text)
  }

  func testCompactPills() async throws {
    let picker = DatePicker("", selection: .constant(date))
    XCTAssertEqual(try drawing(picker).texts, ["Mar 12, 2025", "9:41\u{202F}PM"])
    XCTAssertEqual(try drawing(picker, locale: "de_DE").texts, ["12.03.2025", "21:41"])
    XCTAssertEqual(try drawing(picker.frame(width: 200)).texts.first, "3/12/25")
  }

  func testSelectionOutOfRangeShowsTheNearestDate() async throws {
    let picker = DatePicker(
      "", selection: .constant(.distantFuture), in: ...date, displayedComponents: .date)
    XCTAssertEqual(try drawing(picker).texts, ["Mar 12, 2025"])
  }

  func testWheelsFollowTheLocale() async throws {
    let day = DatePicker("", selection: .constant(date), displayedComponents: .date)
      .datePickerStyle(.wheel)
    XCTAssertEqual(selectedRow(try drawing(day)), ["March", "12", "2025"])
    XCTAssertEqual(selectedRow(try drawing(day, locale: "de_DE")), ["12", "März", "2025"])
    let time = DatePicker("", selection: .constant(date), displayedComponents: .hourAndMinute)
      .datePickerStyle(.wheel)
    XCTAssertEqual(selectedRow(try drawing(time)), ["9", "41", "PM"])
    XCTAssertEqual(selectedRow(try drawing(time, locale: "de_DE")), ["21", "41"])
  }

  func testCalendarStartsOnTheLocalesFirstWeekday() async throws {
    let picker = DatePicker("", selection: .constant(date), displayedComponents: .date)
      .datePickerStyle(.graphical)
    func column(of day: String, locale: String) throws -> Int {
      Int(try drawing(picker, locale: locale).text(day).frame.x / (390.0 / 7))
    }
    XCTAssertEqual(try column(of: "1", locale: "en_US"), 6)
    XCTAssertEqual(try column(of: "1", locale: "de_DE"), 5)
    XCTAssertEqual(try drawing(picker).texts.compactMap { Int($0) }, Array(1...31))
  }

  func testMultiDatePickerOpensAtItsSelection() async throws {
    let picker = MultiDatePicker(
      "", selection: .constant([DateComponents(year: 2024, month: 2, day: 3)]))
    let texts = try drawing(picker).texts
    XCTAssertEqual([texts.first, texts.last], ["February 2024", "29"])
  }
}
