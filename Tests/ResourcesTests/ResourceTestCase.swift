import Foundation
import StillsImageFormats
import StillsRasterizer
import StillsResources
import StillsSupport
import XCTest

/// Makes bundles in temporary folders.
class ResourceTestCase: XCTestCase {
  override func setUp() {
    Traits.current = Traits()
    _ = Diagnostics.take()
  }

  func makeBundle(_ texts: [String: String], binary: [String: Data] = [:]) throws -> ResourceBundle
  {
    let folder = URL.temporaryDirectory.appending(path: "Café resources \(UUID())")
    addTeardownBlock { try? FileManager.default.removeItem(at: folder) }
    for (path, data) in texts.mapValues({ Data($0.utf8) }).merging(binary, uniquingKeysWith: { $1 })
    {
      let file = folder.appending(path: path)
      try FileManager.default.createDirectory(
        at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try data.write(to: file)
    }
    return ResourceBundle(folder: folder)
  }

  func png(width: Int, height: Int, fill: UInt32 = 0xFF00_00FF) throws -> Data {
    Data(try PNG.encode(Bitmap(width: width, height: height, fill: fill)))
  }

  /// A text in each way that editors save it.
  func savedForms(of text: String) -> [Data] {
    let windows = text.replacing("\n", with: "\r\n")
    let encodings: [String.Encoding] = [.utf8, .utf16LittleEndian, .utf16BigEndian]
    return encodings.flatMap { encoding in
      [text, windows, "\u{FEFF}" + windows].compactMap { $0.data(using: encoding) }
    }
  }

  func assertWarned(_ parts: String..., line: UInt = #line, file: StaticString = #filePath) {
    let warnings = Diagnostics.take().warnings
    XCTAssertTrue(
      warnings.contains { warning in parts.allSatisfy { warning.contains($0) } },
      "\(parts) not in \(warnings)", file: file, line: line)
  }
}
