import StillsPreviews
import StillsSupport
import SwiftUI

/// The screen and traits that a view is mounted in for one snapshot.
struct Stage {
  private let config: ViewImageConfig
  private let overrides: UITraitCollection

  /// With no size in the config, the picture takes the view's ideal size.
  init(config: ViewImageConfig = ViewImageConfig(), traits: UITraitCollection = UITraitCollection())
  {
    self.config = config
    overrides = UITraitCollection(traitsFrom: [config.traits, traits])
  }

  init(layout: SwiftUISnapshotLayout, traits: UITraitCollection) {
    let config: ViewImageConfig =
      switch layout {
      case .device(let config): config
      case .fixed(let width, let height):
        ViewImageConfig(size: CGSize(width: width, height: height))
      case .sizeThatFits: ViewImageConfig()
      }
    self.init(config: config, traits: traits)
  }

  /// Mounts the view, lets it live for the delay, reads it and takes it down. Any thread may call.
  func capture<Result>(
    _ view: any View, after delay: TimeInterval,
    read: @MainActor (ViewHost) throws -> Result
  ) throws -> Result {
    // The caller is blocked for as long as the main actor has the view.
    nonisolated(unsafe) let view = view
    // In one turn of the main queue no task can run, so nothing races with the picture.
    guard delay > 0 else {
      return try perform { try DefaultsStore.discardingWrites { try finish(mount(view), read) } }
    }
    return try DefaultsStore.discardingWrites(ofEveryThread: true) {
      let host = perform {
        let host = mount(view)
        host.settleAfterEveryChange()
        // A failure stays in the graph, and is thrown when the host is read.
        try? host.settle()
        return host
      }
      Waiting.letPassForView(delay)
      return try perform { try finish(host, read) }
    }
  }

  /// Reads someone else's live host as if it stood here, and leaves it as it was.
  func borrow<Result>(_ host: ViewHost, read: @MainActor (ViewHost) throws -> Result) throws
    -> Result
  {
    try perform {
      let original = (host.environment, host.viewport)
      defer {
        (host.environment, host.viewport) = original
        try? host.settle()
      }
      host.environment = adjusted(host.environment)
      host.viewport = viewport
      return try settled(host, read)
    }
  }

  /// Runs work on the main actor, with `UIScreen` and `UITraitCollection.current` as on this stage.
  private func perform<Result>(_ work: @MainActor () throws -> Result) rethrows -> Result {
    try MainThread.sync {
      let previous = Traits.current
      Traits.current = traits
      defer { Traits.current = previous }
      return try AppContentSize.keeping(previous.contentSizeIndex) { try work() }
    }
  }

  @MainActor private func finish<Result>(
    _ host: ViewHost, _ read: @MainActor (ViewHost) throws -> Result
  ) throws -> Result {
    defer { host.close() }
    return try settled(host, read)
  }

  @MainActor private func settled<Result>(
    _ host: ViewHost, _ read: @MainActor (ViewHost) throws -> Result
  ) throws -> Result {
    // A picture takes its warnings along. Any others must not end up in the next one.
    defer { for warning in Diagnostics.take().warnings { printWarning(warning) } }
    try host.settle()
    return try read(host)
  }

  @MainActor private func mount(_ view: any View) -> ViewHost {
    let host = ViewHost(view, environment: adjusted(EnvironmentValues(traits)), viewport: viewport)
    host.graph.companion = PictureWindow(for: host.graph, isKey: false)
    return host
  }

  /// Changes only what traits decide, so that a live host keeps the objects it was given.
  private func adjusted(_ original: EnvironmentValues) -> EnvironmentValues {
    var environment = original
    let staged = EnvironmentValues(traits)
    environment.displayScale = staged.displayScale
    environment.colorScheme = staged.colorScheme
    environment.layoutDirection = staged.layoutDirection
    environment.horizontalSizeClass = staged.horizontalSizeClass
    environment.verticalSizeClass = staged.verticalSizeClass
    environment.dynamicTypeSize = staged.dynamicTypeSize
    environment.isElevated = overrides.userInterfaceLevel == .elevated
    if overrides.accessibilityContrast == .high { environment._colorSchemeContrast = .increased }
    if overrides.legibilityWeight == .bold { environment.legibilityWeight = .bold }
    return environment
  }

  private var viewport: Viewport {
    let screen = traits.screen
    let insets = config.safeArea
    return Viewport(
      size: config.size ?? CGSize(width: screen.width, height: screen.height),
      safeArea: EdgeInsets(
        top: insets.top, leading: insets.left, bottom: insets.bottom, trailing: insets.right),
      fitting: config.size == nil ? .unspecified : nil)
  }

  private var traits: Traits {
    var device = Device.standard
    if overrides.userInterfaceIdiom == .pad { device.idiom = .pad }
    // A fixed layout is a frame on the default screen; a device config is the screen.
    if let size = config.size, config.traits.userInterfaceIdiom != .unspecified {
      let insets = config.safeArea
      device.portrait.width = size.width
      device.portrait.height = size.height
      device.portrait.safeArea = Device.Insets(
        top: insets.top, left: insets.left, bottom: insets.bottom, right: insets.right)
    }
    if overrides.horizontalSizeClass == .regular { device.portrait.horizontalSizeClass = .regular }
    if overrides.verticalSizeClass == .compact { device.portrait.verticalSizeClass = .compact }
    var traits = Traits(
      device: device, scale: overrides.displayScale > 0 ? overrides.displayScale : config.scale,
      isDark: overrides.userInterfaceStyle == .dark,
      isRightToLeft: overrides.layoutDirection == .rightToLeft)
    if let index = overrides.preferredContentSizeCategory.index { traits.contentSizeIndex = index }
    return traits
  }
}
