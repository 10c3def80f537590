import StillsFoundation
import StillsRasterizer
import SwiftUICore

/// The placeholder that stands for a view whose code didn't compile.
public struct _SalvagedView: View {
  private let cut: _Cut

  nonisolated public init(_ cut: _Cut) {
    self.cut = cut
  }

  /// For a statement that may be an action rather than a view, and so has to warn when it is run.
  @discardableResult
  nonisolated public static func reached(_ cut: _Cut) -> _SalvagedView {
    cut.skip()
    return _SalvagedView(cut)
  }

  public var body: some View {
    cut.skip()
    return Placeholder(cut.label, identity: cut.digest, warning: nil).modifier(
      CutValuesModifier(cut: cut))
  }
}

/// Stands for a view in a preview's own code, and ends that preview as unsupported.
public struct _UnsupportedView: View {
  private let cut: _Cut

  nonisolated public init(_ cut: _Cut) {
    self.cut = cut
  }

  /// A reader's content waits for layout, so the provider can still be split into its previews.
  public var body: some View {
    GeometryReader<EmptyView> { _ in return cut.value() }
  }
}

extension View {
  /// Takes the place of a modifier that didn't compile.
  public func _skippingModifier(_ cut: _Cut) -> some View {
    onAppear { cut.skip() }.modifier(CutValuesModifier(cut: cut))
  }
}

/// Notes a cut's values when it is painted, by which time state and models have settled.
private struct CutValuesModifier: PaintModifier {
  let cut: _Cut

  func paint(_ items: [DisplayItem], of placed: PlacedElement, with painter: Painter)
    -> [DisplayItem]
  {
    painter.note(cut.part, given: cut.values)
    return items
  }
}

extension _Cut {
  /// `Map` for `Map in Screen.body`, and `Screen` for `Screen.body`.
  fileprivate var label: String {
    let subject = name.components(separatedBy: " in ")[0]
    return subject.hasSuffix(".body") ? String(subject.dropLast(".body".count)) : subject
  }
}
