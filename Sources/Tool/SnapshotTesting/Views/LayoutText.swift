import SwiftUI

/// Writes the laid-out tree, one view a line: `Text "Tea" 29×20.33 at (16, 16)`.
@MainActor
enum LayoutText {
  static func text(of host: ViewHost) -> String {
    var lines: [String] = []
    if let root = host.placed { append(root, depth: 0, owner: "", to: &lines) }
    return lines.map { $0 + "\n" }.joined()
  }

  private static func append(
    _ placed: PlacedElement, depth: Int, owner: String, to lines: inout [String]
  ) {
    var depth = depth
    var owner = owner
    if let name = name(of: placed) {
      let ownOwner = placed.element.node.ownerName
      let prefix = ownOwner == owner || ownOwner.isEmpty ? "" : ownOwner + ": "
      let frame = placed.frame
      let lengths = [frame.width, frame.height, frame.minX, frame.minY].map(Painter.format)
      lines.append(
        String(repeating: "  ", count: depth)
          + "\(prefix)\(name) \(lengths[0])×\(lengths[1]) at (\(lengths[2]), \(lengths[3]))")
      depth = depth + 1
      owner = ownOwner
    }
    for child in placed.children { append(child, depth: depth, owner: owner, to: &lines) }
  }

  /// Nil for a modifier that has no bearing on layout.
  private static func name(of placed: PlacedElement) -> String? {
    if let control = placed.element as? ControlElement { return control.kind }
    let node = placed.element.node
    if placed.element is WrapperElement {
      guard
        placed.children.map(\.frame) != [placed.frame] || placed.element is LayoutModifierElement
      else { return nil }
      guard let modifier = node.modifier else { return node.type.name }
      if modifier is FixedFrameModifier || modifier is FlexibleFrameModifier { return ".frame" }
      let name = Reflection.name(of: type(of: modifier)).replacing("Modifier", with: "")
      return "." + name.prefix(1).lowercased() + name.dropFirst()
    }
    if placed.children.isEmpty,
      let drawn = placed.drawnElements.first(where: { $0.kind != "Spacing" })
    {
      return drawn.kind + (drawn.text.map { " " + $0.debugDescription } ?? "")
    }
    // Several views in a place that takes one are gathered by whichever node comes first.
    let isGathered = node.modifier != nil || node.type.name == "TupleView"
    return isGathered ? "Group" : node.type.name
  }
}

extension Node {
  var modifier: (any ViewModifier)? { (view as? any ModifiedView)?.appliedModifier }
}
