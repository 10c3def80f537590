import StillsImageFormats
import StillsRasterizer
import StillsReferences
import XCTest

final class StoreTests: XCTestCase {
  private func file(dot: Int = 0) throws -> [UInt8] {
    try Snapshot(bitmap: picture(dots: [(dot, 0, black)]), scale: 1).encoded()
  }

  func testReadsWhatItWrote() throws {
    let store = temporaryStore()
    XCTAssertNil(try store.reference(for: "App/Card/日本.dark"))
    try store.write(file(), for: "App/Card/日本.dark")
    XCTAssertEqual(try store.reference(for: "App/Card/日本.dark")?.bytes, try file())
    XCTAssertEqual(store.ids(under: "App"), ["App/Card/日本.dark"])
  }

  func testNoIDLeavesTheFolder() {
    let store = temporaryStore()
    let long = String(repeating: "x", count: 300)
    for id in [
      "", "/etc/x", "../x", "a/../../x", "a/../\u{301}x", "a//b", "a/", "a\0b", "a\\b", long,
    ] {
      XCTAssertThrowsError(try store.write([], for: id), id)
      XCTAssertThrowsError(try store.prune(id), id)
    }
  }

  func testNamesWhatIsWrongWithAFile() throws {
    let store = temporaryStore()
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n"
    let conflict = "<<<<<<< HEAD\n\(pointer)=======\n\(pointer)>>>>>>> other\n"
    let cases: [(bytes: [UInt8], words: String, isReplaceable: Bool)] = [
      (Array(pointer.utf8), "Git LFS pointer, not a picture. Run `git lfs pull`", false),
      (Array(conflict.utf8), "conflict markers. Pick a side with `git checkout --ours`", true),
      ([], "is an empty file. Restore it with `git checkout`, or run `snapshot record`", true),
      (try Array(file().dropLast(5)), "is cut off", true),
      (Array("GIF89a".utf8), "it is not a PNG file", true),
    ]
    for (bytes, words, isReplaceable) in cases {
      try FileStorage.write(bytes, to: store.path(for: "A/B/c"))
      XCTAssertThrowsError(try store.reference(for: "A/B/c")) { error in
        XCTAssertTrue("\(error)".contains(words), "\(error)")
        XCTAssertEqual((error as? PictureFileError)?.isReplaceable, isReplaceable)
      }
    }
  }

  func testAWriteThatFailsHalfWayLeavesTheOldFileAndNothingElse() throws {
    let store = temporaryStore()
    try store.write(file(), for: "a")
    // A limit on file size fails a write just as a full disk does.
    let resource = __rlimit_resource_t(RLIMIT_FSIZE.rawValue)
    var original = rlimit()
    getrlimit(resource, &original)
    var limit = rlimit(rlim_cur: 100, rlim_max: original.rlim_max)
    let handler = signal(SIGXFSZ, SIG_IGN)
    setrlimit(resource, &limit)
    let outcome = Result { try store.write(file(dot: 1), for: "a") }
    setrlimit(resource, &original)
    signal(SIGXFSZ, handler)

    XCTAssertThrowsError(try outcome.get())
    XCTAssertEqual(try store.reference(for: "a")?.bytes, try file())
    XCTAssertEqual(try FileManager.default.contentsOfDirectory(atPath: store.directory), ["a.png"])
  }

  func testReadersNeverSeeHalfOfAConcurrentWrite() throws {
    let store = temporaryStore()
    let files = try [file(), file(dot: 1)]
    DispatchQueue.concurrentPerform(iterations: 400) { index in
      XCTAssertNotNil(try? store.write(files[index % 2], for: "A/B/c"))
      XCTAssertTrue(files.contains((try? store.reference(for: "A/B/c"))?.bytes ?? []))
    }
  }

  func testRemovesOnlyTheTemporaryFilesOfDeadProcesses() throws {
    let store = temporaryStore()
    let (dead, alive) = (".stills-writing-1-1", ".stills-writing-2000000000-0")
    for name in [dead, alive] { try FileStorage.write([1], to: "\(store.directory)/A/\(name)") }
    let writer = open("\(store.directory)/A/\(alive)", O_RDONLY)
    defer { close(writer) }
    XCTAssertEqual(flock(writer, LOCK_EX), 0)
    store.removeAbandonedWrites()
    XCTAssertEqual(
      try FileManager.default.contentsOfDirectory(atPath: store.directory + "/A"), [alive])
  }

  func testOrphansAreJudgedWithinTheModulesAgainstEveryVariant() throws {
    let store = temporaryStore()
    let owned = ["App/Card/1", "App/Card/1.dark", "App/Card/1.device=iPad-12.9", "App/Broken/x"]
    for id in owned + ["App/Card/2", "App/Card/10.dark", "Other/Card/1"] {
      try store.write(file(), for: id)
    }
    XCTAssertEqual(
      store.orphans(inModules: ["App", "New"], owners: ["App/Card/1", "App/Broken"]),
      ["App/Card/10.dark", "App/Card/2"])
  }

  func testALinkedFolderHoldsNoOrphans() throws {
    let (store, outside) = (temporaryStore(), temporaryStore())
    try outside.write(file(), for: "a")
    try FileStorage.createFolder(store.directory + "/App")
    XCTAssertEqual(symlink(outside.directory, store.directory + "/App/Link"), 0)
    XCTAssertEqual(store.orphans(inModules: ["App"], owners: []), [])
  }

  func testFindsRenamesByEqualPixels() throws {
    let store = temporaryStore()
    for id in ["A/Old/x", "A/Old/y"] { try store.write(file(), for: id) }
    let (same, other) = (picture(dots: [(0, 0, black)]).digest, picture().digest)
    let missing = ["A/New/a": same, "A/New/b": same, "A/New/x": same, "A/New/y": other]
    XCTAssertEqual(
      store.renames(of: missing, among: ["A/Old/x", "A/Old/y"]),
      ["A/New/x": "A/Old/x", "A/New/a": "A/Old/y"])
  }

  func testPrunesOnlyWhatStillsWrote() throws {
    let store = temporaryStore()
    try store.write(file(), for: "A/Ours/1")
    try store.write(PNG.encode(picture()), for: "A/Theirs/1")
    try store.write(Array("version https://git-lfs".utf8), for: "A/Theirs/2")
    XCTAssertEqual(try store.ids(under: "A").map(store.prune), [true, false, false])
    XCTAssertEqual(store.ids(under: "A"), ["A/Theirs/1", "A/Theirs/2"])
    XCTAssertFalse(FileManager.default.fileExists(atPath: store.directory + "/A/Ours"))
  }
}
