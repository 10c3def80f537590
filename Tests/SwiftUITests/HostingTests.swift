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

  @MainActor func testARepresentableIsMadeOnceAndDrawn() async throws {
    var made = 0
    let drawing = try host(Caption(text: .constant("a"), onMake: { made += 1 })).draw()
    XCTAssertEqual(drawing.elements.compactMap(\.text), ["a 1"])
    XCTAssertEqual(made, 1)
    XCTAssertFalse(drawing.warnings.contains { $0.contains("Caption") })
  }

  @MainActor func testARepresentableKeepsItsSizeOnlyWhereItHugs() async throws {
    struct Wrapped: UIViewRepresentable {
      let view: UIView

      func makeUIView(context: Context) -> UIView { view }
      func updateUIView(_ view: UIView, context: Context) {}
    }
    let sizes = try [UIView(), UISwitch(), UISlider()].map { view in
      _ = try host(Wrapped(view: view)).draw()
      return view.bounds.size
    }
    XCTAssertEqual(sizes.map(\.width), [90, 51, 90])
    XCTAssertEqual(sizes.map { $0.height == 40 }, [true, false, false])
  }

  @MainActor func testProxiesStyleSwiftUIsTitlesAndNameWhatTheyDoNot() async throws {
    defer { AppearanceProxy.reset() }
    UINavigationBar.appearance().largeTitleTextAttributes = [.foregroundColor: UIColor.red]
    UISlider.appearance().thumbTintColor = .red
    let screen = NavigationStack { Slider(value: .constant(0)).navigationTitle("T") }
    let viewport = Viewport(size: CGSize(width: 320, height: 480))
    let host = ViewHost(screen, environment: EnvironmentValues(), viewport: viewport)
    host.graph.companion = PictureWindow(for: host.graph, isKey: false)
    let drawing = try host.draw()
    XCTAssertEqual(drawing.elements.first { $0.kind == "Text" && $0.text == "T" }?.color, "#FF0000")
    XCTAssertEqual(
      drawing.warnings.filter { $0.contains("appearance()") },
      ["UISlider.appearance().thumbTintColor is not drawn on SwiftUI's views"])
  }

  @MainActor func testATabsTitleTakesItsProxysColourAndNamesOtherAttributes() async throws {
    defer { AppearanceProxy.reset() }
    UITabBarItem.appearance().setTitleTextAttributes(
      [.foregroundColor: UIColor.red, .kern: 2], for: .selected)
    let screen = TabView { Color.clear.tabItem { Text("T") } }
    let viewport = Viewport(size: CGSize(width: 320, height: 480))
    let drawing = try ViewHost(screen, environment: EnvironmentValues(), viewport: viewport).draw()
    XCTAssertEqual(drawing.elements.first { $0.kind == "Text" && $0.text == "T" }?.color, "#FF0000")
    XCTAssertEqual(
      drawing.warnings.filter { $0.contains("NSKern of an appearance proxy") }.count, 1)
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
    let view: UIView = controller.view
    view.bounds = CGRect(origin: .zero, size: view.intrinsicContentSize)
    let image = UIGraphicsImageRenderer(size: view.bounds.size).image { _ in
      view.drawHierarchy(in: view.bounds, afterScreenUpdates: true)
    }
    XCTAssertEqual(Set(image.cgImage?.bitmap.pixels ?? []), [0xFFFF_0000])
  }
}
