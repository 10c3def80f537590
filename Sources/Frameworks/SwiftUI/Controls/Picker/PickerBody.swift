/// A picker that is one view, in any of its looks.
struct PickerBody<Label: View>: View {
  @Environment(\.controlContext) private var context: ControlContext
  @Environment(\.isEnabled) private var isEnabled: Bool
  @Environment(\.tint) private var tint: AnyShapeStyle?
  @ScaledMetric private var unit: CGFloat = 10
  let look: _PickerKind
  let options: PickerOptions
  let label: Label
  let currentValue: AnyView?

  var body: some View {
    switch look {
    case .automatic, .menu: menu
    case .segmented: segments.labelStyle(.titleOnly)
    case .palette: segments.labelStyle(.iconOnly)
    case .navigationLink: link
    case .wheel, .inline:
      Wheel { WheelColumn { options[(options.selected ?? 0) + $0] } }.defaultFont(.system(size: 21))
    }
  }

  private var segments: some View {
    SegmentedControl(segments: options.all, selected: options.selected)
  }

  /// A menu shows its first option if none is selected.
  private func value(orFirst: Bool) -> some View {
    HStack {
      if let currentValue { currentValue } else { options[options.selected ?? (orFirst ? 0 : nil)] }
    }
    .environment(\.controlContext, .standard)
  }

  private var menuLabel: some View {
    HStack(spacing: unit * 0.55) {
      value(orFirst: true)
      Strokes.upAndDown.mark(width: unit * 0.92, height: unit * 1.3, thickness: unit * 0.15)
        .padding(.trailing, unit * 0.15)
    }
  }

  @ViewBuilder private var menu: some View {
    if context == .list {
      ValueRow(label: label, value: menuLabel.lineLimit(1).foregroundStyle(rowValueStyle))
    } else {
      EnvironmentReader { environment in
        let isBare =
          context != .toolbar
          && environment[StyleStackKey<PrimitiveButtonStyleConfiguration>.self].isEmpty
        ButtonFace(label: menuLabel)
          .padding(.horizontal, isBare ? 12 : 0)
          .padding(.vertical, isBare ? 7 : 0)
      }
      // It is a UIKit button, which takes the tint and neither the foreground nor the font.
      .foregroundColor(nil)
      .font(nil)
    }
  }

  private var rowValueStyle: AnyShapeStyle {
    guard isEnabled else { return AnyShapeStyle(Color(system: .tertiaryLabel)) }
    return tint ?? AnyShapeStyle(look == .menu ? Color.accentColor : .secondary)
  }

  @ViewBuilder private var link: some View {
    let row = ValueRow(label: label, value: value(orFirst: false))
    if context == .list {
      HStack(spacing: unit * 1.1) {
        row
        Strokes.forward.mark(width: unit * 0.7, height: unit * 1.2, thickness: unit * 0.2)
          .foregroundStyle(Color(system: .tertiaryLabel))
      }
      .dimmedWhenDisabled()
    } else {
      ButtonFace(label: row)
    }
  }
}
