import SwiftUICore
import XCTest

@MainActor
final class SafeAreaInsetTests: XCTestCase {
  func testTheBarIsOfferedWhatTheContentCanSpare() async throws {
    try assertFrames(
      box("content", nil, nil).safeAreaInset(edge: .bottom, spacing: 0) {
        Color.blue.frame(maxHeight: 40).probe("bar")
      }, ["content": [0, 0, 300, 160], "bar": [0, 160, 300, 40]])
    try assertFrames(
      box("content", 100, nil).safeAreaInset(edge: .leading, spacing: 10) { box("bar", nil, nil) },
      ["content": [200, 0, 100, 200], "bar": [0, 0, 190, 200]])
  }
}
