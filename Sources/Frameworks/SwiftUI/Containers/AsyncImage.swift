/// A picture from the network. No request is made, so it stays in its empty phase.
public struct AsyncImage<Content: View>: View {
  package let url: URL?
  package let scale: CGFloat
  package let transaction: Transaction
  package let content: (AsyncImagePhase) -> Content
  /// Whether it was made with no content, and so shows the system's placeholder.
  private var isPlain: Bool = false

  public init(
    url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
    @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
  ) {
    self.url = url
    self.scale = scale
    self.content = content
    self.transaction = transaction
  }

  public init<Loaded: View, Waiting: View>(
    url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> Loaded,
    @ViewBuilder placeholder: @escaping () -> Waiting
  ) where Content == _ConditionalContent<Loaded, Waiting> {
    self.init(url: url, scale: scale) { phase in
      if let image = phase.image { content(image) } else { placeholder() }
    }
  }

  public var body: some View {
    ZStack {
      if isPlain {
        Color(system: .secondaryFill)
      } else {
        content(.empty).part("AsyncImage.content")
      }
    }
    .notDrawn("The picture that an AsyncImage would load", url, if: url != nil)
  }
}

extension AsyncImage where Content == Image {
  public init(url: URL?, scale: CGFloat = 1) {
    self.init(url: url, scale: scale) { $0.image ?? Image(uiImage: UIImage()) }
    isPlain = true
  }
}

/// How far the loading of a picture has got.
public enum AsyncImagePhase: Sendable {
  case empty
  case success(Image)
  case failure(any Error)

  public var image: Image? { if case .success(let image) = self { image } else { nil } }
  public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}
