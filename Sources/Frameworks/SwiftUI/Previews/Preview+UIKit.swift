import SwiftUICore

@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>...,
  @PreviewMacroBodyBuilder<UIView> body: @escaping @MainActor () -> UIView
) = #externalMacro(module: "PreviewMacros", type: "PreviewMacro")

@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>...,
  @PreviewMacroBodyBuilder<UIViewController> body: @escaping @MainActor () -> UIViewController
) = #externalMacro(module: "PreviewMacros", type: "PreviewMacro")

/// Makes the compiler look into a body of several statements when it chooses among the macros.
@resultBuilder
public struct PreviewMacroBodyBuilder<Content> {
  public static func buildBlock(_ content: Content) -> Content { content }
}

extension Preview {
  @_disfavoredOverload
  public init(
    _ name: String? = nil, traits: PreviewTrait<ViewTraits>...,
    @PreviewMacroBodyBuilder<UIView> body: @escaping @MainActor () -> UIView
  ) {
    self.init(name, traits: traits) {
      let view = body()
      return view.hostedView ?? Self.placeholder(for: view)
    }
  }

  @_disfavoredOverload
  public init(
    _ name: String? = nil, traits: PreviewTrait<ViewTraits>...,
    @PreviewMacroBodyBuilder<UIViewController> body: @escaping @MainActor () -> UIViewController
  ) {
    self.init(name, traits: traits) {
      let controller = body()
      return controller.hostedView ?? Self.placeholder(for: controller)
    }
  }

  private static func placeholder(for object: UIResponder) -> any View {
    let name = Reflection.name(of: type(of: object))
    return Placeholder(
      name, identity: name,
      warning: "\(name) is a UIKit class, and is drawn as a placeholder", values: [object])
  }
}
