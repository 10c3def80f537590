import SwiftSyntax

/// The code that stands in for a cut. It calls the run-time support in `_Cut` and `_SalvagedView`.
enum CutReplacement {
  static let skip: String = "\(CutSite.cutMark).skip()"
  static let stop: String = "\(CutSite.cutMark).stop()"
  /// A placeholder that warns when it is drawn.
  static let view: String = "_SalvagedView(\(CutSite.cutMark))"
  /// For code that may not be a view at all, and so would never be drawn: it warns at once.
  static let viewOrAction: String = "_SalvagedView.reached(\(CutSite.cutMark))"
  /// Ends the preview as unsupported when it is laid out, which spares its siblings.
  static let unsupportedView: String = "_UnsupportedView(\(CutSite.cutMark))"
  static let modifier: String = "._skippingModifier(\(CutSite.cutMark))"

  /// A replacement has to name a type for an opaque result.
  private static let standInTypes: [String: String] = [
    "View": "EmptyView", "Shape": "Rectangle", "InsettableShape": "Rectangle",
    "ShapeStyle": "Color", "Gesture": "TapGesture", "Scene": "WindowGroup<EmptyView>",
    "ViewModifier": "EmptyModifier", "Layout": "AnyLayout", "Commands": "EmptyCommands",
    "Equatable": "Int", "Hashable": "Int", "Sendable": "Int", "CustomStringConvertible": "Int",
  ]

  static func isView(_ result: TypeSyntax?) -> Bool {
    result?.opaqueConstraint == "View" || result?.simpleName == "AnyView"
  }

  /// The body of a function with this result. An explicit `return` turns any result builder off.
  static func body(returning result: TypeSyntax?, allowsPlaceholder: Bool = true) -> String {
    guard let result, !["Void", "()"].contains(result.flattened) else { return "{ \(skip) }" }
    if allowsPlaceholder, isView(result) {
      return result.opaqueConstraint == nil ? "{ return AnyView(\(view)) }" : "{ return \(view) }"
    }
    guard let constraint = result.opaqueConstraint else {
      return "{ return \(CutSite.cutMark).value() }"
    }
    if constraint == "ToolbarContent" { return "{ return ToolbarItem { \(view) } }" }
    return "{ return \(CutSite.cutMark).value() as \(standInTypes[constraint] ?? "Never") }"
  }
}
