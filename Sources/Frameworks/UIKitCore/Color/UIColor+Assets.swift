import StillsResources

extension UIColor {
  /// The app's accent colour.
  public static let tintColor: UIColor = UIColor { _ in
    ResourceBundle.main.accentColor.map { UIColor(adaptive: $0) } ?? .systemBlue
  }

  public convenience init?(named name: String) {
    self.init(named: name, in: nil, compatibleWith: nil)
  }

  public convenience init?(
    named name: String, in bundle: Bundle?, compatibleWith _: UITraitCollection?
  ) {
    guard let color = ResourceBundle.of(bundle).color(named: name) else { return nil }
    self.init(adaptive: color)
  }

  public convenience init(resource: ColorResource) {
    let color = ResourceBundle.of(resource.bundle).color(named: resource.name)
    self.init(adaptive: color ?? AdaptiveColor(light: .clear, dark: .clear))
  }
}

/// The contents of a data set in an asset catalog.
public final class NSDataAsset: NSObject, Sendable {
  public let name: String
  public let data: Data

  public init?(name: String, bundle: Bundle = .main) {
    guard let data = ResourceBundle.of(bundle).data(named: name) else { return nil }
    self.name = name
    self.data = data
  }
}
