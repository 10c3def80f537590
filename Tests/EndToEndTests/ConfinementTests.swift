import XCTest

final class ConfinementTests: XCTestCase {
  func testAPreviewWritesOnlyInItsHome() throws {
    let sandbox = try makeSandbox(["note.txt": "bundled"])
    try sandbox.write(
      """
      import SwiftUI
      func writes(_ path: String) -> Bool { (try? "x".write(toFile: path, atomically: true, encoding: .utf8)) != nil }
      #Preview {
        let note = Bundle.main.bundlePath + "/note.txt"
        let _ = precondition(try! String(contentsOfFile: note, encoding: .utf8) == "bundled")
        let _ = precondition(writes(NSHomeDirectory() + "/Documents/a") && writes(NSTemporaryDirectory() + "b"))
        Text("a").onAppear { _ = (writes(note), writes("\(sandbox.url("note.txt").path)")) }
      }
      """, to: "A.swift")
    try sandbox.run("record", "--scale", "1").expect(0)
    let modules =
      (try? String(contentsOfFile: "/sys/kernel/security/lsm", encoding: .utf8)) ?? "landlock"
    try XCTSkipUnless(modules.contains("landlock"), "This kernel can't confine a preview")
    XCTAssertEqual(try sandbox.text("note.txt"), "bundled")
    try sandbox.run("verify", "--scale", "1").expect(0)
  }

  func testABundleThatWasWrittenToIsMadeAgain() throws {
    let sandbox = try makeSandbox([
      "note.txt": "bundled",
      "A.swift": """
      import SwiftUI
      #Preview { Text(try! String(contentsOfFile: Bundle.main.bundlePath + "/note.txt", encoding: .utf8)) }
      """,
    ])
    try sandbox.run("record", "--scale", "1").expect(0)
    try sandbox.shell(
      "for note in .stills/build/*/products/*/Main.app/note.txt; do echo x >$note; done"
    ).expect(0)
    try sandbox.run("verify", "--scale", "1").expect(0)
  }

  func testPathsDatesSpaceAndAddressesAreTheSameInEveryCheckout() throws {
    let source = """
      import SwiftUI
      final class Tag: Hashable {
        let name: Int
        init(_ name: Int) { self.name = name }
        static func == (one: Tag, other: Tag) -> Bool { one === other }
        func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
      }
      func facts() throws -> [String] {
        let files = FileManager.default
        let note = Bundle.main.url(forResource: "note", withExtension: "txt")!
        let beside = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent("note.txt")
        let made = URL.documentsDirectory.appendingPathComponent("made")
        try Data().write(to: made)
        let dates = try [note, beside, made].map { url in
          let (old, new) = (try files.attributesOfItem(atPath: url.path), try url.resourceValues(forKeys: [.contentModificationDateKey, .creationDateKey]))
          return "\\(old[.modificationDate]!) \\(old[.creationDate] as Any) \\(new.contentModificationDate as Any) \\(new.creationDate as Any)"
        }
        return dates + [note, beside, made].flatMap { [$0.path, $0.resolvingSymlinksInPath().path, ($0.path as NSString).resolvingSymlinksInPath] } + [
          files.currentDirectoryPath, files.temporaryDirectory.path,
          "\\(try files.attributesOfFileSystem(forPath: NSHomeDirectory())[.systemFreeSize]!)",
          "\\(Set((1...12).map(Tag.init)).map(\\.name))",
        ]
      }
      #Preview("Other") { List(0..<9) { Text("\\($0)") } }
      #Preview("Facts") { let _ = { fatalError(try! facts().joined(separator: " | ")) }() as Int; Text("") }
      """
    let first = try makeSandbox(["A.swift": source, "note.txt": ""])
    let second = try makeSandbox(["deeper/A.swift": source, "deeper/note.txt": ""])
    try second.shell("touch -d 2001-01-01 deeper/note.txt").expect(0)
    let messages = try [(first, ["."]), (second, ["deeper", "--filter", "Facts"])].map {
      sandbox, options in
      try sandbox.start(["render", "--output", "out", "--json", "--jobs", "1"] + options).wait()
        .entry("Main/A/Facts").message ?? ""
    }
    XCTAssertEqual(messages[0], messages[1])
    XCTAssert(
      messages[0].contains("2025-01-15 09:41:00") && messages[0].contains("64000000000"),
      messages[0])
    XCTAssertFalse(
      messages[0].contains("stills-") || messages[0].contains("\(Date())".prefix(10)), messages[0])
  }
}
