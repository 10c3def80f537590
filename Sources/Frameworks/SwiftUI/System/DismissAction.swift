/// Closes the presentation that a view is in.
@MainActor @preconcurrency
public struct DismissAction: Sendable {
  private let action: @MainActor () -> Void

  nonisolated package init(_ action: @escaping @MainActor () -> Void) { self.action = action }

  public func callAsFunction() { action() }
}

/// Whether a view is presented, and a way to close it: the older form of `DismissAction`.
public struct PresentationMode {
  public let isPresented: Bool
  fileprivate let action: DismissAction

  public mutating func dismiss() {
    let action = action
    MainThread.soon { action() }
  }
}

extension EnvironmentValues {
  private struct DismissKey: EnvironmentKey {
    static var defaultValue: DismissAction { DismissAction {} }
  }

  public package(set) var dismiss: DismissAction {
    get { self[DismissKey.self] }
    set { self[DismissKey.self] = newValue }
  }

  private struct IsPresentedKey: EnvironmentKey { static var defaultValue: Bool { false } }

  public package(set) var isPresented: Bool {
    get { self[IsPresentedKey.self] }
    set { self[IsPresentedKey.self] = newValue }
  }

  public var presentationMode: Binding<PresentationMode> {
    .constant(PresentationMode(isPresented: isPresented, action: dismiss))
  }
}
