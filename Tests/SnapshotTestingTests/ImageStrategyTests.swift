import SnapshotTesting
import StillsImageFormats
import StillsRasterizer
import StillsReferences
import StillsSnapshotModel
import SwiftUI
import XCTest

final class ImageStrategyTests: SnapshotCase {
  private var path: String { folder + "/test.a.png" }

  private func size(of view: some View, _ layout: SwiftUISnapshotLayout, scale: CGFloat = 0) throws
    -> [Int]
  {
    let image = try format(
      of: view, as: .image(layout: layout, traits: UITraitCollection(displayScale: scale)))
    return [image.cgImage?.width ?? 0, image.cgImage?.height ?? 0]
  }

  func testRecordsThenPassesThenSaysWhatChanged() throws {
    assert(verify(Text("$84.30"), as: .image), contains: "No reference was found")
    XCTAssertEqual(verify(Text("$84.30"), as: .image), "")
    let message = verify(Text("$84.80"), as: .image)
    assert(message, contains: #"Text "$84.30" became "$84.80""#)
    assert(message, contains: "Diff picture: ")
    let notes = try XCTUnwrap(PictureFile.read(at: path)?.notes)
    XCTAssertEqual(notes.renderer, Drawing.rendererRevision)
    XCTAssertEqual(notes.fonts?.count, 32)
  }

  func testLayoutsAndScales() throws {
    XCTAssertEqual(try size(of: Color.red, .sizeThatFits), [30, 30])
    XCTAssertEqual(try size(of: Bar(width: 1), .fixed(width: 40, height: 20), scale: 2), [80, 40])
    XCTAssertEqual(try size(of: Bar(width: 1), .device(config: .iPhoneSe)), [640, 1136])
    XCTAssertEqual(try size(of: Bar(width: 1), .device(config: .iPhoneX), scale: 1), [375, 812])
  }

  func testADeviceHasItsSafeAreaAndTheCallersTraitsWin() throws {
    let traits = UITraitCollection(traitsFrom: [
      UITraitCollection(userInterfaceStyle: .dark), UITraitCollection(displayScale: 1),
    ])
    let image = try format(
      of: Color.white, as: .image(layout: .device(config: .iPhoneX), traits: traits))
    let bitmap = try XCTUnwrap(image.cgImage?.bitmap)
    XCTAssertEqual(
      [43, 44, 777, 778].map { bitmap[0, $0] },
      [0xFF00_0000, 0xFFFF_FFFF, 0xFFFF_FFFF, 0xFF00_0000])
  }

  func testPrecisionCountsPixels() {
    verify(Bar(width: 1), as: .image)
    XCTAssertEqual(verify(Bar(width: 2), as: .image(precision: 0.9)), "")
    assert(verify(Bar(width: 2), as: .image(precision: 0.901)), contains: "90 pixels changed")
    assert(verify(Bar(width: 2), as: .image(precision: 98)), contains: "from 0 to 1")
  }

  func testPerceptualPrecisionIsADistance() {
    verify(Color(white: 1), as: .image)
    XCTAssertEqual(verify(Color(white: 0.985), as: .image(perceptualPrecision: 0.98)), "")
    XCTAssertNotEqual(verify(Color(white: 0.97), as: .image(perceptualPrecision: 0.98)), "")
  }

  @MainActor func testAViewWithNoSizeFailsAndRecordsNothing() async {
    assert(verify(Color.red.frame(width: 0, height: 5), as: .image), contains: "size is 0")
    XCTAssertEqual(files, [])
  }

  func testAnotherToolsPictureIsComparedButNeverOverwritten() throws {
    let theirs = try PNG.encode(Bitmap(width: 30, height: 30, fill: 0xFFFF_FFFF))
    try FileStorage.write(theirs, to: path)
    XCTAssertEqual(verify(Bar(width: 0), as: .image), "")
    for mode in [.all, .failed, .missing] as [SnapshotTestingConfiguration.Record] {
      assert(verify(Bar(width: 1), as: .image, record: mode), contains: "SNAPSHOT_SUFFIX")
    }
    setenv("SNAPSHOT_SUFFIX", "linux", 1)
    verify(Bar(width: 1), as: .image)
    XCTAssertEqual(files, ["test.a.linux.png", "test.a.png"])
    XCTAssertEqual(try FileStorage.read(path), theirs)
  }

  func testAnUnreadableReferenceFailsOneTestWithTheCause() throws {
    try FileStorage.write(Array("version https://git-lfs.github.com/spec/v1".utf8), to: path)
    assert(verify(Bar(width: 1), as: .image, record: .all), contains: "git lfs pull")
    assert(verify(Bar(width: 1), as: .image), contains: "git lfs pull")
    try FileStorage.write([], to: path)
    assert(verify(Bar(width: 1), as: .image, record: .failed), contains: "empty file")
    XCTAssertEqual(verify(Bar(width: 1), as: .image), "")
  }

  func testNamesAnotherRenderer() throws {
    let old = Snapshot(bitmap: Bitmap(width: 30, height: 30), scale: 3)
    try FileStorage.write(old.encoded(renderer: 0), to: path)
    assert(verify(Bar(width: 1), as: .image), contains: "drawn by renderer revision 0")
  }

  func testWaitingGivesAMountedViewItsTime() throws {
    XCTAssertEqual(try format(of: Loader(), as: .image).size.width, 10)
    let waiting = Snapshotting<Loader, UIImage>.image.pullback { (_: Int) in Loader() }
    XCTAssertEqual(try format(of: 0, as: .wait(for: 0.3, on: waiting)).size.width, 20)
  }

  func testFromAnotherThread() async throws {
    XCTAssertEqual(try format(of: Loader(), as: .wait(for: 0.3, on: .image)).size.width, 20)
  }

  @MainActor func testWaitingOnTheMainActorWarnsThatTasksCannotRun() async throws {
    let image = try format(of: Loader(), as: .wait(for: 0.02, on: .image))
    XCTAssertEqual(image.size.width, 10)
    assert(image.drawing?.warnings.joined() ?? "", contains: "not @MainActor")
  }

  func testAViewWithoutEndFailsAtTheDepthLimitOnAnOrdinaryStack() {
    assert(verify(Endless(), as: .image), contains: "4000")
  }

  @MainActor func testFromTheMainActor() async throws {
    XCTAssertEqual(try format(of: Loader(), as: .image).size.width, 10)
  }
}

private struct Endless: View {
  var body: some View { VStack { AnyView(Endless()) } }
}

private struct Loader: View {
  @State private var isLoaded: Bool = false

  var body: some View {
    Color.red.frame(width: isLoaded ? 20 : 10, height: 10).task {
      try? await Task.sleep(for: .milliseconds(1))
      isLoaded = true
    }
  }
}

/// 10 × 10 pt of white, with a black bar down its leading side.
private struct Bar: View {
  let width: CGFloat

  var body: some View {
    Color.white.frame(width: 10, height: 10).overlay(alignment: .leading) {
      Color.black.frame(width: width)
    }
  }
}
