extension Look {
  /// The grey, of 255, that each material lays over its blurred backdrop.
  package struct Materials: Sendable {
    package typealias Tint = (light: (gray: Int, alpha: Double), dark: (gray: Int, alpha: Double))

    // Estimated
    package var ultraThin: Tint = (light: (232, 0.45), dark: (60, 0.5))
    package var thin: Tint = (light: (240, 0.64), dark: (48, 0.65))
    package var regular: Tint = (light: (243, 0.8), dark: (42, 0.8))
    package var thick: Tint = (light: (245, 0.9), dark: (38, 0.9))
    package var ultraThick: Tint = (light: (246, 0.96), dark: (36, 0.96))
    package var bar: Tint = (light: (249, 0.86), dark: (26, 0.86))
  }
}
