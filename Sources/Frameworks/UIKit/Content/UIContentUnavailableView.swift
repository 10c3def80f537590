import StillsLook

/// An image, two texts and a button in the middle of a screen that has nothing else to show.
public struct UIContentUnavailableConfiguration: UIContentConfiguration {
  public struct ButtonProperties {
    public var primaryAction: UIAction?
    public var menu: UIMenu?
    public var isEnabled: Bool = true
    public var role: UIButton.Role = .normal
  }

  public var image: UIImage?
  public var imageProperties: UIListContentConfiguration.ImageProperties = .init()
  public var text: String?
  public var secondaryText: String?
  public var textProperties: UIListContentConfiguration.TextProperties = .init(
    font: .systemFont(ofSize: 22, weight: .bold), color: .label)
  public var secondaryTextProperties: UIListContentConfiguration.TextProperties = .init(
    font: .stock(.subheadline), color: .secondaryLabel)
  public var button: UIButton.Configuration = .plain()
  public var buttonProperties: ButtonProperties = ButtonProperties()
  public var background: UIBackgroundConfiguration = .clear()
  fileprivate var isLoading: Bool = false

  public static func empty() -> Self { Self() }

  public static func loading() -> Self {
    var loading = Self(text: "Loading…", isLoading: true)
    loading.textProperties = loading.secondaryTextProperties
    return loading
  }

  public static func search() -> Self {
    Self(
      image: UIImage(systemName: "magnifyingglass"), text: "No Results",
      secondaryText: "Check the spelling or try a new search.")
  }

  @MainActor public func makeContentView() -> any UIView & UIContentView {
    UIContentUnavailableView(configuration: self)
  }
  public func updated(for state: any UIConfigurationState) -> Self { self }
}

public final class UIContentUnavailableView: UIView, UIContentView {
  public var configuration: any UIContentConfiguration { didSet { build() } }
  private let background: ConfiguredBackground = ConfiguredBackground()
  private var stack: UIStackView? { didSet { replace(oldValue, with: stack) } }

  public init(configuration: UIContentUnavailableConfiguration) {
    self.configuration = configuration
    super.init(frame: .zero)
    build()
  }

  public required init?(coder: NSCoder) { nil }

  public override func layoutSubviews() {
    super.layoutSubviews()
    fill(with: background, at: 0)
  }

  private func build() {
    guard let content = configuration as? UIContentUnavailableConfiguration else { return }
    let look = Look.current.container
    let stack = UIStackView()
    (stack.axis, stack.alignment, stack.translatesAutoresizingMaskIntoConstraints) = (
      .vertical, .center, false
    )
    func add(_ view: UIView, gap: CGFloat) {
      stack.addArrangedSubview(view)
      stack.setCustomSpacing(gap, after: view)
    }
    if content.isLoading {
      let spinner = UIActivityIndicatorView(style: .large)
      spinner.startAnimating()
      add(spinner, gap: look.unavailableActionsPadding)
    } else if let image = content.image {
      let picture = UIImageView(image: image)
      picture.preferredSymbolConfiguration =
        content.imageProperties.preferredSymbolConfiguration
        ?? UIImage.SymbolConfiguration(pointSize: look.unavailableIconSize)
      picture.tintColor = content.imageProperties.tintColor ?? .secondaryLabel
      add(picture, gap: look.unavailableIconSpacing)
    }
    for case (let text?, let style) in [
      (content.text, content.textProperties),
      (content.secondaryText, content.secondaryTextProperties),
    ] {
      let label = UILabel()
      (label.text, label.font, label.textColor, label.numberOfLines, label.textAlignment) = (
        text, style.font, style.resolvedColor(), 0, .center
      )
      add(label, gap: look.unavailableTextSpacing)
    }
    if content.button.title != nil || content.button.image != nil {
      stack.arrangedSubviews.last.map {
        stack.setCustomSpacing(look.unavailableActionsPadding, after: $0)
      }
      add(
        UIButton(
          configuration: content.button, primaryAction: content.buttonProperties.primaryAction),
        gap: 0)
    }
    background.configuration = content.background
    self.stack = stack
    NSLayoutConstraint.activate([
      stack.centerXAnchor.constraint(equalTo: centerXAnchor),
      stack.centerYAnchor.constraint(equalTo: centerYAnchor),
      stack.widthAnchor.constraint(
        lessThanOrEqualTo: widthAnchor, constant: -2 * look.unavailablePadding),
    ])
  }
}
