import SwiftUICore

/// SwiftUI content for a cell of a UIKit list.
@MainActor @preconcurrency
public struct UIHostingConfiguration<Content: View, Background: View>: UIContentConfiguration {
  private let content: Content
  private let backdrop: Background
  private var insets: EdgeInsets = EdgeInsets(top: 11, leading: 20, bottom: 11, trailing: 20)
  private var minimumSize: ProposedViewSize = .unspecified

  public func background<New: View>(@ViewBuilder content new: () -> New) -> UIHostingConfiguration<
    Content, New
  > {
    .init(content: content, backdrop: new(), insets: insets, minimumSize: minimumSize)
  }

  public func background<Style: ShapeStyle>(_ style: Style) -> UIHostingConfiguration<
    Content, some View
  > {
    background { Rectangle().fill(style) }
  }

  public func margins(_ edges: Edge.Set = .all, _ new: EdgeInsets) -> Self {
    var copy = self
    if edges.contains(.top) { copy.insets.top = new.top }
    if edges.contains(.leading) { copy.insets.leading = new.leading }
    if edges.contains(.bottom) { copy.insets.bottom = new.bottom }
    if edges.contains(.trailing) { copy.insets.trailing = new.trailing }
    return copy
  }

  public func margins(_ edges: Edge.Set = .all, _ length: CGFloat) -> Self {
    margins(edges, EdgeInsets(top: length, leading: length, bottom: length, trailing: length))
  }

  public func minSize(width: CGFloat? = nil, height: CGFloat? = nil) -> Self {
    var copy = self
    copy.minimumSize = ProposedViewSize(width: width, height: height)
    return copy
  }

  public func makeContentView() -> UIView {
    let cell = content.padding(insets)
      .frame(minWidth: minimumSize.width, minHeight: minimumSize.height).background(backdrop)
    return UIHostingController(rootView: cell).view
  }
}

extension UIHostingConfiguration where Background == EmptyView {
  public init(@ViewBuilder content: () -> Content) {
    self.init(content: content(), backdrop: EmptyView())
  }
}
