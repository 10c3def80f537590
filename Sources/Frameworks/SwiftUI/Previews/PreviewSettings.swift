import StillsSnapshotModel
import SwiftUICore

/// What a preview's modifiers and traits say about it. Nil leaves a matter open.
package struct PreviewSettings: Equatable {
  package var displayName: String?
  package var layout: PreviewLayout?
  package var device: PreviewDevice?
  package var orientation: InterfaceOrientation?
  package var isIgnored: Bool?
  /// As they were written.
  package var variants: [String] = []
  package var tolerance: SourceTolerance?
  package var delay: Double?
  package var expandsScrollViews: Bool?

  package init(_ edit: (inout PreviewSettings) -> Void = { _ in }) {
    edit(&self)
  }

  /// Takes from other settings whatever these leave open.
  package mutating func fill(from other: PreviewSettings) {
    displayName = displayName ?? other.displayName
    layout = layout ?? other.layout
    device = device ?? other.device
    orientation = orientation ?? other.orientation
    isIgnored = isIgnored ?? other.isIgnored
    variants += other.variants
    tolerance = tolerance ?? other.tolerance
    delay = delay ?? other.delay
    expandsScrollViews = expandsScrollViews ?? other.expandsScrollViews
  }
}

extension PreviewSettings: _ViewTraitKey, PreferenceKey {
  package static var defaultValue: PreviewSettings { PreviewSettings() }

  package static func reduce(value: inout PreviewSettings, nextValue: () -> PreviewSettings) {
    value.fill(from: nextValue())
  }
}

/// Hands settings to the preview, where those nearest to the view win.
package struct PreviewSettingsModifier: TraitModifier {
  package let settings: PreviewSettings

  package func apply(to traits: inout ViewTraits) {
    traits[PreviewSettings.self].fill(from: settings)
  }
}

extension View {
  public func previewDisplayName(_ value: String?) -> some View {
    previewSetting { $0.displayName = value }
  }

  public func previewLayout(_ value: PreviewLayout) -> some View {
    previewSetting { $0.layout = value }
  }

  public func previewDevice(_ value: PreviewDevice?) -> some View {
    previewSetting { $0.device = value }
  }

  public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View {
    previewSetting { $0.orientation = value }
  }

  func previewSetting(_ edit: (inout PreviewSettings) -> Void) -> some View {
    modifier(PreviewSettingsModifier(settings: PreviewSettings(edit)))
  }
}

/// The space that a preview is drawn in.
public enum PreviewLayout: Equatable, Sendable {
  case device
  case sizeThatFits
  case fixed(width: CGFloat, height: CGFloat)
}

/// A device's name in Xcode, or its model identifier.
public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Hashable, Sendable {
  public var rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public init(stringLiteral: String) {
    rawValue = stringLiteral
  }
}

/// The way that a device is held.
public struct InterfaceOrientation: CaseIterable, Hashable, Identifiable, Sendable {
  public let id: String

  public static let portrait: Self = Self(id: "portrait")
  public static let portraitUpsideDown: Self = Self(id: "portraitUpsideDown")
  public static let landscapeLeft: Self = Self(id: "landscapeLeft")
  public static let landscapeRight: Self = Self(id: "landscapeRight")

  public static var allCases: [Self] {
    [.portrait, .portraitUpsideDown, .landscapeLeft, .landscapeRight]
  }

  package var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}
