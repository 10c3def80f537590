import StillsSnapshotModel
import SwiftUI

/// Marks a provider for Prefire. Stills draws every provider, marked or not.
public protocol PrefireProvider {}

/// Holds the names by which Prefire's playbook sorts previews.
public enum PreviewModel {
  public typealias UserStory = String
  public typealias State = String
}

extension View {
  /// `record` is not obeyed: only `snapshot record` writes references.
  public func snapshot(
    delay: TimeInterval = 0, precision: Float = 1, perceptualPrecision: Float = 1,
    record: Bool = false
  ) -> some View {
    snapshotSetting { settings in
      if delay > 0 { settings.delay = delay }
      guard precision < 1 || perceptualPrecision < 1 else { return }
      settings.tolerance = SourceTolerance(
        tool: "Prefire",
        perceptual: perceptualPrecision < 1 ? Double(1 - perceptualPrecision) * 100 : nil,
        maxRatio: precision < 1 ? Double(1 - precision) : nil)
    }
  }

  public func prefireIgnored() -> some View { snapshotIgnored() }
  public func prefireEnabled() -> some View { snapshotIgnored(false) }
  public func previewUserStory(_ userStory: PreviewModel.UserStory) -> some View { self }
  public func previewState(_ state: PreviewModel.State) -> some View { self }
}
