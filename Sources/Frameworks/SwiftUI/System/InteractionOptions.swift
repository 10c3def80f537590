public enum ButtonRepeatBehavior: Hashable, Sendable {
  case automatic, enabled, disabled
}

public enum MaterialActiveAppearance: Hashable, Sendable {
  case automatic, active, inactive, matchWindow
}

public enum DialogSeverity: Hashable, Sendable {
  case automatic, standard, critical
}

public struct FileDialogBrowserOptions: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }

  public static let enumeratePackages: Self = Self(rawValue: 1)
  public static let displayFileExtensions: Self = Self(rawValue: 2)
  public static let includeHiddenFiles: Self = Self(rawValue: 4)
}

/// An option that needs a touch or a keyboard, or that a phone ignores.
package struct InteractionOptionModifier: InertModifier {
  package let name: String
  package let value: Any?
}

extension View {
  private func inertOption(_ value: Any?, name: String = #function) -> some View {
    modifier(InteractionOptionModifier(name: name, value: value))
  }

  public func buttonRepeatBehavior(_ behavior: ButtonRepeatBehavior) -> some View {
    inertOption(behavior)
  }
  public func dialogIcon(_ icon: Image?) -> some View { inertOption(icon) }
  public func dialogSeverity(_ severity: DialogSeverity) -> some View { inertOption(severity) }
  public func dialogSuppressionToggle(isSuppressed: Binding<Bool>) -> some View {
    inertOption(isSuppressed)
  }

  public func dialogSuppressionToggle(_ title: LocalizedStringKey, isSuppressed: Binding<Bool>)
    -> some View
  {
    inertOption((title, isSuppressed))
  }

  public func fileDialogBrowserOptions(_ options: FileDialogBrowserOptions) -> some View {
    inertOption(options)
  }
  public func fileExporterFilenameLabel(_ label: Text?) -> some View { inertOption(label) }
  public func fileExporterFilenameLabel(_ label: some StringProtocol) -> some View {
    inertOption(label)
  }
  public func invalidatableContent(_ invalidatable: Bool = true) -> some View {
    inertOption(invalidatable)
  }
  public func materialActiveAppearance(_ appearance: MaterialActiveAppearance) -> some View {
    inertOption(appearance)
  }
  public func textSelectionAffinity(_ affinity: TextSelectionAffinity) -> some View {
    inertOption(affinity)
  }
  public func typeSelectEquivalent(_ text: Text?) -> some View { inertOption(text) }
  public func typeSelectEquivalent(_ string: some StringProtocol) -> some View {
    inertOption(string)
  }
  public func allowsWindowActivationEvents(_ value: Bool? = true) -> some View {
    inertOption(value)
  }

  public func onScrollPhaseChange(
    _ action: @escaping (ScrollPhase, ScrollPhase, ScrollPhaseChangeContext) -> Void
  ) -> some View { inertOption(action) }

  public func onScrollTargetVisibilityChange<ID: Hashable>(
    idType: ID.Type, threshold: Double = 0.5, _ action: @escaping ([ID]) -> Void
  ) -> some View {
    warning("The action of onScrollTargetVisibilityChange is not called")
  }
}

/// Where a scroll view is when it starts or stops moving.
public struct ScrollPhaseChangeContext {
  public let geometry: ScrollGeometry
  public let velocity: CGVector?
}

extension DynamicViewContent {
  public func dropDestination<Item: Transferable>(
    for payloadType: Item.Type = Item.self, action: @escaping ([Item], Int) -> Void
  ) -> some DynamicViewContent {
    modifier(InteractionOptionModifier(name: #function, value: action))
  }
}
