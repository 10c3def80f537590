import StillsSnapshotModel

extension PlacedElement {
  /// What this element and those inside it would add to a picture's list of elements.
  package var drawnElements: [DrawnElement] {
    let painter = Painter(scale: environment.displayScale)
    painter.paint(self)
    return painter.elements
  }
}
