import StillsSupport

/// The font and colour of an appearance proxy's text attributes, where they have any.
///
/// On iOS, SwiftUI's bars and some of its controls are UIKit's, and appearance proxies reach them.
struct ProxyTextStyle: ViewModifier {
  private let font: Font?
  private let color: Color?

  /// Warns of any other attribute.
  init(_ attributes: [NSAttributedString.Key: Any]?) {
    font = (attributes?[.font] as? UIFont).map(Font.init)
    color = (attributes?[.foregroundColor] as? UIColor).map(Color.init)
    let others = attributes?.keys.filter { $0 != .font && $0 != .foregroundColor } ?? []
    for name in others.map(\.rawValue).sorted() {
      Diagnostics.warn(
        "The attribute \(name) of an appearance proxy is not drawn on SwiftUI's views")
    }
  }

  func body(content: Content) -> some View {
    content.transformEnvironment(\.font) { $0 = font ?? $0 }
      .foregroundStyle(color.map(AnyShapeStyle.init) ?? AnyShapeStyle(.foreground))
  }

  /// For a text that is handed on as a `Text`.
  func applied(to text: Text) -> Text {
    let colored = color.map { text.foregroundStyle($0) } ?? text
    return font.map { colored.font($0) } ?? colored
  }
}

extension View {
  func textStyle(of attributes: [NSAttributedString.Key: Any]?) -> some View {
    modifier(ProxyTextStyle(attributes))
  }
}
