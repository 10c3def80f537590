import SwiftUI

/// The screen that one of Prefire's generated tests draws on.
public struct DeviceConfig {
  public var safeArea: UIEdgeInsets
  public var size: CGSize?
  public var traits: UITraitCollection

  public init(safeArea: UIEdgeInsets, size: CGSize? = nil, traits: UITraitCollection) {
    self.safeArea = safeArea
    self.size = size
    self.traits = traits
  }
}

/// What a view's `snapshot` modifier asks of its test.
public final class PreferenceKeys: @unchecked Sendable {
  public var delay: TimeInterval
  public var precision: Float
  public var perceptualPrecision: Float
  public var record: Bool

  public init(
    delay: TimeInterval = 0, precision: Float = 1, perceptualPrecision: Float = 1,
    record: Bool = false
  ) {
    self.delay = delay
    self.precision = precision
    self.perceptualPrecision = perceptualPrecision
    self.record = record
  }
}

/// A preview, as a generated test hands it to SnapshotTesting.
@MainActor public struct PrefireSnapshot<Content: View> {
  private let content: Content
  public var name: String
  public var isScreen: Bool
  public var device: DeviceConfig
  public var traits: UITraitCollection

  public init(
    @ViewBuilder _ view: @escaping @MainActor () -> Content, name: String, isScreen: Bool,
    device: DeviceConfig, traits: UITraitCollection = UITraitCollection()
  ) {
    content = view()
    self.name = name
    self.isScreen = isScreen
    self.device = device
    self.traits = traits
  }

  /// The view is built once, since only then does it tell its settings.
  public func loadViewWithPreferences() -> (AnyView, PreferenceKeys) {
    let sized = content.frame(width: device.size?.width).fixedSize(
      horizontal: false, vertical: true)
    let view = isScreen ? AnyView(content) : AnyView(sized)
    let asked = PreferenceKeys()
    let listening = view.onPreferenceChange(PreviewSettings.self) { settings in
      asked.delay = settings.delay ?? 0
      asked.precision = 1 - Float(settings.tolerance?.maxRatio ?? 0)
      asked.perceptualPrecision = 1 - Float(settings.tolerance?.perceptual ?? 0) / 100
    }
    let window = UIWindow(
      frame: CGRect(origin: .zero, size: device.size ?? UIScreen.main.bounds.size))
    window.rootViewController = UIHostingController(rootView: listening)
    window.isHidden = false
    window.layoutIfNeeded()
    window.isHidden = true
    return (view, asked)
  }
}

extension PrefireSnapshot where Content == AnyView {
  public init(_ preview: _Preview, testName: String = #function, device: DeviceConfig) {
    self.init(
      { preview.content }, name: preview.displayName ?? testName,
      isScreen: preview.layout == .device, device: device)
  }

  @_disfavoredOverload
  public init(
    _ view: @escaping @MainActor () -> UIView, name: String, isScreen: Bool, device: DeviceConfig,
    traits: UITraitCollection = UITraitCollection()
  ) {
    self.init(
      { AnyView(GivenView(view: view())) }, name: name, isScreen: isScreen, device: device,
      traits: traits)
  }

  @_disfavoredOverload
  public init(
    _ controller: @escaping @MainActor () -> UIViewController, name: String, isScreen: Bool,
    device: DeviceConfig, traits: UITraitCollection = UITraitCollection()
  ) {
    self.init(
      { AnyView(GivenController(controller: controller())) }, name: name, isScreen: isScreen,
      device: device, traits: traits)
  }
}

private struct GivenView: UIViewRepresentable {
  let view: UIView

  func makeUIView(context: Context) -> UIView { view }
  func updateUIView(_ view: UIView, context: Context) {}
}

private struct GivenController: UIViewControllerRepresentable {
  let controller: UIViewController

  func makeUIViewController(context: Context) -> UIViewController { controller }
  func updateUIViewController(_ controller: UIViewController, context: Context) {}
}
