/// Reloads a view's data.
public struct RefreshAction: Sendable {
  private let action: @Sendable () async -> Void

  package init(_ action: @escaping @Sendable () async -> Void) { self.action = action }

  public func callAsFunction() async { await action() }
}

/// Starts renaming something.
@MainActor @preconcurrency
public struct RenameAction: Sendable {
  fileprivate let action: () -> Void

  public func callAsFunction() { action() }
}

/// Opens a window. A phone has only one, so it does nothing.
public struct OpenWindowAction: Sendable {
  public func callAsFunction(id: String) {}
  public func callAsFunction(value: some Codable & Hashable) {}
  public func callAsFunction(id: String, value: some Codable & Hashable) {}
}

/// Closes a window. A phone has only one, so it does nothing.
public struct DismissWindowAction: Sendable {
  public func callAsFunction() {}
  public func callAsFunction(id: String) {}
  public func callAsFunction(value: some Codable & Hashable) {}
  public func callAsFunction(id: String, value: some Codable & Hashable) {}
}

/// Asks for a review, which the system is free to decline and here always does.
public struct RequestReviewAction: Sendable {
  public func callAsFunction() {}
}

extension EnvironmentValues {
  public var openWindow: OpenWindowAction { OpenWindowAction() }
  public var dismissWindow: DismissWindowAction { DismissWindowAction() }
  public var requestReview: RequestReviewAction { RequestReviewAction() }
  public var supportsMultipleWindows: Bool { false }
  public var isSceneCaptured: Bool { false }

  private struct RefreshKey: EnvironmentKey { static var defaultValue: RefreshAction? { nil } }

  public package(set) var refresh: RefreshAction? {
    get { self[RefreshKey.self] }
    set { self[RefreshKey.self] = newValue }
  }

  private struct RenameKey: EnvironmentKey { static var defaultValue: RenameAction? { nil } }

  public package(set) var rename: RenameAction? {
    get { self[RenameKey.self] }
    set { self[RenameKey.self] = newValue }
  }

  private struct UndoManagerKey: EnvironmentKey { static var defaultValue: UndoManager? { nil } }

  public package(set) var undoManager: UndoManager? {
    get { self[UndoManagerKey.self] }
    set { self[UndoManagerKey.self] = newValue }
  }

  private struct IsLuminanceReducedKey: EnvironmentKey { static var defaultValue: Bool { false } }

  public var isLuminanceReduced: Bool {
    get { self[IsLuminanceReducedKey.self] }
    set { self[IsLuminanceReducedKey.self] = newValue }
  }

  private struct AppearsActiveKey: EnvironmentKey { static var defaultValue: Bool { true } }

  public var appearsActive: Bool {
    get { self[AppearsActiveKey.self] }
    set { self[AppearsActiveKey.self] = newValue }
  }

}

package struct SystemOverlaysModifier: InertModifier {
  package let visibility: Visibility
}

extension View {
  public func renameAction(_ action: @escaping () -> Void) -> some View {
    environment(\.rename, RenameAction(action: action))
  }

  public func renameAction(_ isFocused: FocusState<Bool>.Binding) -> some View {
    renameAction { isFocused.wrappedValue = true }
  }

  public func persistentSystemOverlays(_ visibility: Visibility) -> some View {
    modifier(SystemOverlaysModifier(visibility: visibility))
  }

}
