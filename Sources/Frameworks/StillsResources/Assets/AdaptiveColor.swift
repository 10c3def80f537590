import StillsRasterizer

/// A colour with a value for each appearance.
package struct AdaptiveColor: Hashable, Sendable {
  package var light: RGBA
  package var dark: RGBA

  package init(light: RGBA, dark: RGBA) {
    self.light = light
    self.dark = dark
  }

  package func rgba(dark isDark: Bool) -> RGBA { isDark ? dark : light }
}
