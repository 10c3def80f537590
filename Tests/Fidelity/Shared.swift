import SwiftUI

let loremIpsum = """
  Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut \
  labore et dolore magna aliqua.
  """

extension View {
  /// A screen as swift-snapshot-testing's iPhone presets make it, with text one size down.
  func presetScreen(
    width: CGFloat = 390, height: CGFloat = 844, top: CGFloat = 47, bottom: CGFloat = 34
  ) -> some View {
    frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
      .safeAreaPadding(EdgeInsets(top: top, leading: 0, bottom: bottom, trailing: 0))
      .frame(width: width, height: height)
      .dynamicTypeSize(.medium)
  }
}
