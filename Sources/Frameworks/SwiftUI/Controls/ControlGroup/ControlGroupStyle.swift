import StillsLook

/// The look of a control group.
@MainActor @preconcurrency
public protocol ControlGroupStyle {
  associatedtype Body: View
  typealias Configuration = ControlGroupStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

public struct ControlGroupStyleConfiguration {
  public typealias Content = _StyleContent
  public typealias Label = _StyleContent

  public let content: Content
  public let label: Label
  let hasLabel: Bool
}

/// Segments; in a toolbar, the controls side by side.
public struct AutomaticControlGroupStyle: ControlGroupStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    EnvironmentReader { environment in
      if environment.controlContext == .toolbar {
        NavigationControlGroupStyle().makeBody(configuration: configuration)
      } else {
        Group(subviews: configuration.content) { controls in
          SegmentedControl(segments: Array(controls), selected: nil)
        }
        .labelStyle(.iconOnly)
        .buttonStyle(.plain)
        .toggleStyle(.button)
      }
    }
  }
}

/// The controls side by side, as in a bar.
public struct NavigationControlGroupStyle: ControlGroupStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    HStack(spacing: Look.current.control.groupSpacing) { configuration.content }.environment(
      \.controlContext, .toolbar)
  }
}

/// Outside a menu, the same as the automatic style.
public struct PaletteControlGroupStyle: ControlGroupStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    AutomaticControlGroupStyle().makeBody(configuration: configuration)
  }
}

/// A menu that the label opens. With no label to show, it falls back to segments.
public struct MenuControlGroupStyle: ControlGroupStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    if configuration.hasLabel {
      Menu(content: { configuration.content }, label: { configuration.label })
    } else {
      AutomaticControlGroupStyle().makeBody(configuration: configuration)
    }
  }
}

/// It differs from the menu style only once it is open.
public struct CompactMenuControlGroupStyle: ControlGroupStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    MenuControlGroupStyle().makeBody(configuration: configuration)
  }
}

extension ControlGroupStyle where Self == AutomaticControlGroupStyle {
  public static var automatic: Self { Self() }
}

extension ControlGroupStyle where Self == NavigationControlGroupStyle {
  public static var navigation: Self { Self() }
}

extension ControlGroupStyle where Self == PaletteControlGroupStyle {
  public static var palette: Self { Self() }
}

extension ControlGroupStyle where Self == MenuControlGroupStyle {
  public static var menu: Self { Self() }
}

extension ControlGroupStyle where Self == CompactMenuControlGroupStyle {
  public static var compactMenu: Self { Self() }
}

extension View {
  public func controlGroupStyle<Style: ControlGroupStyle>(_ style: Style) -> some View {
    controlStyle(style) { $0.makeBody(configuration: $1) }
  }
}
