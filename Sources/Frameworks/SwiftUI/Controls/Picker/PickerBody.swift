import StillsLook

/// A picker that is one view, in any of its looks.
struct PickerBody<Label: View>: View {
  @Environment(\.controlContext) private var context: ControlContext
  @Environment(\.isEnabled) private var isEnabled: Bool
  @Environment(\.tint) private var tint: AnyShapeStyle?
  @Environment(\.menuIndicatorVisibility) private var indicator: Visibility
  @ScaledMetric private var unit: CGFloat = Look.current.chevron.unit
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
      Wheel { WheelColumn { options[(options.selected ?? 0) + $0] } }.defaultFont(
        .system(size: Look.current.wheel.fontSize))
    }
  }

  private var segments: some View {
    SegmentedControl(segments: options.all, selected: options.selected, choose: options.choose)
  }

  /// A menu shows its first option if none is selected.
  private func value(orFirst: Bool) -> some View {
    HStack {
      if let currentValue { currentValue } else { options[options.selected ?? (orFirst ? 0 : nil)] }
    }
    .environment(\.controlContext, .standard)
  }

  private var menuLabel: some View {
    HStack(spacing: unit * Look.current.chevron.menuSpacing) {
      value(orFirst: true)
      if indicator != .hidden {
        Strokes.upAndDown.mark(
          width: unit * Look.current.chevron.menuWidth,
          height: unit * Look.current.chevron.menuHeight,
          thickness: unit * Look.current.chevron.menuThickness
        )
        .padding(.trailing, unit * Look.current.chevron.menuThickness)
      }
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
          .padding(.horizontal, isBare ? Look.current.button.horizontalPadding : 0)
          .padding(.vertical, isBare ? Look.current.button.verticalPadding : 0)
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
      HStack(spacing: unit * Look.current.chevron.spacing) {
        row
        Strokes.rowChevron(unit: unit)
      }
      .dimmedWhenDisabled()
    } else {
      ButtonFace(label: row)
    }
  }
}
