import StillsRasterizer
import StillsResources
import StillsSnapshotModel
import StillsSupport
import SwiftUI

@MainActor
extension DiscoveredSource {
  /// Draws the preview at an address that `split` gave. A process that is about to end can save
  /// the time of taking the views apart.
  ///
  /// `prepare` runs first, and sees the expected screen.
  ///
  /// Where the preview asks for another screen than the expected one, `onOtherScreen` is called. If
  /// that returns, the views are made again.
  package func draw(
    at address: [Int], options: DrawingOptions, clock: any PreviewClock, cleansUp: Bool = true,
    expecting screen: AskedScreen = AskedScreen(),
    prepare: () throws(PreviewProblem) -> Void = { () throws(PreviewProblem) in },
    onOtherScreen: (AskedScreen) -> Void = { _ in }
  )
    throws(PreviewProblem) -> Drawing
  {
    let previousTraits = Traits.current
    defer { Traits.current = previousTraits }

    // Only a view that has been made tells its device, and it may have read `UIScreen` by then.
    let assumed = try Traits(screen.settings, options)
    Traits.current = assumed
    if options.readsScreen, options.variant.locale != nil { TranslationLog.start() }
    try prepare()
    var (host, settings) = try mount(address, in: assumed, clock: clock)
    defer { if cleansUp { host.close() } else { _ = Unmanaged.passRetained(host) } }
    let traits = try Traits(settings, options)
    if traits != assumed {
      onOtherScreen(AskedScreen(settings))
      host.close()
      (host, settings) = try mount(address, in: traits, clock: clock)
    }
    host.viewport = Viewport(settings.layout ?? .device, on: traits.screen)

    do {
      try host.settle()
      let inner = host.placed?.preference(PreviewSettings.self) ?? PreviewSettings()
      Self.warnOfMisplacedControls(inner, outermost: settings)
      host.viewport.expandsScrollViews = inner.expandsScrollViews ?? options.expandsScrollViews
      clock.pass(inner.delay ?? options.delay) {
        !host.hasChanges || (try? host.settle()) != nil
      }
      if !options.steps.isEmpty { try StepRunner(host: host, clock: clock).run(options.steps) }
      var drawing = try host.draw()
      drawing.content = host.placed.map { Rect($0.frame) }
      drawing.safeArea = Rect(host.graph.screen.safeArea.inner)
      if options.readsScreen { drawing.reading = ScreenDescriber.reading(of: Screen(host)) }
      return drawing
    } catch let failure as StepFailure {
      throw .failed(failure.description)
    } catch {
      // What could not be loaded or drawn is usually why a view has no size.
      let warnings = Diagnostics.take().warnings.map { "\nWarning: " + $0 }
      throw .failed("\(error)" + warnings.joined())
    }
  }

  private func mount(_ address: [Int], in traits: Traits, clock: any PreviewClock)
    throws(PreviewProblem) -> (ViewHost, PreviewSettings)
  {
    Traits.current = traits
    var settings: PreviewSettings?
    let view: any View
    if case .macro(let registry) = declaration {
      let preview = registry.makePreview()
      settings = preview.settings
      let content = try preview.content(at: address, clock: clock)
      view = ChildSelector(selection: .whole(content)) { children in
        for child in children { settings?.fill(from: child) }
      }.applied(to: content)
    } else {
      var selected = SelectedPreview(source: try part(at: []), address: address)
      selected.report = { settings = $0 }
      view = selected
    }

    let host = ViewHost(
      view, environment: EnvironmentValues(traits), viewport: Viewport(.device, on: traits.screen))
    host.graph.companion = PictureWindow(for: host.graph, isKey: true)
    _ = host.root.entries()
    guard let settings else {
      host.close()
      throw host.graph.failure.map { .failed($0.description) } ?? .vanished
    }
    return (host, settings)
  }

  /// These three are needed before the preview is drawn, when its containers have not been built.
  private static func warnOfMisplacedControls(_ inner: PreviewSettings, outermost: PreviewSettings)
  {
    let misplaced = [
      ("to ignore the preview", inner.isIgnored != nil && outermost.isIgnored == nil),
      ("with variants", !Set(inner.variants).isSubset(of: outermost.variants)),
      ("with a tolerance", inner.tolerance != nil && outermost.tolerance == nil),
    ]
    for (control, isMisplaced) in misplaced where isMisplaced {
      Diagnostics.advise(
        "A modifier \(control) has no effect inside a container. Move it to the outermost view.")
    }
  }
}
