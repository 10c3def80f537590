import SwiftUI

/// The arguments of `contentShape`.
public struct ContentShape<S: Shape>: Equatable {
  public let shape: S
  public let eoFill: Bool

  public init(shape: S, eoFill: Bool) {
    self.shape = shape
    self.eoFill = eoFill
  }

  public static func == (left: Self, right: Self) -> Bool {
    left.eoFill == right.eoFill && ValueComparison.areSame(left.shape, right.shape)
  }
}

extension HelpModifier: Attaching {
  func attachments(at node: Node) -> [Part] { [Part("help", text: text)] }
}

extension InspectableView {
  public func id() throws -> AnyHashable {
    try applied("id") { (identity: Identity) -> AnyHashable? in identity.id }
  }

  public func tag() throws -> AnyHashable {
    try applied("tag") { (trait: TraitWritingModifier<TagTrait>) -> AnyHashable? in trait.value }
  }

  public func help() throws -> InspectableView<ViewType.Text> { try attachment("help", nil) }

  public func contentShape<S: Shape>(_ shape: S.Type) throws -> ContentShape<S> {
    try applied("contentShape") { (modifier: ContentShapeModifier) in
      ContentShape(shape: try cast(modifier.shape), eoFill: modifier.isEvenOdd)
    }
  }

  public func previewDevice() throws -> PreviewDevice {
    try applied("previewDevice") { (preview: PreviewSettingsModifier) in preview.settings.device }
  }

  public func previewLayout() throws -> PreviewLayout {
    try applied("previewLayout") { (preview: PreviewSettingsModifier) in preview.settings.layout }
  }

  public func previewDisplayName() throws -> String {
    try applied("previewDisplayName") { (preview: PreviewSettingsModifier) in
      preview.settings.displayName
    }
  }
}
