import Combine
import SwiftUI
import XCTest

/// The object in a view that hands the view over when a test asks.
///
/// The view passes each line from `notice` to the callback for that line, and removes it.
@MainActor @preconcurrency
public protocol InspectionEmissary: AnyObject {
  associatedtype V
  var notice: PassthroughSubject<UInt, Never> { get }
  var callbacks: [UInt: (V) -> Void] { get set }
}

// In an async test a call that fits both forms must be the async one, hence the disfavour.
extension InspectionEmissary where V: View {
  @discardableResult @_disfavoredOverload
  nonisolated public func inspect(
    after delay: TimeInterval = 0, function: String = #function, file: StaticString = #filePath,
    line: UInt = #line, _ inspection: @escaping (InspectableView<ViewType.View<V>>) throws -> Void
  ) -> XCTestExpectation {
    inspect(
      onReceive: Just(()), after: delay, function: function, file: file, line: line, inspection)
  }

  @discardableResult @_disfavoredOverload
  nonisolated public func inspect(
    onReceive publisher: some Publisher<some Any, Never>, after delay: TimeInterval = 0,
    function: String = #function, file: StaticString = #filePath, line: UInt = #line,
    _ inspection: @escaping (InspectableView<ViewType.View<V>>) throws -> Void
  ) -> XCTestExpectation {
    expect(publisher, delay, Hook(function: function, file: file, line: line), line, inspection)
  }

  public func inspect(
    after delay: Duration = .zero, function: String = #function, file: StaticString = #filePath,
    line: UInt = #line,
    _ inspection: @MainActor (InspectableView<ViewType.View<V>>) async throws -> Void
  ) async throws {
    try await inspection(.init(visit(onReceive: Just(()), after: delay, line: line)))
  }

  public func inspect(
    onReceive publisher: some Publisher<some Any, Never>, after delay: Duration = .zero,
    function: String = #function, file: StaticString = #filePath, line: UInt = #line,
    _ inspection: @MainActor (InspectableView<ViewType.View<V>>) async throws -> Void
  ) async throws {
    try await inspection(.init(visit(onReceive: publisher, after: delay, line: line)))
  }
}

extension InspectionEmissary where V: ViewModifier {
  @discardableResult @_disfavoredOverload
  nonisolated public func inspect(
    after delay: TimeInterval = 0, function: String = #function, file: StaticString = #filePath,
    line: UInt = #line,
    _ inspection: @escaping (InspectableView<ViewType.ViewModifier<V>>) throws -> Void
  ) -> XCTestExpectation {
    inspect(
      onReceive: Just(()), after: delay, function: function, file: file, line: line, inspection)
  }

  @discardableResult @_disfavoredOverload
  nonisolated public func inspect(
    onReceive publisher: some Publisher<some Any, Never>, after delay: TimeInterval = 0,
    function: String = #function, file: StaticString = #filePath, line: UInt = #line,
    _ inspection: @escaping (InspectableView<ViewType.ViewModifier<V>>) throws -> Void
  ) -> XCTestExpectation {
    expect(publisher, delay, Hook(function: function, file: file, line: line), line, inspection)
  }

  public func inspect(
    after delay: Duration = .zero, function: String = #function, file: StaticString = #filePath,
    line: UInt = #line,
    _ inspection: @MainActor (InspectableView<ViewType.ViewModifier<V>>) async throws -> Void
  ) async throws {
    try await inspection(.init(visit(onReceive: Just(()), after: delay, line: line)))
  }

  public func inspect(
    onReceive publisher: some Publisher<some Any, Never>, after delay: Duration = .zero,
    function: String = #function, file: StaticString = #filePath, line: UInt = #line,
    _ inspection: @MainActor (InspectableView<ViewType.ViewModifier<V>>) async throws -> Void
  ) async throws {
    try await inspection(.init(visit(onReceive: publisher, after: delay, line: line)))
  }
}

extension InspectionEmissary {
  nonisolated private func expect<Kind>(
    _ publisher: some Publisher<some Any, Never>, _ delay: TimeInterval, _ hook: Hook, _ line: UInt,
    _ inspection: @escaping (InspectableView<Kind>) throws -> Void
  ) -> XCTestExpectation {
    nonisolated(unsafe) let (emissary, inspection) = (self, inspection)
    let key = MainThread.sync {
      emissary.register(near: line) { [weak emissary] subject in
        hook.run(on: subject, isLast: { emissary?.callbacks.isEmpty ?? true }, inspection)
      }
    }
    // The main queue comes later than the view's own subscription to the publisher.
    let subscription = publisher.first().sink { _ in
      DispatchQueue.main.asyncAfter(deadline: .now() + delay) { emissary.announce(key) }
    }
    nonisolated(unsafe) let kept = subscription
    MainThread.sync { emissary.keep(kept, untilVisitOf: key) }
    return hook.expectation
  }

  private func visit(
    onReceive publisher: some Publisher<some Any, Never>, after delay: Duration, line: UInt
  ) async throws -> Step {
    let (values, continuation) = AsyncStream<Void>.makeStream()
    let subscription = publisher.sink { @Sendable _ in continuation.finish() }
    for await _ in values {}
    subscription.cancel()
    // Even no delay lets the view take the value, and inspections beside this one subscribe.
    try await Task.sleep(for: delay + .milliseconds(1))
    var subject: V?
    let key = register(near: line) { subject = $0 }
    announce(key)
    callbacks[key] = nil
    guard let subject else {
      throw InspectionError.notSupported(
        "\(V.self) did not answer the inspection. Host it, and check that its body has "
          + ".onReceive(inspection.notice) { inspection.visit(self, $0) }.")
    }
    return try Step.enter(subject, isFromHook: true)
  }

  /// Inspections that are made in a loop share a line, so each takes the next free number.
  private func register(near line: UInt, _ callback: @escaping (V) -> Void) -> UInt {
    var key = line
    while callbacks[key] != nil { key += 1 }
    callbacks[key] = callback
    return key
  }

  private func keep(_ subscription: AnyCancellable, untilVisitOf key: UInt) {
    guard let callback = callbacks[key] else { return }
    callbacks[key] = { subject in
      subscription.cancel()
      callback(subject)
    }
  }

  /// The view subscribes during layout, and must have its latest state.
  private func announce(_ key: UInt) {
    Sessions.settleHosted()
    notice.send(key)
  }
}
