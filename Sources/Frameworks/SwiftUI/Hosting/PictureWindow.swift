import SwiftUICore

extension ViewHost {
  /// What UIKit shows over the view, from the back.
  package var coveringViews: [UIView] { (graph.companion as? PictureWindow)?.coveringViews ?? [] }

  /// Shows a view over the whole picture, until the result is removed from its superview.
  package func cover(with content: any View) -> UIView {
    let holder = PictureWindow.holder(for: graph)
    let window = holder.window ?? holder
    let cover = HostingView { content }
    cover.frame = window.bounds
    cover.accessibilityViewIsModal = true
    window.addSubview(cover)
    return cover
  }
}

/// The window behind a picture. Representables lie in it, and what UIKit shows over them, such as a
/// presented controller, is painted over the picture.
@MainActor
package final class PictureWindow: HostCompanion {
  private let isKey: Bool
  private var own: UIWindow?
  private var root: UIViewController?
  private weak var graph: Graph?

  /// A preview's is the app's key window. It isn't made until something needs it.
  package init(for graph: Graph, isKey: Bool) {
    self.graph = graph
    self.isKey = isKey
  }

  /// The view that a graph's representables lie in.
  static func holder(for graph: Graph) -> UIView {
    if let nested = graph.companion as? HostingView.Place, let view = nested.view { return view }
    let companion = graph.companion as? PictureWindow ?? PictureWindow(for: graph, isKey: false)
    graph.companion = companion
    let scene = UIApplication.shared.scene
    let window = companion.own ?? (companion.isKey ? scene.window : UIWindow.forPicture(in: scene))
    companion.own = window
    companion.fit(window, to: graph.screen)
    return companion.root?.view ?? window
  }

  private var window: UIWindow? { own ?? (isKey ? UIApplication.shared.scene.ownWindow : nil) }

  /// What lies over SwiftUI's views, from the back.
  package var coveringViews: [UIView] {
    let inside = (window?.subviews ?? []).flatMap { $0 === root?.viewIfLoaded ? $0.subviews : [$0] }
    return inside.filter { !$0.isPaintedByOwner }
      + (isKey ? UIApplication.shared.scene.otherWindows : [])
  }

  package var colorScheme: ColorScheme? {
    window.flatMap { ColorScheme($0.overrideUserInterfaceStyle) }
  }

  package func layOut(in screen: Surroundings) {
    if let window { fit(window, to: screen) }
    for window in [window].compactMap({ $0 }) + coveringViews.compactMap({ $0 as? UIWindow }) {
      window.layoutIfNeeded()
    }
  }

  package func paint(with painter: Painter) {
    for view in coveringViews { LayerPainter(painter, owner: "").paint(view.layer, in: .zero) }
    ProxyCoverage.warn(of: painter.elements)
  }

  package func close() {
    root?.dismiss(animated: false)
    for view in coveringViews where !(view is UIWindow) { view.removeFromSuperview() }
    window?.pictureInsets = nil
  }

  private func fit(_ window: UIWindow, to screen: Surroundings) {
    root = root ?? window.rootViewController
    let (outer, inner) = (screen.safeArea.outer, screen.safeArea.inner)
    window.frame = outer
    window.pictureInsets = UIEdgeInsets(
      top: inner.minY - outer.minY, left: inner.minX - outer.minX, bottom: outer.maxY - inner.maxY,
      right: outer.maxX - inner.maxX)
    guard let environment = graph?.rootEnvironment else { return }
    var traits = UITraitOverrides(environment)
    // The app's own choice is kept apart, or the picture's scheme would be taken for it.
    traits.userInterfaceStyle = window.overrideUserInterfaceStyle
    window.traitOverrides = traits
    for view in window.subviews
    where view !== root?.viewIfLoaded && view.overrideUserInterfaceStyle == .unspecified {
      if UIUserInterfaceStyle(environment.colorScheme) != view.traitCollection.userInterfaceStyle {
        view.overrideUserInterfaceStyle = UIUserInterfaceStyle(environment.colorScheme)
      }
    }
  }
}
