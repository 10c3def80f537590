import StillsRasterizer
import StillsSupport

/// What a view turns into: plain data, ready to be sent, rasterized and described.
package struct Drawing: Equatable, Sendable {
  /// Raised by every change to how things are drawn.
  package static let rendererRevision: Int = 2

  package var displayList: DisplayList
  /// What was drawn, in paint order.
  package var elements: [DrawnElement]
  /// What could not be drawn as it is on iOS, each named once.
  package var warnings: [String]
  /// The pieces of the user's code that were cut and that this picture reached, by stable names.
  package var cuts: [String]
  package var unseen: [UnseenPart]
  /// Regions, in points, that a comparison leaves out.
  package var maskedRegions: [Rect]
  /// The frame of the outermost view, and the space that it was offered, if it is a preview.
  package var content: Rect?
  package var safeArea: Rect?
  /// Nil unless it was asked for.
  package var reading: ScreenReading?

  package init(
    displayList: DisplayList, elements: [DrawnElement] = [], warnings: [String] = [],
    cuts: [String] = [], unseen: [UnseenPart] = [], maskedRegions: [Rect] = []
  ) {
    self.displayList = displayList
    self.elements = elements
    self.warnings = warnings
    self.cuts = cuts
    self.unseen = unseen
    self.maskedRegions = maskedRegions
  }
}
