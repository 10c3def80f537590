nonisolated package struct PreferenceChangeModifier<Key: PreferenceKey>: BehaviorModifier
where Key.Value: Equatable {
  package let action: (Key.Value) -> Void

  @MainActor package func didLayOut(_ placed: PlacedElement, memory: inout Key.Value?) {
    let value = placed.preference(Key.self)
    guard memory != .some(value) else { return }
    memory = .some(value)
    action(value)
  }
}

/// Carries a preference to the bodies that read `value`, even one that can't be compared.
///
/// Keep it in `@State`. Its readers must not rebuild the view that sets the preference, or the two
/// chase each other: read it in a sibling, or in a modifier's body around `Content`.
package final class PreferenceChannel<Key: PreferenceKey> {
  private let source: ChangeSource = ChangeSource()
  private var stored: Key.Value = Key.defaultValue
  private var writers: [PreferenceWriter] = []

  package init() {}

  package var value: Key.Value {
    source.noteRead()
    return stored
  }

  @MainActor fileprivate func read(from placed: PlacedElement) {
    var current: [PreferenceWriter] = []
    let value = placed.gather(Key.self, writers: &current) ?? Key.defaultValue
    guard current != writers else { return }
    writers = current
    if !ValueComparison.areSame(stored, value) { source.noteChange() }
    stored = value
  }
}

nonisolated private struct PreferenceSendingModifier<Key: PreferenceKey>: BehaviorModifier {
  let channel: PreferenceChannel<Key>

  var isPartOfLayout: Bool { true }

  @MainActor func didLayOut(_ placed: PlacedElement, memory: inout Void?) {
    channel.read(from: placed)
  }
}

/// A layer that is made from a preference of the view that it is laid over or under.
nonisolated package struct PreferenceLayerModifier<Key: PreferenceKey>: ElementModifier {
  package let alignment: Alignment
  package let isBehind: Bool
  package let transform: (Key.Value) -> any View

  @MainActor package func wrap(_ entry: ViewEntry, position: Int, in node: Node) -> Element {
    LayerElement(node: node, child: entry.element, alignment: alignment, isBehind: isBehind) {
      primary in
      let value = primary.preference(Key.self)
      let shown = node.memory(ShownValues())
      let isSame = shown.values[entry.id].map { ValueComparison.areSame($0, value) } ?? false
      shown.values[entry.id] = value
      return node.child(at: 1 + position, mode: .single(layered: .center), isOutdated: !isSame) {
        node.tracking { transform(value) }
      }
    }
  }

  private final class ShownValues {
    var values: [Int: Key.Value] = [:]
  }
}

nonisolated extension View {
  public func onPreferenceChange<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void
  ) -> some View where Key.Value: Equatable {
    modifier(PreferenceChangeModifier<Key>(action: action))
  }

  public func overlayPreferenceValue<Key: PreferenceKey, Layer: View>(
    _ key: Key.Type = Key.self, alignment: Alignment = .center,
    @ViewBuilder _ transform: @escaping (Key.Value) -> Layer
  ) -> some View {
    modifier(
      PreferenceLayerModifier<Key>(alignment: alignment, isBehind: false, transform: transform))
  }

  public func backgroundPreferenceValue<Key: PreferenceKey, Layer: View>(
    _ key: Key.Type = Key.self, alignment: Alignment = .center,
    @ViewBuilder _ transform: @escaping (Key.Value) -> Layer
  ) -> some View {
    modifier(
      PreferenceLayerModifier<Key>(alignment: alignment, isBehind: true, transform: transform))
  }

  package func sendingPreference<Key: PreferenceKey>(to channel: PreferenceChannel<Key>)
    -> some View
  {
    modifier(PreferenceSendingModifier(channel: channel))
  }
}
