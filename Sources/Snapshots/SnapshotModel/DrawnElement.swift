import StillsRasterizer

/// One thing in a picture, as a person would name it.
package struct DrawnElement: Hashable, Sendable {
  /// "Text", "Circle", "Image", "Symbol", "Placeholder", or a control such as "Button".
  package var kind: String
  /// The user's view whose body holds it.
  package var owner: String
  /// A text's string, a control's label, or an image's or symbol's name.
  package var text: String?
  /// In points, from the picture's top left corner.
  package var frame: Rect
  /// Such as "17 pt semibold".
  package var font: String?
  /// Such as "#007AFF", "#3C3C4399" or "gradient #007AFF to #FF3B30".
  package var color: String?
  /// The `textNumber` of the glyph runs that show `text`; nil if that is a name, and not drawn.
  package var textNumber: Int?
  /// What is left of `text`, if it was truncated.
  package var truncatedText: String?

  package init(
    kind: String, owner: String = "", text: String? = nil, frame: Rect, font: String? = nil,
    color: String? = nil
  ) {
    self.kind = kind
    self.owner = owner
    self.text = text
    self.frame = frame
    self.font = font
    self.color = color
  }
}
