import StillsRasterizer
import StillsSnapshotModel

extension Drawing {
  /// In points.
  private static let cropMargin: Double = 8

  /// The part that holds the view's frame and all that it paints, with a margin.
  ///
  /// The frame counts although it may be blank, so that a change of padding changes the picture.
  package func cropped(showing picture: Bitmap) -> Drawing {
    let scale = displayList.scale
    let ink = Self.ink(in: picture, on: displayList.background)
    var frame = content.map { PixelRegion(covering: $0, scale: scale) }
    // A view that takes all the height ends where it stops painting.
    if let content, let safeArea, let ink, content.height >= safeArea.height - 0.5,
      let top = frame?.y
    {
      frame?.height = max(0, ink.maxY - top)
    }
    guard let held = frame.map({ ink?.union($0) ?? $0 }) ?? ink else { return self }
    let margin = Int((Self.cropMargin * scale).rounded())
    let (left, top) = (max(0, held.x - margin), max(0, held.y - margin))
    let width = min(picture.width, held.maxX + margin) - left
    let height = min(picture.height, held.maxY + margin) - top
    guard width > 0, height > 0 else { return self }

    var result = moved(by: Point(x: -Double(left) / scale, y: -Double(top) / scale))
    result.displayList.width = width
    result.displayList.height = height
    return result
  }

  private func moved(by shift: Point) -> Drawing {
    func move(_ rect: Rect) -> Rect {
      Rect(x: rect.x + shift.x, y: rect.y + shift.y, width: rect.width, height: rect.height)
    }
    var result = self
    result.displayList.items = [
      .group(.transform(Transform(tx: shift.x, ty: shift.y)), displayList.items)
    ]
    for index in elements.indices { result.elements[index].frame = move(elements[index].frame) }
    result.maskedRegions = maskedRegions.map(move)
    result.content = content.map(move)
    result.safeArea = safeArea.map(move)
    result.reading = reading?.moved(by: shift)
    return result
  }

  /// The box around the pixels that are not the background.
  private static func ink(in picture: Bitmap, on background: RGBA) -> PixelRegion? {
    let blank = background.opaquePixel
    var box: PixelRegion?
    for y in 0..<picture.height {
      let row = picture.pixels[y * picture.width..<(y + 1) * picture.width]
      guard let first = row.firstIndex(where: { $0 != blank }),
        let last = row.lastIndex(where: { $0 != blank })
      else { continue }
      let span = PixelRegion(x: first - row.startIndex, y: y, width: last - first + 1, height: 1)
      box = box?.union(span) ?? span
    }
    return box
  }
}
