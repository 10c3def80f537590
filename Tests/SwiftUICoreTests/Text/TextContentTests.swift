import SwiftUICore
import XCTest

final class TextContentTests: XCTestCase {
  private let noon: Date = Date(timeIntervalSince1970: 1_736_942_400)

  private func environment(_ locale: String) -> EnvironmentValues {
    var environment = EnvironmentValues()
    environment.locale = Locale(identifier: locale)
    return environment
  }

  func testInterpolation() {
    XCTAssertEqual(Text("\(1000) is 100%").string(), "1,000 is 100%")
    XCTAssertEqual(Text("50%% off").string(), "50%% off")
    XCTAssertEqual(Text("\(1.5)").string(), "1.500000")
    XCTAssertEqual(
      Text("\(1234.56, specifier: "%.1f km")").string(in: environment("de")), "1.234,6 km")
    XCTAssertEqual(
      Text("\(0.25, format: .percent) \(true) \("a b".prefix(1))").string(), "25% true a")
    XCTAssertEqual(Text(verbatim: "\(1000)").string(), "1000")
    XCTAssertEqual(LocalizedStringKey("\(1) \("a") \(2.0) \(Int32(3))").key, "%lld %@ %lf %d")
  }

  func testANounAgreesWithItsCount() {
    func phrase(_ count: Int, _ noun: String) -> String {
      Text("Has ^[\(count) red \(noun)](inflect: true).").string()
    }
    XCTAssertEqual(phrase(1, "box"), "Has 1 red box.")
    XCTAssertEqual(phrase(0, "box"), "Has 0 red boxes.")
    XCTAssertEqual(phrase(1200, "berry"), "Has 1,200 red berries.")
    XCTAssertEqual(phrase(2, "Person"), "Has 2 red People.")
    XCTAssertEqual(phrase(2, "days"), "Has 2 red days.")
    XCTAssertEqual(Text("^[a](rainbow: 'fun') 2^3").string(), "a 2^3")
  }

  func testMarkdownIsReadInKeysAndNeverInArgumentsOrVariables() {
    let name = "*x*"
    let runs = Text("a **b \(name)** [c](https://example.com)").runs(in: EnvironmentValues())
    XCTAssertEqual(runs.map(\.string), ["a ", "b *x*", " ", "c"])
    XCTAssertEqual(runs.map(\.attributes.isBold), [nil, true, nil, nil])
    XCTAssertEqual(runs.last?.attributes.link?.host, "example.com")
    XCTAssertEqual(Text(name).string(), "*x*")
    XCTAssertEqual(Text(.init(name)).string(), "x")
  }

  func testTranslationReordersArguments() throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    let german = folder.appendingPathComponent("de.lproj")
    try FileManager.default.createDirectory(at: german, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try Data(#""%@ has %lld" = "%2$lld hat **%1$@**";"#.utf8)
      .write(to: german.appendingPathComponent("Localizable.strings"))
    let text = Text("\(Text("Ann").italic()) has \(2000)", bundle: Bundle(url: folder))
    let runs = text.runs(in: environment("de_DE"))
    XCTAssertEqual(runs.map(\.string), ["2.000 hat ", "Ann"])
    XCTAssertEqual([runs[1].attributes.isBold, runs[1].attributes.isItalic], [true, true])
  }

  func testInnerModifiersWin() {
    let text = (Text("a").font(.title).underline(false) + Text("b")).font(.caption).underline()
    let runs = text.font(.footnote).runs(in: EnvironmentValues())
    XCTAssertEqual(runs.map(\.attributes.font), [.title, .caption])
    XCTAssertEqual(runs.map { $0.attributes.underline ?? nil }, [nil, .single])
  }

  func testAttributedString() throws {
    var string = try AttributedString(markdown: "plain *slanted*")
    let range = try XCTUnwrap(string.range(of: "plain"))
    string[range].font = .title
    string[range].backgroundColor = .yellow
    string[range].underlineStyle = .single
    let runs = Text(string).runs(in: EnvironmentValues())
    XCTAssertEqual(runs.map(\.string), ["plain", " ", "slanted"])
    XCTAssertEqual(runs[0].attributes.font, .title)
    XCTAssertEqual(runs[0].attributes.background, .yellow)
    XCTAssertEqual(runs[2].attributes.isItalic, true)
  }

  func testAttributedStringWithUIKitValues() {
    var string = AttributedString("a")
    string.font = UIFont.systemFont(ofSize: 9, weight: .bold)
    string.backgroundColor = .systemGray5
    let attributes = Text(string).runs(in: EnvironmentValues())[0].attributes
    XCTAssertEqual(attributes.font, .system(size: 9, weight: .bold))
    XCTAssertEqual(attributes.background, Color(UIColor.systemGray5))
  }

  func testDatesFollowTheEnvironment() throws {
    var tokyo = environment("en_GB")
    tokyo.timeZone = try XCTUnwrap(TimeZone(identifier: "Asia/Tokyo"))
    XCTAssertEqual(Text(noon, style: .date).string(), "January 15, 2025")
    XCTAssertEqual(Text(noon, style: .time).string(in: tokyo), "21:00")
    XCTAssertEqual(Text(noon...noon + 3600).string(in: tokyo).filter(\.isNumber), "21002200")
    XCTAssertEqual(Text(Date() - 7530, style: .relative).string(), "2 hr, 5 min")
    XCTAssertEqual(Text(Date() - 7530, style: .offset).string(), "+2 hours")
    let hour = noon...noon + 3725
    XCTAssertEqual(Text(timerInterval: hour, pauseTime: noon).string(), "1:02:05")
    XCTAssertEqual(
      Text(timerInterval: hour, countsDown: false, showsHours: false).string(), "62:05")
  }

  func testEquality() {
    XCTAssertEqual(
      Text(noon, style: .date).foregroundColor(.red), Text(noon, style: .date).foregroundColor(.red)
    )
    XCTAssertNotEqual(Text(noon, style: .date), Text(noon, style: .time))
    XCTAssertNotEqual(Text(1, format: .number), Text(2, format: .number))
    XCTAssertNotEqual(Text("a").foregroundColor(.red), Text("a").foregroundColor(.blue))
  }
}
