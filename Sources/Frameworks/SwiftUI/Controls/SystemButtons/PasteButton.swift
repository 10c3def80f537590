import UniformTypeIdentifiers

/// The system's button for pasting, as it looks while there is something to paste.
public struct PasteButton: UnaryView {
  package private(set) var supportedContentTypes: [UTType] = []
  /// It takes item providers, or values of the payload's type.
  package let onPaste: ([Any]) -> Void

  public init(supportedContentTypes: [UTType], payloadAction: @escaping ([NSItemProvider]) -> Void)
  {
    self.supportedContentTypes = supportedContentTypes
    onPaste = { payloadAction($0.compactMap { $0 as? NSItemProvider }) }
  }

  public init<Payload: Transferable>(
    payloadType: Payload.Type, onPaste: @escaping ([Payload]) -> Void
  ) {
    self.onPaste = { onPaste($0.compactMap { $0 as? Payload }) }
  }

  public var body: some View {
    ButtonFace(label: Label("Paste", systemImage: "doc.on.clipboard"))
      .buttonStyle(.borderedProminent)
      .control("PasteButton")
  }
}
