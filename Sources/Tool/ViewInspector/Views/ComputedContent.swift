import SwiftUI

@MainActor
private protocol AnyCanvas {
  var isOpaque: Bool { get }
  var colorMode: ColorRenderingMode { get }
  var rendersAsynchronously: Bool { get }
}

extension Canvas: BuiltIn, AnyCanvas {
  var parts: [Part] { [Part("symbolsView", symbols)] }
}

extension InspectableView where View == ViewType.Canvas {
  public func symbolsView() throws -> InspectableView<ViewType.ClassifiedView> {
    try part("symbolsView")
  }
  public func opaque() throws -> Bool { try value { (canvas: any AnyCanvas) in canvas.isOpaque } }
  public func colorMode() throws -> ColorRenderingMode {
    try value { (canvas: any AnyCanvas) in canvas.colorMode }
  }

  public func rendersAsynchronously() throws -> Bool {
    try value { (canvas: any AnyCanvas) in canvas.rendersAsynchronously }
  }
}

@MainActor
private protocol AnyAsyncImage {
  var url: URL? { get }
  var scale: CGFloat { get }
  var transaction: Transaction { get }
  func part(for phase: AsyncImagePhase) -> Part
}

extension AsyncImage: BuiltIn, AnyAsyncImage {
  /// A search looks into every phase.
  var parts: [Part] {
    let image = Image(uiImage: UIImage())
    return [.empty, .failure(URLError(.notConnectedToInternet)), .success(image)].map(part)
  }

  fileprivate func part(for phase: AsyncImagePhase) -> Part {
    let name = phase.image != nil ? ".success()" : phase.error != nil ? ".failure()" : ".empty"
    return Part("contentView", content(phase)).called("contentView(\(name))")
  }
}

extension InspectableView where View == ViewType.AsyncImage {
  public func url() throws -> URL? { try value { (image: any AnyAsyncImage) in image.url } }
  public func scale() throws -> CGFloat { try value { (image: any AnyAsyncImage) in image.scale } }
  public func transaction() throws -> Transaction {
    try value { (image: any AnyAsyncImage) in image.transaction }
  }

  public func contentView(_ phase: AsyncImagePhase) throws -> InspectableView<
    ViewType.ClassifiedView
  > {
    try follow { try $0.open(cast($0.value, to: (any AnyAsyncImage).self).part(for: phase)) }
  }
}

@MainActor
private protocol AnyTimelineView {
  func view(in context: TimelineViewDefaultContext) -> any View
}

extension TimelineView: BuiltIn, AnyTimelineView where Content: View {
  var parts: [Part] { [Part("contentView", nil, at: .marked("TimelineView.content"))] }

  fileprivate func view(in context: TimelineViewDefaultContext) -> any View { content(context) }
}

extension ViewType.TimelineView {
  /// The moment at which a timeline is inspected.
  public struct Context: Sendable {
    public typealias Cadence = TimelineViewDefaultContext.Cadence

    public let date: Date
    public let cadence: Cadence

    public init(date: Date = Date(), cadence: Cadence = .live) {
      self.date = date
      self.cadence = cadence
    }
  }
}

extension InspectableView where View == ViewType.TimelineView {
  /// With no context, what the timeline shows now.
  public func contentView(
    _ context: ViewType.TimelineView.Context? = nil
  ) throws -> InspectableView<ViewType.ClassifiedView> {
    guard let context else { return try part("contentView") }
    return try follow { step in
      let timeline: any AnyTimelineView = try cast(step.value)
      let view = timeline.view(in: .init(date: context.date, cadence: context.cadence))
      return try step.open(Part("contentView", view))
    }
  }
}
