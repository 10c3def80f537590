import SwiftUI

extension Image: BuiltIn {
  var parts: [Part] {
    guard label == nil, case .system(let name) = source else {
      return [Part("labelView", label.map { $0 })]
    }
    return [Part("labelView", Text(verbatim: name))]
  }
}

extension InspectableView where View == ViewType.Image {
  public func actualImage() throws -> Image { try value { (image: Image) in image } }
  public func labelView() throws -> InspectableView<ViewType.Text> { try textPart("labelView") }
}

extension Image {
  /// The image without `resizable` and its other modifiers.
  nonisolated public func rootImage() throws -> Image {
    Image(source: source, label: label, variableValue: variableValue)
  }

  nonisolated public func name() throws -> String {
    switch source {
    case .named(let name, _), .system(let name): name
    default: throw InspectionError.attributeNotFound(label: "name", type: "Image")
    }
  }

  nonisolated public func uiImage() throws -> UIImage {
    guard case .uiImage(let image) = source else {
      throw InspectionError.attributeNotFound(label: "uiImage", type: "Image")
    }
    return image
  }

  nonisolated public func cgImage() throws -> CGImage { try bitmap("cgImage").image }
  nonisolated public func scale() throws -> CGFloat { try bitmap("scale").scale }
  nonisolated public func orientation() throws -> Orientation {
    try bitmap("orientation").orientation
  }

  nonisolated private func bitmap(
    _ attribute: String
  ) throws -> (image: CGImage, scale: CGFloat, orientation: Orientation) {
    guard case .cgImage(let image, let scale, let orientation) = source else {
      throw InspectionError.attributeNotFound(label: attribute, type: "Image")
    }
    return (image, scale, orientation)
  }
}
