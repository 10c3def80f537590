import StillsPreviews
import StillsSnapshotModel
import SwiftUI

/// Lets no time pass, and notes how much was asked for.
@MainActor
final class StoppedClock: PreviewClock {
  private(set) var delays: [Double] = []

  func pass(_ seconds: Double, settle: () -> Bool) {
    delays.append(seconds)
  }
}

/// A provider of whatever views a test gives it.
private struct Given: PreviewProvider {
  static var content: () -> AnyView = { AnyView(EmptyView()) }
  static var previews: some View { content() }
}

@MainActor
func provider(@ViewBuilder _ content: @escaping () -> some View) -> DiscoveredSource {
  Given.content = { AnyView(content()) }
  return DiscoveredSource(provider: Given.self)
}

extension Drawing {
  var texts: [String] { elements.filter { $0.kind == "Text" }.compactMap(\.text) }
}

@MainActor
extension DiscoveredSource {
  var previews: [PreviewDescription] {
    get throws { try split(clock: StoppedClock()) }
  }

  func drawings(_ options: DrawingOptions = DrawingOptions()) throws -> [Drawing] {
    try previews.map { try draw(at: $0.address, options: options, clock: StoppedClock()) }
  }

  /// For each preview, its texts joined by spaces.
  func texts(_ options: DrawingOptions = DrawingOptions()) throws -> [String] {
    try drawings(options).map { $0.texts.joined(separator: " ") }
  }

  /// For each preview, its size in pixels.
  func sizes(_ options: DrawingOptions = DrawingOptions()) throws -> [String] {
    try drawings(options).map { "\($0.displayList.width)x\($0.displayList.height)" }
  }
}
