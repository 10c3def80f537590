import StillsFoundation
import StillsRasterizer
import SwiftUICore

/// The placeholder that stands for a view whose code didn't compile.
public struct _SalvagedView: View {
  private let gap: _Gap

  nonisolated public init(_ gap: _Gap) {
    self.gap = gap
  }

  /// For a statement that may be an action rather than a view, and so has to warn when it is run.
  @discardableResult
  nonisolated public static func reached(_ gap: _Gap) -> _SalvagedView {
    gap.skip()
    return _SalvagedView(gap)
  }

  public var body: some View {
    gap.skip()
    return Placeholder(gap.label, identity: gap.digest, warning: nil).modifier(
      GapValuesModifier(gap: gap))
  }
}

/// Stands for a view in a preview's own code, and ends that preview as unsupported.
public struct _UnsupportedView: View {
  private let gap: _Gap

  nonisolated public init(_ gap: _Gap) {
    self.gap = gap
  }

  /// A reader's content waits for layout, so the provider can still be split into its previews.
  public var body: some View {
    GeometryReader<EmptyView> { _ in return gap.value() }
  }
}

extension View {
  /// Takes the place of a modifier that didn't compile.
  public func _skippingModifier(_ gap: _Gap) -> some View {
    onAppear { gap.skip() }.modifier(GapValuesModifier(gap: gap))
  }
}

/// Notes a cut's values when it is painted, by which time state and models have settled.
private struct GapValuesModifier: PaintModifier {
  let gap: _Gap

  func paint(_ items: [DisplayItem], of placed: PlacedElement, with painter: Painter)
    -> [DisplayItem]
  {
    painter.note(gap.part, given: gap.values)
    return items
  }
}

extension _Gap {
  /// `Map` for `Map in Screen.body`, and `Screen` for `Screen.body`.
  fileprivate var label: String {
    let subject = name.components(separatedBy: " in ")[0]
    return subject.hasSuffix(".body") ? String(subject.dropLast(".body".count)) : subject
  }
}
