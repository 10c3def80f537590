import StillsRasterizer
import StillsSnapshotModel

extension DrawnElement {
  var isSymbol: Bool { kind == "Symbol" }

  /// Its text is four lengths: top, leading, bottom and trailing.
  var isPadding: Bool { kind == "Padding" }

  /// False for paddings and spacings, which are listed only to explain why others moved.
  var isVisible: Bool { !isPadding && kind != "Spacing" }

  /// Such as `Text "Hello"` or `Circle`.
  var name: String { text.map { "\(kind) \(Wording.quoted($0))" } ?? kind }
}

extension Rect {
  /// With a little slack for frames that were rounded.
  func encloses(_ other: Rect) -> Bool {
    let slack = 0.02
    return other.x >= x - slack && other.maxX <= maxX + slack
      && other.y >= y - slack && other.maxY <= maxY + slack
  }
}
