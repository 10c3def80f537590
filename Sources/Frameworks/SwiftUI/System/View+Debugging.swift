extension View {
  /// Prints the view's name. Which of its properties changed is not known.
  public static func _printChanges() { print("\(Self.self): changed.") }
  public static func _logChanges() { _printChanges() }
}

extension ViewModifier {
  public static func _printChanges() { print("\(Self.self): changed.") }
}
