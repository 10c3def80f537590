/// An actor that works on a container through a context of its own.
public protocol ModelActor: Actor {
  nonisolated var modelContainer: ModelContainer { get }
  nonisolated var modelExecutor: any ModelExecutor { get }
}

extension ModelActor {
  public var modelContext: ModelContext { modelExecutor.modelContext }

  public subscript<Model: PersistentModel>(id: PersistentIdentifier, as type: Model.Type) -> Model?
  {
    modelContext.registeredModel(for: id)
  }
}

public protocol ModelExecutor: Sendable {
  var modelContext: ModelContext { get }
}

public final class DefaultSerialModelExecutor: ModelExecutor, @unchecked Sendable {
  public let modelContext: ModelContext

  public init(modelContext: ModelContext) {
    self.modelContext = modelContext
  }
}
