/// The glass of iOS 26. A material stands in for it, with a warning.
public struct Glass: Equatable, Sendable {
  fileprivate var material: Material?
  fileprivate var color: Color?
  private var isInteractive: Bool = false

  public static var regular: Glass { Glass(material: .thin) }
  public static var clear: Glass { Glass(material: .ultraThin) }
  public static var identity: Glass { Glass(material: nil) }

  public func tint(_ color: Color?) -> Glass {
    Glass(material: material, color: color, isInteractive: isInteractive)
  }

  public func interactive(_ isEnabled: Bool = true) -> Glass {
    Glass(material: material, color: color, isInteractive: isEnabled)
  }
}

/// A capsule.
public struct DefaultGlassEffectShape: Shape {
  public init() {}

  public func path(in rect: CGRect) -> Path { Capsule().path(in: rect) }
}

/// Holds views whose glass would merge on iOS 26. Here each keeps its own.
public struct GlassEffectContainer<Content: View>: View {
  package let spacing: CGFloat?
  package let content: Content

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    self.spacing = spacing
    self.content = content()
  }

  public var body: some View { VStack { content } }
}

public enum GlassEffectTransition: Sendable {
  case identity, matchedGeometry, materialize
}

package enum GlassMotionModifier: InertModifier {
  case id(AnyHashable?, Namespace.ID)
  case transition(GlassEffectTransition)
}

/// A button on glass.
public struct GlassButtonStyle: PrimitiveButtonStyle {
  private let glass: Glass

  nonisolated public init(_ glass: Glass = .regular) {
    self.glass = glass
  }

  public func makeBody(configuration: Configuration) -> some View {
    GlassButtonFace(configuration: configuration, glass: glass, isProminent: false)
  }
}

/// A button on tinted glass.
public struct GlassProminentButtonStyle: PrimitiveButtonStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    GlassButtonFace(configuration: configuration, glass: .regular, isProminent: true)
  }
}

private struct GlassButtonFace: View {
  @Environment(\.buttonBorderShape) private var border: ButtonBorderShape
  let configuration: PrimitiveButtonStyleConfiguration
  let glass: Glass
  let isProminent: Bool

  var body: some View {
    Group {
      if isProminent {
        BorderedProminentButtonStyle().makeBody(configuration: configuration)
      } else {
        BorderedButtonStyle().makeBody(configuration: configuration).tint(glass.color)
      }
    }
    .buttonBorderShape(border == .automatic ? .capsule : border)
    .warning("A glass button is drawn as a bordered one", about: glass)
  }
}

extension PrimitiveButtonStyle where Self == GlassButtonStyle {
  public static var glass: Self { Self() }
  public static func glass(_ glass: Glass) -> Self { Self(glass) }
}

extension PrimitiveButtonStyle where Self == GlassProminentButtonStyle {
  public static var glassProminent: Self { Self() }
}

extension View {
  public func glassEffect(
    _ glass: Glass = .regular, in shape: some Shape = DefaultGlassEffectShape()
  ) -> some View {
    background {
      if let material = glass.material {
        shape.fill(material).fill(glass.color?.opacity(0.8) ?? .clear)
          .stroke(Color.primary.opacity(0.1), lineWidth: 0.5)
          .warning("glassEffect is drawn as a material", about: glass)
      }
    }
  }

  public func glassEffectID(_ id: (some Hashable)?, in namespace: Namespace.ID) -> some View {
    modifier(GlassMotionModifier.id(id, namespace))
  }

  public func glassEffectTransition(_ transition: GlassEffectTransition) -> some View {
    modifier(GlassMotionModifier.transition(transition))
  }

  public func glassEffectUnion(id: (some Hashable)?, namespace: Namespace.ID) -> some View {
    notDrawn("glassEffectUnion", id, if: id != nil)
  }

  public func backgroundExtensionEffect(isEnabled: Bool = true) -> some View {
    notDrawn("backgroundExtensionEffect", if: isEnabled)
  }
}
