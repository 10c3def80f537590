import SwiftUI
import XCTest

extension View {
  /// Inspects the view when it calls the closure at the key path, usually from `onAppear`.
  @discardableResult
  nonisolated public mutating func on(
    _ keyPath: WritableKeyPath<Self, ((Self) -> Void)?>, function: String = #function,
    file: StaticString = #filePath, line: UInt = #line,
    perform: @escaping (InspectableView<ViewType.View<Self>>) throws -> Void
  ) -> XCTestExpectation {
    let hook = Hook(function: function, file: file, line: line)
    self[keyPath: keyPath] = { hook.run(on: $0, perform) }
    return hook.expectation
  }
}

extension ViewModifier {
  @discardableResult
  nonisolated public mutating func on(
    _ keyPath: WritableKeyPath<Self, ((Self) -> Void)?>, function: String = #function,
    file: StaticString = #filePath, line: UInt = #line,
    perform: @escaping (InspectableView<ViewType.ViewModifier<Self>>) throws -> Void
  ) -> XCTestExpectation {
    let hook = Hook(function: function, file: file, line: line)
    self[keyPath: keyPath] = { hook.run(on: $0, perform) }
    return hook.expectation
  }
}

/// An inspection that a view starts, and that a test waits for.
struct Hook: Sendable {
  let expectation: XCTestExpectation
  private let function: String
  private let file: StaticString
  private let line: UInt

  init(function: String, file: StaticString, line: UInt) {
    expectation = XCTestExpectation(description: "Inspection at line \(line)")
    self.function = function
    self.file = file
    self.line = line
  }

  /// The view is expelled after its last inspection.
  func run<Kind>(
    on subject: Any, isLast: () -> Bool = { true },
    _ inspection: (InspectableView<Kind>) throws -> Void
  ) {
    reportingErrors(file: file, line: line) {
      try inspection(.init(Step.enter(subject, isFromHook: true)))
    }
    if isLast() { ViewHosting.expel(function: function) }
    expectation.fulfill()
  }
}
