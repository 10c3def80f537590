import StillsSnapshotModel
import SwiftUI

/// One thing that a finger does, at a point of the picture.
struct Touch {
  enum Motion: Equatable {
    case tap, press
    case swipe(Step.Direction)
  }

  /// Far enough for the thresholds that apps set for a swipe.
  private static let swipeLength: CGFloat = 200

  let motion: Motion
  var point: CGPoint = .zero

  var translation: CGSize {
    switch motion {
    case .tap, .press: .zero
    case .swipe(.left): CGSize(width: -Self.swipeLength, height: 0)
    case .swipe(.right): CGSize(width: Self.swipeLength, height: 0)
    case .swipe(.up): CGSize(width: 0, height: -Self.swipeLength)
    case .swipe(.down): CGSize(width: 0, height: Self.swipeLength)
    }
  }

  /// Where it is in a view, or in the picture for any space but the local one.
  func location(in space: CoordinateSpace, of frame: CGRect) -> CGPoint {
    space.isLocal ? CGPoint(x: point.x - frame.minX, y: point.y - frame.minY) : point
  }
}
