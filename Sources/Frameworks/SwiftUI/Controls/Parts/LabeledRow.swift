import StillsLook

/// A control's label at the leading edge and the control at the trailing one.
struct LabeledRow<Label: View, Accessory: View>: View {
  @Environment(\.labelsVisibility) private var labels: Visibility
  let label: Label
  @ViewBuilder let accessory: Accessory

  var body: some View {
    HStack(spacing: Look.current.control.labelSpacing) {
      if labels != .hidden {
        TitleLines(title: label).frame(maxWidth: .infinity, alignment: .leading)
      }
      accessory
    }
    .spacedAsBox()
  }
}

/// Keeps the standard gap to neighbours, whatever text is inside.
private struct BoxSpacingModifier: LayoutModifier {
  func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize) -> Placement {
    Placement(child, proposal: proposal)
  }

  func spacing(of child: Element) -> ViewSpacing { ViewSpacing() }
}

extension View {
  func spacedAsBox() -> some View { modifier(BoxSpacingModifier()) }

  /// UIKit's controls fade as a whole.
  func dimmedWhenDisabled() -> some View {
    EnvironmentReader { environment in
      if environment.isEnabled {
        self
      } else {
        compositingGroup().opacity(Look.current.control.disabledOpacity)
      }
    }
  }
}

extension _StyleContent {
  /// Nil for a label that the control was not given.
  init?<Content: View>(ifGiven content: Content?, part: String) {
    guard let content, Content.self != EmptyView.self else { return nil }
    self.init(content, part: part)
  }
}
