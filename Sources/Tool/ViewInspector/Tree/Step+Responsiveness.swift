import SwiftUI

extension Step {
  var isDisabled: Bool { !node.environment.isEnabled }
  var allowsHitTesting: Bool { outermostStep(where: Self.blocksHits) == nil }
  var hidesLabels: Bool { node.environment.labelsVisibility == .hidden }

  var isHidden: Bool {
    outermostStep { $0 is HiddenModifier } != nil
      || hidesLabels
        && ([self] + ancestors).contains {
          $0.call == "labelView()" && !Self.alwaysLabelled.contains($0.parent?.kind ?? "")
        }
  }

  /// Why a touch would not reach the view; nil if it would.
  var obstacle: String? {
    func name(_ step: Step?) -> String {
      guard let step, step.node !== node else { return "it" }
      return step.path
    }
    if unwrapped.isAbsent { return "the conditional view has been hidden" }
    if isDisabled {
      return name(outermostStep { ($0 as? DisabledModifier)?.isDisabled == true }) + " is disabled"
    }
    if isHidden { return name(outermostStep { $0 is HiddenModifier }) + " is hidden" }
    return outermostStep(where: Self.blocksHits).map {
      name($0) + " has allowsHitTesting set to false"
    }
  }

  func requireResponsive() throws {
    guard let obstacle else { return }
    throw InspectionError.unresponsiveControl(
      name: Reflection.name(of: type(of: value)), reason: obstacle)
  }

  /// These are their label, so `labelsHidden()` leaves it.
  private static let alwaysLabelled: Set<String> = [
    "Button", "Link", "NavigationLink", "ShareLink", "Menu", "DisclosureGroup", "GroupBox",
  ]

  private static func blocksHits(_ modifier: Any) -> Bool {
    (modifier as? HitTestingModifier)?.isEnabled == false
  }

  private func outermostStep(where isMatch: @MainActor (Any) -> Bool) -> Step? {
    inheritedModifiers.last { isMatch($0.modifier) }?.step
  }
}
