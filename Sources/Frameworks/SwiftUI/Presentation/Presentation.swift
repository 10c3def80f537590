import StillsLook
import StillsRasterizer

/// Shows a view over the screen while a binding says so, and builds nothing until then.
struct PresentingModifier<Presented: View>: ViewModifier {
  @State private var claim: PaintClaim = PaintClaim()
  let isPresented: Binding<Bool>
  var onDismiss: (() -> Void)?
  let presented: () -> Presented

  func body(content: Content) -> some View {
    content.screenLayer {
      if isPresented.wrappedValue {
        presented()
          .presented(dismiss: DismissAction { isPresented.wrappedValue = false })
          .defaultForegroundStyle(Color.primary)
          .defaultFont(.body)
          .modifier(FreshScreenModifier())
          .modifier(PaintOnceModifier(claim: claim))
          .modifier(DismissalModifier(isPresented: isPresented, onDismiss: onDismiss))
      }
    }
  }
}

/// Forgets the containers around the presenter.
private struct FreshScreenModifier: EnvironmentModifier {
  func apply(to environment: inout EnvironmentValues) {
    environment.controlContext = .standard
    environment.listOptions.isUnderLargeTitle = false
    environment.scrollOptions = ScrollOptions.defaultValue
    environment.navigator = nil
    environment.search = nil
    environment.isInListRow = false
    environment.isInSearchTab = false
    environment.listOptions.isOnGlass = false
    environment.tabAccessory = nil
    environment.tabBarPlacement = nil
  }
}

private struct DismissalModifier: BehaviorModifier {
  let isPresented: Binding<Bool>
  let onDismiss: (() -> Void)?

  func didLayOut(_ placed: PlacedElement, memory: inout Bool?) { memory = true }

  func didDisappear(memory: Bool) {
    if !isPresented.wrappedValue { onDismiss?() }
  }
}

private final class PaintClaim {
  weak var painter: Painter?
}

/// A modifier on a group or a section applies to each view in it, but only one of them presents.
private struct PaintOnceModifier: PaintModifier {
  let claim: PaintClaim

  func paint(_ items: [DisplayItem], of placed: PlacedElement, with painter: Painter)
    -> [DisplayItem]
  {
    defer { claim.painter = painter }
    return claim.painter === painter ? [] : items
  }
}

extension Node {
  /// The same for all copies of a presentation, of which only the first is seen.
  package var presentationIdentity: ObjectIdentifier? {
    (modifier as? PaintOnceModifier).map { ObjectIdentifier($0.claim) }
  }
}

/// The veil between a presenter and what it presents.
enum Dimming {
  /// What the accent colour becomes behind an alert.
  static var tint: Color { Color(system: .tertiaryLabel) }

  static func color(in environment: EnvironmentValues) -> Color {
    .black.opacity(
      environment.colorScheme == .dark ? Look.current.sheet.darkDimming : Look.current.sheet.dimming
    )
  }
}

extension View {
  func dimmingTint(if isDimmed: Bool) -> some View {
    transformEnvironment(\.accentColor) { if isDimmed { $0 = Dimming.tint } }
  }

  /// Takes the colour out of a dialog's presenter and the bars around it.
  func behindDialog(_ isPresented: Bool) -> some View {
    dimmingTint(if: isPresented).askingBars(for: ScreenBars(dimsTint: isPresented))
  }
}
