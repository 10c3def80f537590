import SwiftUICore
import XCTest

/// Makes the same arbitrary views for the same seed.
@MainActor
private struct ViewMaker {
  private struct SplitMix: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
      state &+= 0x9E37_79B9_7F4A_7C15
      let mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
      return (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
    }
  }

  private var random: SplitMix
  private var made = 0

  init(seed: Int) {
    random = SplitMix(state: UInt64(seed))
  }

  mutating func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &random) }
  mutating func length() -> CGFloat { CGFloat(number(0...90)) / 2 }

  mutating func views(depth: Int) -> [AnyView] {
    (0..<number(2...4)).map { _ in view(depth: depth) }
  }

  mutating func view(depth: Int) -> AnyView {
    made += 1
    let name = "view \(made)"
    return AnyView((depth == 0 ? leaf() : branch(depth: depth - 1)).probe(name))
  }

  private mutating func leaf() -> AnyView {
    switch number(0...4) {
    case 0: AnyView(Color.red)
    case 1: AnyView(Circle())
    case 2: AnyView(Spacer())
    case 3: AnyView(Text(String(repeating: "word ", count: number(1...6))))
    default: AnyView(Color.red.frame(width: length(), height: length()))
    }
  }

  private mutating func branch(depth: Int) -> AnyView {
    let children = views(depth: depth)
    let all = ForEach(children.indices, id: \.self) { children[$0] }
    let alignment = [Alignment.topLeading, .center, .trailingLastTextBaseline][number(0...2)]
    let (first, length) = (children[0], length())
    return switch number(0...8) {
    case 0: AnyView(HStack(alignment: alignment.vertical, spacing: length) { all })
    case 1: AnyView(VStack(alignment: alignment.horizontal) { all })
    case 2: AnyView(ZStack(alignment: alignment) { all })
    case 3: AnyView(first.padding(.leading, length))
    case 4: AnyView(first.frame(minWidth: length, maxWidth: length * 3, alignment: alignment))
    case 5: AnyView(first.overlay(children[1], alignment: alignment))
    case 6: AnyView(first.offset(x: length, y: 3))
    case 7: AnyView(Grid(alignment: alignment) { GridRow { all } })
    default: AnyView(LazyVGrid(columns: [GridItem(.fixed(length)), GridItem()]) { all })
    }
  }
}

@MainActor
final class LayoutPropertyTests: XCTestCase {
  private let seeds = 0..<150

  func testRightToLeftMirrorsLeftToRight() async throws {
    for seed in seeds {
      var maker = ViewMaker(seed: seed)
      let view = maker.view(depth: 3)
      let mirrored = try Stage(view.environment(\.layoutDirection, .rightToLeft)).frames()
      for (name, frame) in try Stage(view).frames() {
        let other = try XCTUnwrap(mirrored[name])
        XCTAssertEqual(other.maxX, 300 - frame.minX, accuracy: 1e-6, "\(name), seed \(seed)")
        XCTAssertEqual(other.minY, frame.minY, accuracy: 1e-6, "\(name), seed \(seed)")
        XCTAssertEqual(other.size, frame.size, "\(name), seed \(seed)")
      }
    }
  }

  func testPaddingAddsExactly() async throws {
    for seed in seeds {
      var maker = ViewMaker(seed: seed)
      let view = maker.view(depth: 2).probe("inner")
      let insets = EdgeInsets(
        top: maker.length(), leading: maker.length(), bottom: maker.length(),
        trailing: maker.length())
      let frames = try Stage(view.padding(insets).probe("outer")).frames()
      let (inner, outer) = (try XCTUnwrap(frames["inner"]), try XCTUnwrap(frames["outer"]))
      XCTAssertEqual(inner.minX - outer.minX, insets.leading, accuracy: 1e-9, "seed \(seed)")
      XCTAssertEqual(inner.minY - outer.minY, insets.top, accuracy: 1e-9, "seed \(seed)")
      XCTAssertEqual(outer.maxX - inner.maxX, insets.trailing, accuracy: 1e-9, "seed \(seed)")
      XCTAssertEqual(outer.maxY - inner.maxY, insets.bottom, accuracy: 1e-9, "seed \(seed)")
    }
  }

  func testChildrenOfAStackDoNotOverlap() async throws {
    for seed in seeds {
      var maker = ViewMaker(seed: seed)
      let children = maker.views(depth: 2)
      let axis = Axis.allCases[seed % 2]
      let stack = axis == .horizontal ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())
      let frames = try Stage(
        stack { ForEach(children.indices, id: \.self) { children[$0].probe("\($0)") } }
      ).frames()
      let ordered = try children.indices.map { try XCTUnwrap(frames["\($0)"]) }
      for (first, next) in zip(ordered, ordered.dropFirst()) {
        XCTAssertLessThanOrEqual(
          first.origin[axis] + first.size[axis], next.origin[axis] + 1e-9, "seed \(seed)")
      }
    }
  }
}
