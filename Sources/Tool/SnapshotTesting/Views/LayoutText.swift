import SwiftUI

/// Writes the laid-out tree, one view a line: `Text "Tea" 29×20.33 at (16, 16)`.
@MainActor
enum LayoutText {
  static func text(of host: ViewHost) -> String {
    var lines: [String] = []
    if let root = host.placed { append(root, depth: 0, owner: "", to: &lines) }
    for view in host.coveringViews { append(view, depth: 0, to: &lines) }
    return lines.map { $0 + "\n" }.joined()
  }

  private static func append(
    _ placed: PlacedElement, depth: Int, owner: String, origin: CGPoint = .zero,
    to lines: inout [String]
  ) {
    if let view = placed.representedView { return append(view, depth: depth, to: &lines) }
    var depth = depth
    var owner = owner
    if let name = name(of: placed) {
      let ownOwner = placed.element.node.ownerName
      let prefix = ownOwner == owner || ownOwner.isEmpty ? "" : ownOwner + ": "
      lines.append(
        line(prefix + name, placed.frame.offsetBy(dx: origin.x, dy: origin.y), depth: depth))
      depth = depth + 1
      owner = ownOwner
    }
    for child in placed.children {
      append(child, depth: depth, owner: owner, origin: origin, to: &lines)
    }
  }

  private static func append(_ view: UIView, depth: Int, to lines: inout [String]) {
    guard !view.isHidden, !view.isPaintedByOwner, !view.bounds.isEmpty || !view.subviews.isEmpty
    else { return }
    let frame = view.convert(view.bounds, to: nil)
    let name =
      Reflection.name(of: type(of: view)) + (view.shownText.map { " " + $0.debugDescription } ?? "")
    lines.append(line(name, frame, depth: depth))
    if let hosted = (view as? HostingView)?.placed {
      append(hosted, depth: depth + 1, owner: "", origin: frame.origin, to: &lines)
    }
    for subview in view.subviews { append(subview, depth: depth + 1, to: &lines) }
  }

  private static func line(_ name: String, _ frame: CGRect, depth: Int) -> String {
    let lengths = [frame.width, frame.height, frame.minX, frame.minY].map(Painter.format)
    return String(repeating: "  ", count: depth)
      + "\(name) \(lengths[0])×\(lengths[1]) at (\(lengths[2]), \(lengths[3]))"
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
