import StillsLook
import StillsSupport
import SwiftUICore

/// A view controller whose content is a SwiftUI view.
open class UIHostingController<Content: View>: UIViewController {
  /// Tests often keep the view and let its controller go, so the view holds this too.
  private final class Root {
    var view: Content
    var bars: ScreenBars = ScreenBars()

    init(_ view: Content) { self.view = view }
  }

  private let root: Root
  public var sizingOptions: UIHostingControllerSizingOptions = []
  /// Apple's is underscored too, and apps set it.
  public var _disableSafeArea: Bool = false {
    didSet { safeAreaRegions = _disableSafeArea ? [] : .all }
  }
  public var safeAreaRegions: SafeAreaRegions = .all {
    didSet { hosting?.keepsSafeArea = safeAreaRegions.contains(.container) }
  }
  private weak var hosting: HostingView?

  public var rootView: Content {
    get { root.view }
    set {
      root.view = newValue
      hosting?.reload()
    }
  }

  public init(rootView: Content) {
    root = Root(rootView)
    super.init(nibName: nil, bundle: nil)
  }

  public init?(coder: NSCoder, rootView: Content) {
    root = Root(rootView)
    super.init(coder: coder)
  }

  public required init?(coder: NSCoder) { nil }

  open override func loadView() {
    let dismiss = DismissAction { [weak self] in
      if self?.navigationController?.popViewController(animated: true) == nil {
        self?.dismiss(animated: true)
      }
    }
    let hosting = HostingView { [root] in root.view.environment(\.dismiss, dismiss) }
    hosting.backgroundColor = .systemBackground
    hosting.keepsSafeArea = safeAreaRegions.contains(.container)
    hosting.didLayOut = { [weak self] in self?.contentDidLayOut($0) }
    self.hosting = hosting
    view = hosting
    // Its frame stays empty until something gives it one.
    startsWithoutFrame = true
  }

  public func sizeThatFits(in size: CGSize) -> CGSize { view.sizeThatFits(size) }

  private func contentDidLayOut(_ placed: PlacedElement) {
    if sizingOptions.contains(.preferredContentSize), let hosting {
      preferredContentSize = hosting.size(for: .unspecified)
    }
    guard navigationController != nil else { return }
    noteContentScrolled()
    let bars = placed.preference(ScreenBars.self)
    root.bars = bars
    let item = navigationItem
    if let title = bars.title { item.title = title.string(in: placed.environment) }
    if let mode = bars.titleMode { item.largeTitleDisplayMode = mode == .inline ? .never : .always }
    if let hides = bars.hidesBackButton { item.hidesBackButton = hides }
    item.hosted.hidesBar = bars[.navigation].isHidden
    if bars.search != nil {
      Diagnostics.warn("searchable is not drawn in a UINavigationController's bar")
    }
    guard !bars.toolbars.isEmpty else { return }
    if item.hosted.leading == nil {
      (item.hosted.leading, item.hosted.principal, item.hosted.trailing) = (
        barView(.leading), barView(.principal), barView(.trailing)
      )
    }
    for view in [item.hosted.leading, item.hosted.principal, item.hosted.trailing] {
      (view as? HostingView)?.reload()
    }
  }

  private func barView(_ region: ToolbarItemPlacement.Region) -> UIView {
    let view = HostingView { [root] in
      Group(subviews: root.bars.declaredItems) { subviews in
        let items = ToolbarItems(subviews)
        HStack(spacing: NavigationBar.itemSpacing) {
          if Look.current.hasGlass, region != .principal {
            GlassItems(items: items.all(in: region))
          } else {
            items[region]
          }
        }
        .sharingGlass()
        .notDrawn(
          "A bottom or overflow toolbar item in a UINavigationController",
          if: region == .trailing && items.has(.bottom, .status, .overflow))
      }
    }
    view.keepsSafeArea = false
    return view
  }
}

/// Which of a hosting controller's sizes follow its content.
public struct UIHostingControllerSizingOptions: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let preferredContentSize: Self = Self(rawValue: 1)
  public static let intrinsicContentSize: Self = Self(rawValue: 2)
}
