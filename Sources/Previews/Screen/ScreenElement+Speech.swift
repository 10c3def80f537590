import SwiftUI

extension ScreenElement {
  /// The controls that are one element, with their traits. Others show their contents.
  static let controlTraits: [String: [String]] = [
    "Button": ["button"], "NavigationLink": ["button"], "Menu": ["button"], "ShareLink": ["button"],
    "Link": ["button", "link"], "Toggle": ["button", "toggle"], "ColorPicker": ["button"],
    "Slider": ["adjustable"], "Stepper": ["adjustable"], "Picker": ["button"],
    "DatePicker": ["button"], "DisclosureGroup": ["button"], "TextField": ["text field"],
    "SecureField": ["secure text field"],
    "TextEditor": ["text field"], "ProgressView": ["updates frequently"], "Gauge": [],
  ]

  /// The stops of a screen reader in it, in their order.
  var speech: [SpokenElement] {
    var stops = unsourcedSpeech
    for index in stops.indices where stops[index].source == nil { stops[index].source = self }
    return stops
  }

  private var unsourcedSpeech: [SpokenElement] {
    switch kind {
    case .unseen: return [SpokenElement(frame: frame, isHidden: true)]
    case .leaf: return SpokenElement(leaf: self).map { [$0] } ?? []
    case .uiKit(let view): return speech(of: view)
    case .host:
      // What is presented last hides all else.
      return children.reversed().lazy.map(\.speech).first { !$0.isEmpty } ?? []
    case .group(let isReadFromTop):
      var groups = children.map(\.speech).filter { !$0.isEmpty }
      if isReadFromTop { groups.sort { $0[0].frame.minY < $1[0].frame.minY } }
      return groups.joined().sorted { $0.priority > $1.priority }
    case .control(let kind, let value):
      let contents = children.flatMap(\.speech)
      guard let traits = kind.flatMap({ Self.controlTraits[$0] }) else { return contents }
      let state = isEnabled ? [] : ["disabled"]
      return [
        SpokenElement(control: traits + state, value: value, contents: contents, frame: frame)
      ]
    case .usersView, .scroll, .clip, .modified:
      var stops = children.flatMap(\.speech)
      if let node, let property = accessibilityProperty, !modifiesUnseen {
        stops.apply(property, on: node, frame: frame)
      }
      return stops
    }
  }

  private var modifiesUnseen: Bool {
    children.first.map { $0.isUnseen || ($0.modifier != nil && $0.modifiesUnseen) } ?? false
  }

  /// UIKit's views are read from the top, and within a line from the leading side.
  private func speech(of view: UIView) -> [SpokenElement] {
    guard !view.accessibilityElementsHidden else { return [] }
    if let speech = view.speech {
      return [
        SpokenElement(
          frame: frame, label: speech.label, value: speech.value, traits: speech.traits,
          hint: view.accessibilityHint, identifier: view.accessibilityIdentifier)
      ]
    }
    if let own = view.accessibilityElements {
      let inside = subtree().dropFirst()
      return own.compactMap { $0 as? UIView }.flatMap { wanted in
        (inside.first { $0.view === wanted } ?? ScreenReader.element(of: wanted))?.speech ?? []
      }
    }
    let sign: CGFloat = view.effectiveUserInterfaceLayoutDirection == .rightToLeft ? -1 : 1
    let subviews = children.filter { $0.view != nil }.map(\.speech).filter { !$0.isEmpty }
    let groups = subviews.sorted { a, b in
      let (one, other) = (a[0].frame, b[0].frame)
      let shareALine = one.midY < other.maxY && other.midY < one.maxY && one.midY > other.minY
      return shareALine ? sign * one.minX < sign * other.minX : one.minY < other.minY
    }
    return children.filter { $0.view == nil }.flatMap(\.speech) + groups.joined()
  }
}
