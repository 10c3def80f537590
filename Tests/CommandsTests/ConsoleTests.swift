import StillsBuilder
import StillsSupport
import XCTest

@testable import StillsCommands
@testable import StillsFrontEnd

final class ConsoleTests: XCTestCase {
  func testColourNeedsATerminalThatWantsIt() {
    let isColoured = { (isTerminal: Bool, environment: [String: String]) in
      CommandRun(["nonsense"], environment: environment, isTerminal: isTerminal).errors
        .contains("\u{1B}[")
    }
    XCTAssert(isColoured(true, [:]))
    XCTAssert(isColoured(true, ["NO_COLOR": ""]))
    XCTAssertFalse(isColoured(true, ["NO_COLOR": "1"]))
    XCTAssertFalse(isColoured(true, ["TERM": "dumb"]))
    XCTAssertFalse(isColoured(false, [:]))
  }

  func testTheBarIsDrawnOnlyOnATerminalAndLeavesNoTrace() {
    let texts = [true, false].map { isTerminal in
      let transcript = Transcript()
      let console = Console.testing(errors: transcript.stream(isTerminal: isTerminal))
      StillsCommands.Progress("Drawing", total: 2, console: console).finish()
      return transcript.text
    }
    XCTAssert(texts[0].contains("Drawing ···") && texts[0].hasSuffix(" 0/2\r\u{1B}[K"))
    XCTAssertEqual(texts[1], "")
  }

  func testInlinePicturesCarryTheWholeFile() throws {
    XCTAssertNil(InlinePictures(environment: ["TERM": "xterm-256color"]))
    XCTAssertNil(InlinePictures(environment: ["TERM": "xterm-kitty", "TMUX": "1"]))
    let png = (0..<7000).map { UInt8($0 % 251) }
    let encoded = Data(png).base64EncodedString()
    let iTerm = try XCTUnwrap(InlinePictures(environment: ["TERM_PROGRAM": "iTerm.app"]))
    XCTAssertEqual(
      iTerm.sequence(for: png, width: 10, height: 20),
      "\u{1B}]1337;File=inline=1;size=7000;height=24:\(encoded)\u{07}")
    let kitty = try XCTUnwrap(InlinePictures(environment: ["TERM": "xterm-kitty"]))
    let chunks = kitty.sequence(for: png, width: 90, height: 20).split(separator: "\u{1B}\\")
      .map { $0.dropFirst(3).split(separator: ";") }
    XCTAssertEqual(chunks.map { $0[0] }, ["a=T,f=100,q=2,c=72,m=1", "m=1", "m=0"])
    XCTAssertEqual(chunks.map { $0[1] }.joined(), encoded)
  }

  func testBashCompletesCommandsAndTheirOwnOptions() throws {
    let script =
      Completions.bash.script + """

        try() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _snapshot; echo "${COMPREPLY[*]}"; }
        try snapshot re; try snapshot record --pr; try snapshot verify --pr; try snapshot fonts ''
        """
    let result = try Subprocess.run(XCTUnwrap(Subprocess.find("bash")), ["-c", script])
    XCTAssertEqual(result.output, "record render review\n--prune\n\npin\n")
  }

  func testTheWatcherSeesSavesAndNewFilesButNoHiddenOnes() throws {
    let folder = URL(file: NSTemporaryDirectory()) / "stills-watch-\(UUID().uuidString)"
    try folder.createFolder()
    defer { folder.remove() }
    try Data("a".utf8).write(to: folder / "A.swift")
    var watcher = FileWatcher([folder, folder / "A.swift"])
    try Data().write(to: folder / ".A.swift.swp")
    XCTAssertEqual(watcher.takeChanges(), [])
    try Data("ab".utf8).write(to: folder / "A.swift", options: .atomic)
    watcher.add([folder / "A.swift"])
    XCTAssertEqual(watcher.takeChanges(), [folder / "A.swift"])
    try Data().write(to: folder / "B.swift")
    XCTAssertEqual(watcher.waitForChanges(), [folder])
  }
}
