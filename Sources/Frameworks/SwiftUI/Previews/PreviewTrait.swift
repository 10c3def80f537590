import SwiftUICore

/// A setting of a `#Preview`.
@MainActor
public struct PreviewTrait<T> {
  var settings: PreviewSettings = PreviewSettings()
  var modifiers: [any PreviewModifier] = []

  public init(_ traits: PreviewTrait<T>...) {
    self.init(joining: traits)
  }

  /// Where traits disagree, the last wins.
  init(joining traits: [PreviewTrait<T>]) {
    for trait in traits.reversed() { settings.fill(from: trait.settings) }
    modifiers = traits.flatMap(\.modifiers)
  }

  private init(setting edit: (inout PreviewSettings) -> Void) {
    edit(&settings)
  }
}

extension PreviewTrait where T == Preview.ViewTraits {
  public static var defaultLayout: Self { Self { $0.layout = .device } }
  public static var sizeThatFitsLayout: Self { Self { $0.layout = .sizeThatFits } }

  public static func fixedLayout(width: CGFloat, height: CGFloat) -> Self {
    Self { $0.layout = .fixed(width: width, height: height) }
  }

  public static var portrait: Self { Self { $0.orientation = .portrait } }
  public static var portraitUpsideDown: Self { Self { $0.orientation = .portraitUpsideDown } }
  public static var landscapeLeft: Self { Self { $0.orientation = .landscapeLeft } }
  public static var landscapeRight: Self { Self { $0.orientation = .landscapeRight } }

  public static func modifier(_ modifier: some PreviewModifier) -> Self {
    var trait = Self(joining: [])
    trait.modifiers = [modifier]
    return trait
  }
}

/// Surrounds a `#Preview` with something that has to be made first, such as sample data.
@MainActor
public protocol PreviewModifier {
  associatedtype Context = Void
  associatedtype Body: View
  typealias Content = PreviewModifierContent

  static func makeSharedContext() async throws -> Context
  @ViewBuilder func body(content: Content, context: Context) -> Body
}

extension PreviewModifier where Context == Void {
  public static func makeSharedContext() async throws {}
}

/// Stands for the preview in a `PreviewModifier`'s body.
public struct PreviewModifierContent: View {
  private let view: AnyView

  package init(_ view: any View) {
    self.view = AnyView(view)
  }

  public var body: some View { view }
}
