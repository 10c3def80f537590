import SwiftUI

/// Turns what one host has placed into elements, leaving out the wrappers that have no meaning.
@MainActor
struct ScreenReader {
  /// The host's own coordinates, and where they have their zero in the picture.
  private let space: PlacedFrame
  private let origin: CGPoint
  private var waitingLayers: [(placed: PlacedElement, presenter: Node)] = []

  static func element(of root: PlacedElement, at origin: CGPoint = .zero) -> ScreenElement {
    let space = PlacedFrame(rect: .zero, transform: root.surroundings.transform)
    var reader = ScreenReader(space: space, origin: origin)
    let screen = root.surroundings.safeArea.outer.offsetBy(dx: origin.x, dy: origin.y)
    let empty = ScreenElement(.group(isReadFromTop: false), frame: screen)
    var parts = [reader.element(of: root, below: nil) ?? empty]
    var presented: Set<ObjectIdentifier> = []
    // In the painter's order.
    while !reader.waitingLayers.isEmpty {
      let (placed, presenter) = reader.waitingLayers.removeFirst()
      let identity = placed.first { $0.element.node.presentationIdentity != nil }?
        .element.node.presentationIdentity
      guard identity.map({ presented.insert($0).inserted }) != false,
        let layer = reader.element(of: placed, below: presenter)
      else { continue }
      parts.append(layer)
    }
    return ScreenElement(.host, frame: screen, children: parts)
  }

  /// Nil for a view that can't be seen, or that SwiftUI places.
  static func element(of view: UIView) -> ScreenElement? {
    guard !view.isHidden, view.alpha > 0, !view.isPaintedByOwner else { return nil }
    let hosted = (view as? HostingView)?.placed.map {
      element(of: $0, at: view.convert(CGPoint.zero, to: nil))
    }
    return ScreenElement(
      .uiKit(view), frame: view.convert(view.bounds, to: nil),
      children: [hosted].compactMap { $0 } + view.subviews.compactMap { element(of: $0) })
  }

  /// Most modifiers leave no element of layout, so they are found on the nodes between two.
  private mutating func element(of placed: PlacedElement, below parent: Node?) -> ScreenElement? {
    let frame = placed.placedFrame.bounds(in: space).offsetBy(dx: origin.x, dy: origin.y)
    var element = bareElement(of: placed, frame: frame)
    for node in sequence(first: placed.element.node, next: \.parent) {
      if node === parent { break }
      element = Self.wrapping(element, in: node, frame: frame)
    }
    return element
  }

  private mutating func bareElement(of placed: PlacedElement, frame: CGRect) -> ScreenElement? {
    let node = placed.element.node
    func make(_ kind: ScreenElement.Kind, _ children: [ScreenElement]) -> ScreenElement {
      ScreenElement(kind, node: node, frame: frame, children: children)
    }
    if let view = placed.representedView { return Self.element(of: view) }
    if placed.element is ScreenLayerElement, placed.children.count == 2 {
      defer { waitingLayers.append((placed.children[1], node)) }
      return element(of: placed.children[0], below: node)
    }
    guard !placed.children.isEmpty else {
      let isEmpty = placed.element is ContainerElement || placed.element is LazyElement
      return isEmpty ? nil : make(.leaf(placed), [])
    }
    let children = placed.children.compactMap { element(of: $0, below: node) }
    if placed.element is ScrollElement { return make(.scroll(placed), children) }
    if let control = placed.element as? ControlElement {
      let element = make(.control(kind: control.kind, value: control.value), children)
      // A picker knows its options only further in.
      if children.count == 1, case .choice = children[0].responder?.response {
        element.responder = children[0].responder.take()
      }
      return element
    }
    if placed.element is PaintModifierElement {
      if (node.modifier as? any PaintModifier)?.hidesContent == true {
        return make(.unseen, children)
      }
      if node.modifier is ClipModifier { return make(.clip, children) }
    }
    guard children.count > 1 else { return children.first }
    let isLayered = placed.element is WrapperElement || node.type.name == "ZStack"
    return make(.group(isReadFromTop: isLayered), children)
  }

  private static func wrapping(_ inner: ScreenElement?, in node: Node, frame: CGRect)
    -> ScreenElement?
  {
    func make(_ kind: ScreenElement.Kind) -> ScreenElement {
      ScreenElement(kind, node: node, frame: frame, children: inner.map { [$0] } ?? [])
    }
    if let responder = node.responder {
      let isOwn = inner?.controlKind != nil && !responder.holdsControls
      let control = (isOwn ? inner : nil) ?? make(.control(kind: nil, value: nil))
      control.responder = responder
      if responder.role != nil { control.frame = frame.finite }
      return control
    }
    if let modifier = node.modifier {
      return hasMeaning(modifier) ? make(.modified(modifier)) : inner
    }
    guard inner != nil else { return nil }
    if node.type.isUsersOwn || isFrameworks(node) { return make(.usersView(node.type)) }
    // A view that gives a list several rows has run its body elsewhere.
    if let owner = (node.view as? TemplateInstance)?.leaf.parent?.owner, owner !== node.owner {
      return make(.usersView(owner))
    }
    return inner
  }

  /// A chart, for one, has no body and so isn't taken for anyone's own.
  private static func isFrameworks(_ node: Node) -> Bool {
    !Reflection.module(of: node.type.base).hasPrefix("SwiftUI")
      && node.type.base is any ElementView.Type
  }

  private static func hasMeaning(_ modifier: any ViewModifier) -> Bool {
    switch modifier {
    case is AccessibilityAttachmentModifier, is GestureModifier, is TapGestureModifier,
      is LongPressGestureModifier, is ContentShapeModifier, is HitTestingModifier,
      is ContextMenuModifier, is FocusedModifier, is InteractiveDismissModifier:
      true
    default: false
    }
  }
}

extension Responder {
  /// Whether it is a place for other controls, and none itself.
  var holdsControls: Bool {
    switch response {
    case .row, .pages: true
    default: false
    }
  }
}
