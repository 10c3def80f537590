import SwiftUI

extension LayerModifier: Attaching {
  func attachments(at node: Node) -> [Part] {
    let name = isBehind ? "background" : border == nil ? "overlay" : "border"
    return [Part(name, secondary, at: .child(1), kind: "Overlay", details: alignment)]
  }

  /// `border` is an overlay of this form.
  fileprivate var border: (style: any ShapeStyle, width: CGFloat)? {
    guard !isBehind, let view = secondary as? any ShapeView, view.shape is Rectangle,
      let layer = view._layers.first, case .border(let stroke, _) = layer.kind
    else { return nil }
    return (layer.style, stroke.lineWidth)
  }
}

extension PreferenceLayerModifier: Attaching {
  func attachments(at node: Node) -> [Part] {
    let name = isBehind ? "backgroundPreferenceValue" : "overlayPreferenceValue"
    return [
      Part(name, transform(Key.defaultValue), at: .child(1), kind: "Overlay", details: alignment)
    ]
  }
}

extension MaskModifier: Attaching {
  func attachments(at node: Node) -> [Part] { [Part("mask", secondary, at: .child(1))] }
}

extension SafeAreaInsetModifier: Attaching {
  func attachments(at node: Node) -> [Part] {
    [Part("safeAreaInset", secondary, at: .child(1), kind: "SafeAreaInset", details: self)]
  }
}

extension InspectableView {
  /// Borders aren't counted, unless the view has no other overlay.
  public func overlay(_ index: Int? = nil) throws -> InspectableView<ViewType.Overlay> {
    try follow { step in
      if View.self == ViewType.ParentView.self, step.call.hasPrefix("overlay(") { return step }
      let hasOthers = step.attachments.contains { $0.name == "overlay" }
      return try step.attachment(
        named: hasOthers ? "overlay" : "border", index: index, call: "overlay")
    }
  }

  public func background(_ index: Int? = nil) throws -> InspectableView<ViewType.Overlay> {
    try follow { step in
      if View.self == ViewType.ParentView.self, step.call.hasPrefix("background(") { return step }
      return try step.attachment(named: "background", index: index)
    }
  }

  public func overlayPreferenceValue(_ index: Int? = nil) throws -> InspectableView<
    ViewType.Overlay
  > {
    try attachment("overlayPreferenceValue", index)
  }

  public func backgroundPreferenceValue(_ index: Int? = nil) throws -> InspectableView<
    ViewType.Overlay
  > {
    try attachment("backgroundPreferenceValue", index)
  }

  public func mask(_ index: Int? = nil) throws -> InspectableView<ViewType.ClassifiedView> {
    try attachment("mask", index)
  }

  public func safeAreaInset(_ index: Int? = nil) throws -> InspectableView<ViewType.SafeAreaInset> {
    try attachment("safeAreaInset", index)
  }

  public func border<Style: ShapeStyle>(_ style: Style.Type) throws -> (
    shapeStyle: Style, width: CGFloat
  ) {
    let border = try applied("border") { (layer: LayerModifier) in layer.border }
    return (try cast(border.style), border.width)
  }
}

extension InspectableView where View == ViewType.Overlay {
  public func alignment() throws -> Alignment { try value { $0 } }

  public func ignoresSafeAreaEdges() throws -> Edge.Set {
    try read { ($0.node.view as? any AnyStyleFill)?.edges ?? .all }
  }
}

extension InspectableView where View == ViewType.SafeAreaInset {
  public func edge() throws -> Edge { try value { (inset: SafeAreaInsetModifier) in inset.edge } }
  public func spacing() throws -> CGFloat? {
    try value { (inset: SafeAreaInsetModifier) in inset.spacing }
  }

  /// An inset never makes room for the keyboard.
  public func regions() throws -> SafeAreaRegions { .container }
}
