import StillsSnapshotModel
import SwiftUICore

extension UIView {
  /// What the view draws itself, apart from its subviews and its guest, in its own coordinates.
  package var ownContent: [DrawnElement] {
    guard guest == nil else { return [] }
    let painter = Painter(scale: max(1, traitCollection.displayScale))
    let canvas = ContentCanvas(
      painter: painter, origin: .zero, bounds: bounds, traits: traitCollection, owner: "",
      view: self)
    traitCollection.performAsCurrent { canvas.paintContents(of: ownLayer) }
    return painter.elements
  }

  /// Such as "UISwitch", for one of the system's controls or bars.
  package var stockRole: String? { controlKind }

  /// The user's class that it is, or that controls it.
  package var usersClassName: String? { usersName }
}
