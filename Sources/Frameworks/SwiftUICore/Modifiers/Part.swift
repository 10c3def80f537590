/// Marks where a built-in view's body shows something that the user gave it, for the inspector.
nonisolated package struct PartModifier: InertModifier {
  /// The view's name and the part's, such as "Button.label".
  package let name: String
}

nonisolated extension View {
  package func part(_ name: String) -> some View { modifier(PartModifier(name: name)) }
}
