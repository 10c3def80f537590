import StillsLook

/// Where a control stands, which decides its automatic look.
package enum ControlContext: Equatable, Sendable {
  case standard, list, toolbar, menu, alert
}

private struct ControlContextKey: EnvironmentKey {
  static let defaultValue: ControlContext = .standard
}

private struct LabelsVisibilityKey: EnvironmentKey {
  static let defaultValue: Visibility = .automatic
}

private struct ControlSizeKey: EnvironmentKey {
  static let defaultValue: ControlSize = .regular
}

public enum ControlSize: CaseIterable, Comparable, Hashable, Sendable {
  case mini, small, regular, large, extraLarge
}

extension EnvironmentValues {
  package var controlContext: ControlContext {
    get { self[ControlContextKey.self] }
    set { self[ControlContextKey.self] = newValue }
  }

  public var labelsVisibility: Visibility {
    get { self[LabelsVisibilityKey.self] }
    set { self[LabelsVisibilityKey.self] = newValue }
  }

  public var controlSize: ControlSize {
    get { self[ControlSizeKey.self] }
    set { self[ControlSizeKey.self] = newValue }
  }
}

/// In a list, lets a control reach into the row's margins instead of making the row taller.
private struct RowOverhangModifier: LayoutModifier {
  private static let contentHeight: CGFloat = Look.current.control.rowContentHeight
  private static let overhang: CGFloat = Look.current.control.rowOverhang

  func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    var size = child.size(for: proposal)
    guard child.environment.controlContext == .list else { return size }
    size.height = min(size.height, max(Self.contentHeight, size.height - Self.overhang))
    return size
  }

  func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize) -> Placement {
    Placement(child, proposal: proposal, alignment: .center, in: ViewDimensions(size: size))
  }
}

extension View {
  public func controlSize(_ size: ControlSize) -> some View { environment(\.controlSize, size) }
  public func labelsHidden() -> some View { labelsVisibility(.hidden) }

  public func labelsVisibility(_ visibility: Visibility) -> some View {
    environment(\.labelsVisibility, visibility)
  }

  /// For a switch, stepper or icon that is taller than a line of text.
  package func overhangingListRow() -> some View { modifier(RowOverhangModifier()) }
}
