import StillsLook
import StillsRasterizer
import StillsSupport

/// Tells the system's colours from an app's own, by their values on one iOS.
struct SystemPalette {
  private let backgrounds: [RGBA]
  /// The label colours, of which all but the first are faint by design.
  private let labels: [RGBA]
  private let hues: [RGBA]

  init(of system: SystemVersion) {
    func values(_ colors: [SystemColor]) -> [RGBA] {
      system.whileCurrent {
        colors.flatMap {
          [$0.rgba(dark: false), $0.rgba(dark: true), $0.rgba(dark: true, elevated: true)]
        }
      }
    }
    backgrounds = values([
      .background, .secondaryBackground, .tertiaryBackground, .groupedBackground,
      .secondaryGroupedBackground, .tertiaryGroupedBackground,
    ])
    labels = values([.secondaryLabel, .tertiaryLabel, .quaternaryLabel, .placeholderText])
    hues = values([
      .red, .orange, .yellow, .green, .mint, .teal, .cyan, .blue, .indigo, .purple, .pink, .brown,
      .gray, .link,
    ])
  }

  func isBackground(_ hexadecimal: String?) -> Bool {
    RGBA(spelled: hexadecimal).map { color in backgrounds.contains { $0.isNear(color) } } ?? false
  }

  func isFaintLabel(_ color: RGBA) -> Bool { labels.contains { $0.isNear(color) } }

  func isHue(_ color: RGBA, within levels: Double = 1) -> Bool {
    hues.contains { $0.isNear(color, within: levels) }
  }
}

extension RGBA {
  /// Reads "#007AFF" or "#3C3C4399".
  init?(spelled text: String?) {
    guard let text, text.hasPrefix("#"), [7, 9].contains(text.count),
      let value = Int((text + "FF").dropFirst().prefix(8), radix: 16)
    else { return nil }
    self.init(value >> 24, value >> 16 & 0xFF, value >> 8 & 0xFF, alpha: Double(value & 0xFF) / 255)
  }

  /// By at most some levels of 255 in each channel.
  func isNear(_ other: RGBA, within levels: Double = 1) -> Bool {
    [red - other.red, green - other.green, blue - other.blue, alpha - other.alpha]
      .allSatisfy { abs($0) * 255 <= levels + 0.01 }
  }

  func over(_ background: RGBA) -> RGBA {
    RGBA(
      red: background.red + (red - background.red) * alpha,
      green: background.green + (green - background.green) * alpha,
      blue: background.blue + (blue - background.blue) * alpha)
  }
}
