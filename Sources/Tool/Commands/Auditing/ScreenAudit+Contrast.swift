import Foundation
import StillsRasterizer
import StillsReferences

extension ScreenAudit {
  /// Most of the system's hues miss WCAG's ratio on white, and are in every app. Only yellow is
  /// below this.
  private static let leastForSystemHue: Double = 1.8

  func lowContrast(_ text: Text) -> AuditFinding? {
    let isLarge =
      text.setting.fontSize >= 18 || (text.setting.isBold && text.setting.fontSize >= 14)
    let needed = isLarge ? 3 : 4.5
    let ratio = text.colors.contrast
    guard ratio < needed - 0.005, !text.item.states.contains("disabled"),
      !text.setting.isScrolledAside,
      !isUsual(text)
    else { return nil }
    let figure = String(format: "%.1f", (ratio * 10).rounded(.down) / 10)
    return finding(
      .contrast, at: text.index,
      "\(text.quoted) has a contrast of \(figure):1 (\(Self.spell(text.colors.text)) on "
        + "\(Self.spell(text.colors.background))), and needs \(String(format: "%g", needed)):1.")
  }

  /// Whether it is one of the system's colours, where the system itself would put it.
  private func isUsual(_ text: Text) -> Bool {
    guard let given = RGBA(spelled: text.item.color) else { return false }
    let (seen, background) = (text.colors.text, text.colors.background)
    let isPlain =
      text.setting.isInDarkMode ? background.luminance < 0.1 : background.luminance > 0.6
    let opaque = RGBA(red: given.red, green: given.green, blue: given.blue)
    if text.item.isSetBySystem {
      return opaque == .white || opaque == .black || palette.isHue(opaque)
        || palette.isFaintLabel(given)
    }
    // A link inside a text has the tint, whatever the text's own colour.
    if isPlain, palette.isHue(seen, within: 3), text.colors.contrast >= Self.leastForSystemHue {
      return true
    }
    // An opacity further out has made another colour of it.
    guard seen.isNear(given.over(background), within: 16) else { return false }
    if palette.isFaintLabel(given) { return isPlain }
    let isHueOnPlain = isPlain && palette.isHue(opaque)
    let isWhiteOnHue = given == .white && palette.isHue(background, within: 24)
    // A control's secondary text is its tint, faded.
    if isHueOnPlain, given.alpha < 1 {
      return items[text.index].parent.map { items[$0].kind } == .control
    }
    return (isHueOnPlain || isWhiteOnHue) && text.colors.contrast >= Self.leastForSystemHue
  }

  private static func spell(_ color: RGBA) -> String {
    "#"
      + [color.red, color.green, color.blue].map {
        String(format: "%02X", Int(($0 * 255).rounded()))
      }.joined()
  }
}
