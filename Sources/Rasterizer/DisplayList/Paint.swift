/// A colour in gamma-encoded sRGB, not premultiplied, with components from 0 to 1.
package struct RGBA: Hashable, Sendable {
  package var red: Double
  package var green: Double
  package var blue: Double
  package var alpha: Double

  package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  /// A colour from components that run to 255.
  package init(_ red: Int, _ green: Int, _ blue: Int, alpha: Double = 1) {
    self.init(
      red: Double(red) / 255, green: Double(green) / 255, blue: Double(blue) / 255, alpha: alpha)
  }

  package static let clear: RGBA = RGBA(0, 0, 0, alpha: 0)
  package static let black: RGBA = RGBA(0, 0, 0)
  package static let white: RGBA = RGBA(255, 255, 255)

  package func opacity(_ factor: Double) -> RGBA {
    RGBA(red: red, green: green, blue: blue, alpha: alpha * factor)
  }
}

/// What colours the inside of a shape, in the shape's coordinates.
package enum Paint: Hashable, Sendable {
  case solid(RGBA)
  case gradient(GradientGeometry, [GradientStop])
}

/// Stops are in order, interpolate premultiplied in sRGB, and extend past both ends.
package struct GradientStop: Hashable, Sendable {
  package var color: RGBA
  package var location: Double

  package init(color: RGBA, location: Double) {
    self.color = color
    self.location = location
  }
}

package enum GradientGeometry: Hashable, Sendable {
  case linear(start: Point, end: Point)
  /// Vertical distances count `1 / aspect` times, so any other aspect than 1 gives ellipses.
  case radial(center: Point, startRadius: Double, endRadius: Double, aspect: Double)
  /// Radians, clockwise from 3 o'clock. A gap takes the colour of the nearer end.
  case angular(center: Point, startAngle: Double, endAngle: Double)
}
