import StillsRasterizer
import StillsResources
import StillsSnapshotModel
import StillsSupport
import SwiftUI
import XCTest

final class HostingTests: XCTestCase {
  private struct Caption: UIViewRepresentable {
    final class Coordinator {
      var updates: Int = 0
    }

    @Binding var text: String
    var id: UUID = UUID()
    var onMake: () -> Void = {}

    func makeCoordinator() -> Coordinator { Coordinator() }

    func makeUIView(context: Context) -> UILabel {
      onMake()
      return UILabel()
    }

    func updateUIView(_ label: UILabel, context: UIViewRepresentableContext<Caption>) {
      context.coordinator.updates += 1
      label.text = "\(text) \(context.coordinator.updates)"
    }
  }

  private struct Sharing: UIViewControllerRepresentable {
    func makeUIViewController(context: Context) -> some UIViewController {
      UIActivityViewController(activityItems: [], applicationActivities: nil)
    }

    func updateUIViewController(_ controller: UIViewControllerType, context: Context) {}
  }

  @MainActor private func host(_ view: some View) -> ViewHost {
    ViewHost(
      view, environment: EnvironmentValues(),
      viewport: Viewport(size: CGSize(width: 90, height: 40)))
  }

  @MainActor func testAPlaceholderFollowsTheInputsAndNothingElse() async throws {
    let drawings = try ["a", "a", "b"].map {
      try host(Caption(text: .constant($0), onMake: { XCTFail("Drawing made the view") })).draw()
    }
    XCTAssertEqual(drawings[0].displayList, drawings[1].displayList)
    XCTAssertNotEqual(drawings[0].displayList, drawings[2].displayList)
    XCTAssertEqual(drawings[0].elements.map(\.text), ["Caption"])
    XCTAssertTrue(
      drawings[0].warnings.contains(
        "Caption is a UIViewRepresentable, and is drawn as a placeholder"))
  }

  @MainActor func testAnInspectorGetsOneObjectKeptUpToDate() async throws {
    let host = host(Caption(text: .constant("a")))
    try host.settle()
    let label = try XCTUnwrap(host.root.representedObject() as? UILabel)
    host.update(Caption(text: .constant("b")))
    try host.settle()
    XCTAssertIdentical(host.root.representedObject(), label)
    XCTAssertEqual(label.text, "b 2")
    let sharing = self.host(Sharing())
    try sharing.settle()
    XCTAssertTrue(sharing.root.representedObject() is UIActivityViewController)
  }

  @MainActor func testImageRendererDrawsAndKeepsEarlierWarnings() async throws {
    Diagnostics.warn("Earlier")
    let renderer = ImageRenderer(
      content: Color(red: 1, green: 0, blue: 0).frame(width: 1, height: 1).padding(.leading, 1))
    renderer.scale = 2
    XCTAssertEqual(renderer.uiImage?.size, CGSize(width: 2, height: 1))
    XCTAssertEqual(renderer.cgImage?.bitmap.pixels.prefix(4), [0, 0, 0xFF00_00FF, 0xFF00_00FF])
    XCTAssertTrue(Diagnostics.take().warnings.contains("Earlier"))
  }

  @MainActor func testAHostingControllerMeasuresAndDrawsItsView() async throws {
    let controller = UIHostingController(
      rootView: Color(red: 0, green: 0, blue: 1).frame(width: 3, height: 2))
    XCTAssertEqual(
      controller.sizeThatFits(in: CGSize(width: 50, height: 50)), CGSize(width: 3, height: 2))
    XCTAssertNotNil(UINavigationController(rootViewController: controller).hostedView)
    let view: UIView = controller.view
    view.bounds = CGRect(origin: .zero, size: view.intrinsicContentSize)
    let image = UIGraphicsImageRenderer(size: view.bounds.size).image { _ in
      view.drawHierarchy(in: view.bounds, afterScreenUpdates: true)
    }
    XCTAssertEqual(Set(image.cgImage?.bitmap.pixels ?? []), [0xFFFF_0000])
  }
}
