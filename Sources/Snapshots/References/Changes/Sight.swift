import StillsRasterizer
import StillsSnapshotModel

/// Where the change of an element can have been seen.
struct Sight {
  static let everywhere: Sight = Sight(picture: nil, regions: [])

  private let picture: Frame?
  /// Empty if the pictures differ in size, and so everywhere.
  private let regions: [Frame]

  private init(picture: Frame?, regions: [Frame]) {
    self.picture = picture
    self.regions = regions
  }

  init(of comparison: Comparison, scale: Double) {
    func inPoints(_ box: PixelRegion) -> Frame {
      Frame(
        Rect(
          x: Double(box.x) / scale, y: Double(box.y) / scale, width: Double(box.width) / scale,
          height: Double(box.height) / scale))
    }
    let (new, old) = (comparison.size, comparison.referenceSize)
    let whole = PixelRegion(
      x: 0, y: 0, width: max(new.width, old.width), height: max(new.height, old.height))
    picture = inPoints(whole)
    regions = comparison.regions.map(inPoints)
  }

  func holds(_ element: DrawnElement) -> Bool {
    picture.map { Self.touches(element, $0) } ?? true
  }

  /// Whether all changed pixels lie at these elements.
  func isExplained(by elements: [DrawnElement]) -> Bool {
    regions.allSatisfy { region in elements.contains { Self.touches($0, region) } }
  }

  /// A line has no area, so the frame is taken a little larger.
  private static func touches(_ element: DrawnElement, _ area: Frame) -> Bool {
    let frame = element.frame
    let reach = Rect(
      x: frame.x - 0.01, y: frame.y - 0.01, width: frame.width + 0.02, height: frame.height + 0.02)
    return Frame(reach).intersection(area).map { $0.width * $0.height > 0 } ?? false
  }
}
