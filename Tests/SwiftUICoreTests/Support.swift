import StillsSnapshotModel
import SwiftUICore
import XCTest

/// A view kept alive on a small screen, for asking where things are.
@MainActor
final class Stage {
  let host: ViewHost

  init(
    _ view: some View, size: CGSize = CGSize(width: 300, height: 200),
    safeArea: EdgeInsets = EdgeInsets()
  ) throws {
    host = ViewHost(
      view, environment: EnvironmentValues(), viewport: Viewport(size: size, safeArea: safeArea))
    try host.settle()
  }

  /// The frames of the views marked with `probe`, after settling.
  func frames() throws -> [String: CGRect] {
    try host.settle()
    var frames: [String: CGRect] = [:]
    _ = host.placed?.first { placed in
      let modifier = (placed.element.node.view as? any ModifiedView)?.appliedModifier
      if let name = (modifier as? CoordinateSpaceModifier)?.name as? String {
        frames[name] = placed.frame
      }
      return false
    }
    return frames
  }

  func texts() throws -> [String] {
    try host.draw().elements.filter { $0.kind == "Text" }.compactMap(\.text)
  }
}

extension View {
  func probe(_ name: String) -> some View { coordinateSpace(name: name) }
}

@MainActor
func box(_ name: String, _ width: CGFloat?, _ height: CGFloat?) -> some View {
  Color.red.frame(width: width, height: height).probe(name)
}

/// Asserts where the probed views lie, each as x, y, width and height.
@MainActor
func assertFrames(
  _ view: some View, safeArea: EdgeInsets = EdgeInsets(), _ expected: [String: [CGFloat]],
  file: StaticString = #filePath, line: UInt = #line
) throws {
  let frames = try Stage(view, safeArea: safeArea).frames()
  for (name, numbers) in expected {
    let actual = frames[name].map { [$0.minX, $0.minY, $0.width, $0.height] }
    let rounded = actual?.map { ($0 * 100).rounded() / 100 }
    XCTAssertEqual(rounded, numbers, name, file: file, line: line)
  }
}

/// Counts and records what views do.
@MainActor
final class Log {
  var events: [String] = []
  var actions: [String: () -> Void] = [:]

  func note(_ event: String) -> EmptyView {
    events.append(event)
    return EmptyView()
  }

  func offer(_ name: String, _ action: @escaping () -> Void) -> EmptyView {
    actions[name] = action
    return EmptyView()
  }

  func run(_ name: String) throws { try XCTUnwrap(actions[name])() }
  func count(_ event: String) -> Int { events.count { $0 == event } }
}
