import SnapshotTesting
import SwiftUI
import XCTest

final class ViewTextStrategyTests: SnapshotCase {
  private struct Badge: View {
    var body: some View {
      HStack(spacing: 4) {
        Circle().frame(width: 10, height: 10).opacity(0.5)
        Rectangle().frame(width: 6, height: 2)
      }
      .padding(3)
    }
  }

  private struct Live: _HostedContent {
    let _host: AnyObject
  }

  private final class Model: ObservableObject {
    @Published var width: CGFloat = 5
  }

  private struct Gauge: View {
    @ObservedObject var model: Model

    var body: some View { Color.red.frame(width: model.width, height: 1) }
  }

  @MainActor func testLayoutPrintsTheTreeWithFrames() async throws {
    XCTAssertEqual(
      try format(of: Badge(), as: .layout),
      """
      Badge: .padding 26×16 at (0, 0)
        HStack 20×10 at (3, 3)
          .frame 10×10 at (3, 3)
            Circle 10×10 at (3, 3)
          .frame 6×2 at (17, 7)
            Rectangle 6×2 at (17, 7)

      """)
  }

  @MainActor func testAccessibilityListsElementsInReadingOrder() async throws {
    let view = VStack {
      HStack {
        Image(systemName: "cart")
        Text("Tea")
        Text("£3")
      }
      .accessibilityElement(children: .combine)
      Button(action: {}, label: { Label("Add", systemImage: "plus") })
        .accessibilityHint("Adds one").disabled(true)
      Circle().accessibilityLabel("Stock").accessibilityValue("Low")
      Rectangle()
      Image(systemName: "star").accessibilityHidden(true).accessibilityLabel("Unheard")
      Text("Unseen").hidden()
      Text("Basket").padding().accessibilityAddTraits(.isHeader).accessibilitySortPriority(1)
    }
    XCTAssertEqual(
      try format(of: view, as: .accessibility),
      """
      "Basket" [header, static text]
      "Tea, £3" [static text]
      "Add" [button, disabled], hint: "Adds one"
      "Stock", value: "Low"

      """)
  }

  @MainActor func testALiveViewIsDrawnAsItIsNowAndLeftAsItWas() async throws {
    let model = Model()
    let screen = CGSize(width: 100, height: 100)
    let host = ViewHost(
      Gauge(model: model), environment: EnvironmentValues(), viewport: Viewport(size: screen))
    defer { host.close() }
    XCTAssertEqual(try format(of: Live(_host: host), as: .image).size.width, 5)
    model.width = 8
    XCTAssertEqual(try format(of: Live(_host: host), as: .image).size.width, 8)
    XCTAssertEqual(host.size, screen)
  }
}
