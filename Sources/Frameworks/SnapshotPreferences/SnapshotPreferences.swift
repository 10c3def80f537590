import StillsSnapshotModel
import StillsSupport
import SwiftUI

/// How Emerge's SnapshotPreviews captures a view on iOS. Stills has only one way.
public enum EmergeRenderingMode: Int, Sendable {
  case coreAnimation, uiView, window
}

// The modifiers of Emerge's SnapshotPreviews, under their old and new names.
extension View {
  public func snapshotExpansion(_ enabled: Bool?) -> some View {
    snapshotSetting { $0.expandsScrollViews = enabled }
  }

  public func snapshotDiffThreshold(_ threshold: Float?) -> some View {
    snapshotSetting { settings in
      settings.tolerance = threshold.map {
        SourceTolerance(tool: "SnapshotPreviews", maxRatio: Double($0))
      }
    }
  }

  public func snapshotAccessibility(_ enabled: Bool?) -> some View {
    if enabled == true {
      Diagnostics.warn("The accessibility overlay of SnapshotPreviews is not drawn")
    }
    return self
  }

  public func snapshotRenderingMode(_ mode: EmergeRenderingMode?) -> some View { self }

  public func emergeExpansion(_ enabled: Bool?) -> some View { snapshotExpansion(enabled) }
  public func diffThreshold(_ threshold: Float?) -> some View { snapshotDiffThreshold(threshold) }
  public func emergeAccessibility(_ enabled: Bool?) -> some View { snapshotAccessibility(enabled) }
  public func emergeRenderingMode(_ mode: EmergeRenderingMode?) -> some View { self }

  public func emergeSnapshotPrecision(_ precision: Float?) -> some View {
    snapshotDiffThreshold(precision.map { 1 - $0 })
  }

  /// Marks a preview for an upload that Stills doesn't make.
  public func emergeAppStoreSnapshot(_ enabled: Bool?) -> some View { self }
}
