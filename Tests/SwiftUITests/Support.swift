import StillsRasterizer
import StillsSnapshotModel
import SwiftUI
import XCTest

/// Draws a view at 3×, in the size that it answers to an offer.
@MainActor
func draw(
  _ view: some View, offering offer: ProposedViewSize = ProposedViewSize(width: 390, height: nil)
) throws -> Drawing {
  try draw(view, in: Viewport(size: CGSize(width: 390, height: 844), fitting: offer))
}

/// Draws a view at 3× on a screen of 390 × 844 points, with a safe area of 47 and 34.
@MainActor
func drawScreen(_ view: some View) throws -> Drawing {
  let insets = EdgeInsets(top: 47, leading: 0, bottom: 34, trailing: 0)
  return try draw(view, in: Viewport(size: CGSize(width: 390, height: 844), safeArea: insets))
}

@MainActor
private func draw(_ view: some View, in viewport: Viewport) throws -> Drawing {
  let host = ViewHost(view, environment: EnvironmentValues(), viewport: viewport)
  defer { host.close() }
  return try host.draw()
}

extension Drawing {
  var size: CGSize {
    CGSize(width: Double(displayList.width) / 3, height: Double(displayList.height) / 3)
  }

  var texts: [String] { all("Text").compactMap(\.text) }

  func all(_ kind: String) -> [DrawnElement] { elements.filter { $0.kind == kind } }

  func text(_ string: String, line: UInt = #line) throws -> DrawnElement {
    try XCTUnwrap(
      all("Text").first { $0.text == string }, "\(string) is not in \(texts)", line: line)
  }
}
