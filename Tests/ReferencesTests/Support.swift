import StillsImageFormats
import StillsRasterizer
import StillsReferences
import StillsSnapshotModel
import XCTest

let white: UInt32 = 0xFFFF_FFFF
let black: UInt32 = 0xFF00_0000

func picture(_ width: Int = 200, _ height: Int = 100, dots: [(Int, Int, UInt32)] = []) -> Bitmap {
  var bitmap = Bitmap(width: width, height: height, fill: white)
  for (x, y, color) in dots { bitmap[x, y] = color }
  return bitmap
}

func element(
  _ kind: String, _ text: String? = nil, at frame: (Double, Double, Double, Double),
  owner: String = "", font: String? = nil, color: String? = nil
) -> DrawnElement {
  DrawnElement(
    kind: kind, owner: owner, text: text,
    frame: Rect(x: frame.0, y: frame.1, width: frame.2, height: frame.3), font: font, color: color)
}

/// A file as another tool would save it: the same pixels, and none of our chunks.
func plainFile(_ bitmap: Bitmap) throws -> PictureFile {
  try PictureFile(bytes: PNG.encode(bitmap))
}

extension Snapshot {
  func file() throws -> PictureFile { try PictureFile(bytes: encoded()) }
}

extension XCTestCase {
  func temporaryStore() -> ReferenceStore {
    let path = NSTemporaryDirectory() + "/stills-test-" + UUID().uuidString
    addTeardownBlock { try? FileManager.default.removeItem(atPath: path) }
    return ReferenceStore(directory: path)
  }
}
