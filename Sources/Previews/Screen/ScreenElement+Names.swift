import SwiftUI

extension ScreenElement {
  /// What iOS says for the symbols that stand alone in its own bars.
  static let symbolMeanings: [String: String] = [
    "plus": "Add", "xmark": "Close", "checkmark": "Done", "magnifyingglass": "Search",
    "ellipsis": "More", "square.and.arrow.up": "Share", "square.and.pencil": "Compose",
    "trash": "Delete", "gear": "Settings", "gearshape": "Settings", "pencil": "Edit",
    "info": "Info", "arrow.clockwise": "Refresh", "sidebar.left": "Sidebar",
    "chevron.left": "Back", "chevron.backward": "Back", "line.3.horizontal.decrease": "Filter",
  ]

  static func meaning(ofSymbol name: String) -> String? {
    let base = name.split(separator: ".").filter { $0 != "fill" && $0 != "circle" }
    return symbolMeanings[base.joined(separator: ".")]
  }

  /// The texts of a view that may be nowhere on the screen.
  static func words(of view: any View, in environment: EnvironmentValues) -> [String] {
    let host = ViewHost(
      AnyView(view).labelStyle(.titleOnly), environment: environment,
      viewport: Viewport(size: CGSize(width: 1000, height: 1000)))
    defer { host.close() }
    host.runsBehaviors = false
    guard (try? host.settle()) != nil else { return [] }
    let shown = Screen(host).elements.compactMap { $0.textElement?.string ?? $0.givenLabel }
      .filter { !$0.allSatisfy(\.isWhitespace) }
    guard shown.isEmpty, let title = firstTitle(below: host.root) else { return shown }
    return words(of: title, in: environment)
  }

  /// A label that shows only its icon still has its title read.
  private static func firstTitle(below node: Node) -> (any View)? {
    (node.view as? any Titled)?.spokenTitle ?? node.children.lazy.compactMap(firstTitle).first
  }

  /// The words of a control's label, also where that is hidden or has given way to a value.
  var labelWords: [String] {
    if let field = view as? UITextField { return [field.placeholder].compactMap { $0 } }
    guard let label = responder?.label, let node else { return [] }
    let own = Self.words(of: label, in: node.environment)
    guard own.isEmpty else { return own }
    // The label of a `LabeledContent` names the control that is its content.
    let outer = sequence(first: node, next: \.parent).first { $0.type.name == "LabeledContent" }
    return (outer?.view as? any Titled).map { Self.words(of: $0.spokenTitle, in: node.environment) }
      ?? []
  }

  /// The label for assistive technologies that this very element was given.
  var givenLabel: String? {
    guard let node, case .label(let text) = accessibilityProperty else {
      return view?.accessibilityLabel
    }
    return text.string(in: node.environment)
  }

  var givenIdentifier: String? {
    guard case .identifier(let identifier) = accessibilityProperty else {
      return view?.accessibilityIdentifier
    }
    return identifier
  }

  /// Itself, and the modifiers and views that are put around it alone.
  var wrappers: [ScreenElement] {
    [self]
      + lineage.dropFirst().prefix { $0.view == nil && $0.role == nil && !$0.scrolls }
      .prefix { $0.children.count == 1 || $0.frame == frame || $0.isLayered }
  }

  private var isLayered: Bool { node?.modifier is LayerModifier }
}

@MainActor
private protocol Titled {
  var spokenTitle: any View { get }
}

extension Label: Titled {
  fileprivate var spokenTitle: any View { title }
}

extension LabeledContent: Titled where Label: View {
  fileprivate var spokenTitle: any View { label }
}
