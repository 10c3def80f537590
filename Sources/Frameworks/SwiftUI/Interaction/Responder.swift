/// What a user can do to a stock view. Steps look for these on the nodes around what they touch.
package struct Responder {
  package enum Response {
    case tap(@MainActor () -> Void)
    case toggle(Binding<Bool>)
    case text(TextInput, isSearch: Bool = false)
    /// With a primary action, only a long press opens it.
    case menu(any View, primaryAction: (() -> Void)?)
    case choice(Choice)
    /// Takes a value that is spelled as in the example, or returns false.
    case value(example: String, set: @MainActor (String) -> Bool)
    case row(RowResponse)
    /// Goes on by some pages, or returns false at the end.
    case pages(@MainActor (Int) -> Bool)
    /// A tap opens a screen of the system's that isn't drawn.
    case undrawn
  }

  package struct Choice {
    package let options: [any View]
    package let choose: @MainActor (Int) -> Void
    /// The rows that a tap shows; nil where the options are in sight.
    package let menu: (any View)?
  }

  package let response: Response
  /// Set for a part that is a control of its own, such as a segment.
  package var role: String?
  /// What names the control, also where it isn't drawn.
  package var label: (any View)?
  package var isSelected: Bool = false

  package init(
    _ response: Response, role: String? = nil, label: (any View)? = nil, isSelected: Bool = false
  ) {
    self.response = response
    self.role = role
    self.label = label
    self.isSelected = isSelected
  }
}

/// A view or a modifier that responds to a user.
@MainActor
package protocol Responding {
  func responder(at node: Node) -> Responder?
}

/// For a part of a stock view that has no type of its own.
struct ResponderModifier: InertModifier, Responding {
  let responder: Responder?

  func responder(at node: Node) -> Responder? { responder }
}

extension View {
  func responding(as responder: Responder?) -> some View {
    modifier(ResponderModifier(responder: responder))
  }

  func respondingToTap(
    role: String? = nil, named name: String? = nil, isSelected: Bool = false,
    _ action: @escaping @MainActor () -> Void
  ) -> some View {
    let label = name.map { Text(verbatim: $0) }
    return responding(as: Responder(.tap(action), role: role, label: label, isSelected: isSelected))
  }
}

extension Node {
  package var modifier: (any ViewModifier)? { (view as? any ModifiedView)?.appliedModifier }

  package var responder: Responder? {
    if let modifier { return (modifier as? any Responding)?.responder(at: self) }
    guard view is any Responding else { return nil }
    return (installedView as? any Responding)?.responder(at: self)
  }
}
