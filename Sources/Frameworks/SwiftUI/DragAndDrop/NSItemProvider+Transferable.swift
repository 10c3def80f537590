import StillsFoundation
import UniformTypeIdentifiers

extension NSItemProvider {
  public var registeredContentTypes: [UTType] {
    registeredTypeIdentifiers.compactMap { UTType($0) }
  }

  public func registeredContentTypes(conformingTo type: UTType) -> [UTType] {
    registeredContentTypes.filter { $0.conforms(to: type) }
  }

  @discardableResult
  public func loadDataRepresentation(for type: UTType, completionHandler: @escaping DataCompletion)
    -> Progress
  {
    loadDataRepresentation(forTypeIdentifier: type.identifier, completionHandler: completionHandler)
  }

  @discardableResult
  public func loadFileRepresentation(
    for type: UTType, openInPlace: Bool = false,
    completionHandler: @escaping (URL?, Bool, (any Error)?) -> Void
  ) -> Progress {
    loadInPlaceFileRepresentation(
      forTypeIdentifier: type.identifier, completionHandler: completionHandler)
  }

  /// Nothing is dropped or pasted into a preview, so only what the provider holds as it is comes out.
  @discardableResult
  public func loadTransferable<Value: Transferable>(
    type: Value.Type, completionHandler: @escaping @Sendable (Result<Value, any Error>) -> Void
  ) -> Progress {
    loadObject(ofClass: type) { value, error in
      completionHandler(
        value.map(Result.success) ?? .failure(error ?? CocoaError(.fileReadUnknown)))
    }
  }
}
