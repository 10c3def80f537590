import StillsImageFormats
import StillsRasterizer

extension PixelComparator {
  /// The colours of a diff picture, with red in the lowest byte.
  enum DiffColor {
    static let changed: UInt32 = 0xFF30_00FF
    static let absorbed: UInt32 = 0xFF00_CCFF
    static let masked: UInt32 = 0xFFFF_E0C0
    static let outline: UInt32 = 0xFFFF_00C0
  }

  /// The new picture faded to grey, with changed pixels in red and a box around each cluster.
  ///
  /// Absorbed pixels are yellow and masked ones blue. Where the sizes differ, the pictures share
  /// their top left corner, and what only one of them covers is changed.
  package func diffPicture(reference: Bitmap, actual: Bitmap) -> Bitmap {
    let size = Self.diffSize(reference.size, actual.size)
    var diff = Bitmap(width: size.width, height: size.height, fill: DiffColor.changed)
    var judge = PixelJudge(tolerance)
    var finder = RegionFinder(width: size.width, height: size.height)
    for y in 0..<min(reference.height, actual.height) {
      let rowMasks = masks.filter { y >= $0.y && y < $0.maxY }
      for x in 0..<min(reference.width, actual.width) {
        if rowMasks.contains(where: { $0.contains(x: x, y: y) }) {
          diff[x, y] = DiffColor.masked
          continue
        }
        switch judge.judge(reference: reference[x, y], actual: actual[x, y]) {
        case .equal: diff[x, y] = Self.faded(actual[x, y])
        case .absorbed: diff[x, y] = DiffColor.absorbed
        case .changed: finder.add(x: x, y: y)
        }
      }
    }
    for region in finder.regions() { Self.outline(region, in: &diff) }
    return diff
  }

  /// Room for both pictures, unless a wide and a tall one would together pass the size limit.
  private static func diffSize(_ old: Comparison.Size, _ new: Comparison.Size) -> Comparison.Size {
    let width = max(old.width, new.width)
    let height = max(old.height, new.height)
    let fits = (try? ImageFile.checkSize(width: width, height: height)) != nil
    return fits ? Comparison.Size(width: width, height: height) : new
  }

  private static func faded(_ pixel: UInt32) -> UInt32 {
    let red = pixel & 255
    let green = pixel >> 8 & 255
    let blue = pixel >> 16 & 255
    let greyOnWhite = min(255, (77 * red + 150 * green + 29 * blue) >> 8 + (255 - pixel >> 24))
    return 0xFF00_0000 | (192 + greyOnWhite / 4) * 0x01_0101
  }

  /// A box that makes even one pixel easy to find. It hides no changed pixel.
  private static func outline(_ region: PixelRegion, in diff: inout Bitmap) {
    func paint(_ x: Int, _ y: Int) {
      guard x >= 0, x < diff.width, y >= 0, y < diff.height else { return }
      if diff[x, y] != DiffColor.changed { diff[x, y] = DiffColor.outline }
    }
    for gap in 8...10 {
      let left = region.x - gap
      let right = region.maxX - 1 + gap
      let top = region.y - gap
      let bottom = region.maxY - 1 + gap
      for x in left...right {
        paint(x, top)
        paint(x, bottom)
      }
      for y in top...bottom {
        paint(left, y)
        paint(right, y)
      }
    }
  }
}
