import StillsImageFormats
import StillsRasterizer
import StillsReferences
import StillsReports
import StillsSnapshotModel
import XCTest

/// Opens report.html from a file in headless Chromium, and works it with the keyboard.
final class ReportPageTests: XCTestCase {
  private static let helpers: String = """
    const seen = [], see = value => seen.push(String(value));
    const all = selector => [...document.querySelectorAll(selector)];
    const press = key => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    const search = text => { $('search').value = text; $('search').dispatchEvent(new Event('input')); };
    const loaded = () => Promise.allSettled(all('#stage img').map(picture => picture.complete ||
      new Promise(done => ['load', 'error'].forEach(name => picture.addEventListener(name, done)))));
    """

  /// Runs a script in the page, and returns what it passed to `see`.
  private func observe(_ assessment: Assessment, script: String) throws -> [String] {
    let browser = URL(fileURLWithPath: "/usr/bin/chromium")
    try XCTSkipUnless(
      FileManager.default.fileExists(atPath: browser.path), "Chromium is not installed")
    let folder = NSTemporaryDirectory() + "/stills-page-\(UUID().uuidString)"
    defer { try? FileManager.default.removeItem(atPath: folder) }
    for name in ["actual", "reference", "diff"] {
      try FileStorage.write(
        PNG.encode(Bitmap(width: 40, height: 20, fill: 0xFF00_80FF)),
        to: "\(folder)/\(name)/Main/Card/Empty.png")
    }
    let driver = """
      <script>(async () => { \(Self.helpers) try { \(script) } catch (error) { see(error); }
      document.documentElement.textContent = btoa(encodeURIComponent(JSON.stringify(seen))); })()</script>
      """
    let page = try ReportPage(assessment, root: nil, acceptCommand: "snapshot accept").html()
    try FileStorage.write(Array((page + driver).utf8), to: folder + "/report.html")

    let (process, pipe) = (Process(), Pipe())
    process.executableURL = browser
    process.arguments = [
      "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
      "--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir=\(folder)/profile",
      "--window-size=1200,800", "--virtual-time-budget=5000", "--timeout=120000", "--dump-dom",
      "file://\(folder)/report.html",
    ]
    (process.standardOutput, process.standardError) = (pipe, FileHandle.nullDevice)
    try process.run()
    let dump = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    let encoded = try XCTUnwrap(dump.firstMatch(of: #/>([\w+/=]+)</html>/#), "\(dump.prefix(300))")
    let escaped = String(decoding: Data(base64Encoded: String(encoded.1)) ?? Data(), as: UTF8.self)
    return try JSONDecoder().decode(
      [String].self, from: Data((escaped.removingPercentEncoding ?? "").utf8))
  }

  func testAChangeAmongFiveThousandComesFirstAndCanBeCompared() throws {
    let passed = (0..<5000).map { result("App/Row/\($0)", .passed) }
    let seen = try observe(
      verification(passed + [changedCard]),
      script: """
        const pictures = () => all('#stage .pane')
          .map(pane => [...pane.querySelectorAll('img')].map(picture => picture.alt).join('+'));
        await loaded();
        see($('name').textContent); see(all('#stage img').map(picture => picture.naturalWidth));
        see(all('.row').length < 40); see($('copy').title);
        for (const key of '2341') { press(key); see(pictures()); }
        press('z'); see(parseInt($('scale').textContent) > 200 && $('scale').textContent.split(', ')[1]);
        press('z'); see($('scale').textContent);
        press('j'); see($('name').textContent);
        press('End'); see($('name').textContent);
        search('row/4999'); see(all('.row').map(row => row.title));
        search('became'); see($('name').textContent);
        search(''); all('#statuses button')[0].click(); see(all('.row').length);
        const before = getComputedStyle(document.body).color;
        press('t'); see(getComputedStyle(document.body).color !== before);
        press('g'); see(all('.thumbnail img').length);
        """)
    XCTAssertEqual(
      seen,
      [
        "Main/Card/Empty", "40,40", "true", "snapshot accept --filter '[M]ain/Card/Empty'",
        "Reference+Actual", "Reference+Actual", "Diff", "Reference,Actual", "change 1 of 1",
        "100%", "App/Row/0", "App/Row/4999", "App/Row/4999", "Main/Card/Empty", "1", "true", "1",
      ])
  }

  func testChangesWithOneCauseAreOneEntryThatOpens() throws {
    let alike = (1...22).map { number in
      result("App/Row/\(number)", .changed) {
        ($0.cause, $0.actual) = ("#30B0C7 became #5856D6", "actual/Main/Card/Empty.png")
      }
    }
    let seen = try observe(
      verification(alike + [changedCard]),
      script: """
        const titles = () => all('.row').map(row => row.title);
        see(titles()); see($('copyAll').title); see(all('#cause .color').length);
        press('j'); see($('name').textContent); see($('cause').hidden);
        press('k'); press('e'); press('j'); see($('name').textContent);
        press('e'); see(titles().length);
        search('row/17'); see(titles());
        """)
    XCTAssertEqual(
      seen,
      [
        "#30B0C7 became #5856D6 in 22 snapshots,Main/Card/Empty",
        "snapshot accept --cause " + SharedCause.code(of: "#30B0C7 became #5856D6"), "2",
        "Main/Card/Empty", "true", "App/Row/2", "2", "App/Row/17",
      ])
  }

  func testFindingsAndTheReadingOrderLieOnThePicture() throws {
    let frame = Frame(Rect(x: 5, y: 2, width: 10, height: 4))
    let audited = result("Main/Card/Empty", .rendered) {
      ($0.actual, $0.scale, $0.tree) = ("actual/Main/Card/Empty.png", 2, hostileText)
      $0.findings = [AuditFinding(.contrast, hostileText, frame: frame, view: "Card", subject: "")]
      $0.readingOrder = [frame, Frame(Rect(x: 0, y: 7, width: 3, height: 3))]
    }
    let clean = result("App/Clean/1", .rendered) { $0.findings = [] }
    let seen = try observe(
      Assessment(Report(snapshots: [clean, audited]), isVerification: false),
      script: """
        await loaded();
        const picture = all('#stage img')[0].getBoundingClientRect();
        const boxes = selector => all(selector).filter(box => !box.hidden).map(box => {
          const { x, y, width } = box.getBoundingClientRect();
          return `${box.dataset.number}:${Math.round(x - picture.x)} ${Math.round(y - picture.y)} ${width}`;
        });
        see($('name').textContent); see(boxes('.outline')); see(boxes('.stop'));
        press('r'); see(boxes('.stop'));
        see($('findings').textContent); see($('tree').textContent); see(all('[onerror]').length);
        all('#findings li')[0].click(); see($('scale').textContent.split(', ')[1]);
        all('#statuses button').at(-1).click(); see(all('.row').length);
        """)
    XCTAssertEqual(
      seen,
      [
        "Main/Card/Empty", "1:10 4 20", "", "1:10 4 20,2:0 14 6", "contrast " + hostileText,
        hostileText,
        "0", "finding 1 of 1", "1",
      ])
  }

  func testHostileNamesStayText() throws {
    let seen = try observe(
      verification([hostileResult], notices: [hostileText]),
      script: """
        await loaded();
        for (const id of ['message', 'changes', 'warnings', 'notices']) see($(id).textContent);
        see(document.title); see(all('[onerror]').length);
        """)
    XCTAssertEqual(
      seen, Array(repeating: hostileText, count: 4) + ["Stills: 1 of 1 snapshot to look at", "0"])
  }

  func testNoTextCanEndTheDataElement() throws {
    let pages = try [hostileResult, changedCard].map {
      try ReportPage(verification([$0]), root: nil, acceptCommand: "").html()
    }
    let angles = pages.map { $0.utf8.count { $0 == UInt8(ascii: "<") } }
    XCTAssertEqual(angles[0], angles[1])
  }
}
