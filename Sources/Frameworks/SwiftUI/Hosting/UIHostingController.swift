import SwiftUICore

/// A view controller whose content is a SwiftUI view.
open class UIHostingController<Content: View>: UIViewController {
  public var rootView: Content
  public var sizingOptions: UIHostingControllerSizingOptions = []
  public var safeAreaRegions: SafeAreaRegions = .all

  public init(rootView: Content) {
    self.rootView = rootView
    super.init(nibName: nil, bundle: nil)
  }

  public init?(coder: NSCoder, rootView: Content) { nil }
  public required init?(coder: NSCoder) { nil }

  open override func loadView() { view = HostingView(owner: self) }

  public func sizeThatFits(in size: CGSize) -> CGSize { view.sizeThatFits(size) }
}

/// Which of a hosting controller's sizes follow its content.
public struct UIHostingControllerSizingOptions: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let preferredContentSize: Self = Self(rawValue: 1)
  public static let intrinsicContentSize: Self = Self(rawValue: 2)
}

@MainActor
private protocol ContentOwner: UIViewController {
  var content: any View { get }
}

extension UIHostingController: ContentOwner {
  fileprivate var content: any View { rootView }
}

/// A hosting controller's view, which can measure and draw its content.
private final class HostingView: UIView {
  private weak var owner: (any ContentOwner)?
  /// Tests often keep the view and let its controller go.
  private let firstContent: any View

  init(owner: any ContentOwner) {
    self.owner = owner
    firstContent = owner.content
    super.init(frame: .zero)
    backgroundColor = .systemBackground
  }

  required init?(coder: NSCoder) { nil }

  var content: any View {
    let style =
      overrideUserInterfaceStyle == .unspecified
      ? owner?.overrideUserInterfaceStyle : overrideUserInterfaceStyle
    return (owner?.content ?? firstContent).overridden(by: style ?? .unspecified)
  }

  override var intrinsicContentSize: CGSize { size(for: .unspecified) }

  override func sizeThatFits(_ size: CGSize) -> CGSize { self.size(for: ProposedViewSize(size)) }

  override func drawHierarchy(in rect: CGRect, afterScreenUpdates: Bool) -> Bool {
    guard let context = UIGraphicsGetCurrentContext() else { return false }
    let offscreen = Offscreen(content, viewport: Viewport(size: bounds.size), scale: context.scale)
    guard let image = offscreen.image(isOpaque: backgroundColor == .systemBackground) else {
      return false
    }
    if let backgroundColor {
      context.withSavedState {
        $0.setFillColor(backgroundColor.cgColor)
        $0.fill(rect)
      }
    }
    image.draw(in: rect)
    return true
  }

  private func size(for proposal: ProposedViewSize) -> CGSize {
    Offscreen(content, fitting: proposal, scale: UIScreen.main.scale).size
  }
}

extension View {
  fileprivate func overridden(by style: UIUserInterfaceStyle) -> any View {
    style == .unspecified ? self : preferredColorScheme(style == .dark ? .dark : .light)
  }
}

extension UIView {
  /// The SwiftUI view that this shows, if it is a hosting controller's view.
  package var hostedView: (any View)? { (self as? HostingView)?.content }
}

extension UIViewController {
  /// The SwiftUI view that this shows, if it is a hosting controller or a stack topped by one.
  package var hostedView: (any View)? {
    if let top = (self as? UINavigationController)?.topViewController {
      return top.hostedView.map {
        AnyView($0).notDrawn("UINavigationController's bar", top.title).overridden(
          by: overrideUserInterfaceStyle)
      }
    }
    guard let owner = self as? any ContentOwner else { return nil }
    return view.hostedView ?? owner.content
  }
}
