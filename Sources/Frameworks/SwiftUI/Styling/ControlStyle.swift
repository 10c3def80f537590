import StillsLook

/// A style of one kind of control, whatever the style's type.
package struct AnyControlStyle<Configuration> {
  package let base: Any
  fileprivate let makeBody: @MainActor (Configuration) -> any View

  @MainActor package init<Style, Body: View>(
    _ style: Style, body: @escaping @MainActor (Style, Configuration) -> Body
  ) {
    base = style
    makeBody = { StyleBody(style: style, configuration: $0, make: body) }
  }
}

extension AnyControlStyle: CustomComparable {
  package static func areSame(_ old: Self, _ new: Self) -> Bool {
    ValueComparison.areSame(erased: old.base, new.base)
  }
}

private struct StyleBody<Style, Configuration, Content: View>: View {
  @Dynamic var style: Style
  let configuration: Configuration
  let make: @MainActor (Style, Configuration) -> Content

  var body: Content { make(style, configuration) }
}

/// The styles set for one kind of control, the nearest last.
package struct StyleStackKey<Configuration>: EnvironmentKey {
  package static var defaultValue: [AnyControlStyle<Configuration>] { [] }
}

package struct ControlStyleModifier<Configuration>: EnvironmentModifier {
  package let style: AnyControlStyle<Configuration>

  package func apply(to environment: inout EnvironmentValues) {
    environment[StyleStackKey<Configuration>.self].append(style)
  }
}

private struct PoppingStyleModifier<Configuration>: EnvironmentModifier {
  func apply(to environment: inout EnvironmentValues) {
    _ = environment[StyleStackKey<Configuration>.self].popLast()
  }
}

/// A control in the nearest style. Inside that style's body, the next one out applies.
package struct Styled<Configuration, Standard: View>: View {
  @Environment(\.self) private var environment: EnvironmentValues
  private let configuration: Configuration
  private let standard: @MainActor (Configuration) -> Standard

  /// `standard` is the look where no style is set.
  package init(
    _ configuration: Configuration, standard: @escaping @MainActor (Configuration) -> Standard
  ) {
    self.configuration = configuration
    self.standard = standard
  }

  package var body: some View {
    if let style = environment[StyleStackKey<Configuration>.self].last {
      AnyView(style.makeBody(configuration)).modifier(PoppingStyleModifier<Configuration>())
    } else {
      standard(configuration)
    }
  }
}

/// What a control hands to its style in place of one of its own views. Not for use outside Stills.
public struct _StyleContent: View {
  package let content: AnyView

  /// `part` names it for the inspector, such as "Button.label".
  package init(_ content: some View, part: String) {
    self.content = AnyView(content.part(part))
  }

  public var body: some View { content }
}

extension View {
  /// The result must not be opaque: it would name `Look`, which contains it when a style passes
  /// itself on to its content, and the runtime would build that type without end.
  package func controlStyle<Style, Configuration, Look: View>(
    _ style: Style, body: @escaping @MainActor (Style, Configuration) -> Look
  ) -> ModifiedContent<Self, ControlStyleModifier<Configuration>> {
    modifier(ControlStyleModifier(style: AnyControlStyle(style, body: body)))
  }
}
