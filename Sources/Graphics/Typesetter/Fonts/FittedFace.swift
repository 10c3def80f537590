/// A face with the size and spacing at which it draws a font.
struct FittedFace: Equatable, Sendable {
  var face: Face
  /// The length of the face's em.
  var size: Double
  /// Added after each character.
  var tracking: Double = 0
  var slant: Double = 0
  /// The horizontal scale, which imitates condensed and expanded faces.
  var stretch: Double = 1
  /// How far the glyphs are lifted off the baseline.
  var rise: Double = 0
  /// Inter and JetBrains Mono would turn "->" into an arrow, which the system font doesn't.
  var usesContextualForms: Bool = true

  /// The slope of 12 degrees.
  private static let obliqueSlant: Double = 0.2126

  init(_ face: Face, for spec: FontSpec, scale: Double = 1) {
    self.face = face
    size = spec.size * scale
    if spec.isItalic, !face.isItalic { slant = Self.obliqueSlant }
  }

  /// Apple's emoji are 1.25 em wide up to 16 pt and 1 em from 24 pt, and centred on the capitals.
  init(emoji face: Face, for spec: FontSpec) {
    let notoAdvance = 1.245
    let notoCentre = 0.339
    self.face = face
    size = max(spec.size, min(1.25 * spec.size, spec.size / 2 + 12)) / notoAdvance
    rise = FontMetrics.system.capHeight * spec.size / 2 - notoCentre * size
  }
}

extension Face: Equatable {
  static func == (left: Face, right: Face) -> Bool { left === right }
}

/// What a font specification comes to on this machine.
struct ResolvedFont: Sendable {
  /// With a system stand-in in place of a name that isn't there.
  var spec: FontSpec
  /// Nil only when the stock fonts aren't installed.
  var primary: FittedFace?
  var metrics: FontMetrics
  var warning: String?
}
