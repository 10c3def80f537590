import StillsFoundation
import StillsSupport

/// Inserts, deletes and fetches. All contexts of a container share its objects, saved or not.
public final class ModelContext: Equatable {
  public static let willSave: Notification.Name = .init("ModelContextWillSave")
  public static let didSave: Notification.Name = .init("ModelContextDidSave")

  public let container: ModelContainer
  public var autosaveEnabled: Bool = true
  public var undoManager: UndoManager?
  private var hasDeletions: Bool = false

  public init(_ container: ModelContainer) {
    self.container = container
  }

  private var store: ModelStore { container.store }

  public var hasChanges: Bool { hasDeletions || store.models.contains { $0.hasChanges } }

  /// A model belongs to the main context, since one made for the occasion may not last.
  public func insert(_ model: some PersistentModel) { store.insert(model, by: container.context) }

  func adopt(_ model: any PersistentModel) {
    if !model.isDeleted { insert(model) }
  }

  public func delete(_ model: some PersistentModel) {
    hasDeletions = true
    store.delete(model)
  }

  public func delete<Model: PersistentModel>(
    model: Model.Type, where predicate: Predicate<Model>? = nil, includeSubclasses: Bool = true
  ) throws {
    for model in try fetch(FetchDescriptor(predicate: predicate)) { delete(model) }
  }

  public func fetch<Model>(_ descriptor: FetchDescriptor<Model>) throws -> [Model] {
    try descriptor.select(from: store.models)
  }

  public func fetch<Model>(_ descriptor: FetchDescriptor<Model>, batchSize: Int) throws -> [Model] {
    try fetch(descriptor)
  }

  public func fetchCount<Model>(_ descriptor: FetchDescriptor<Model>) throws -> Int {
    try fetch(descriptor).count
  }

  public func fetchIdentifiers<Model>(_ descriptor: FetchDescriptor<Model>) throws
    -> [PersistentIdentifier]
  {
    try fetch(descriptor).map(\.persistentModelID)
  }

  public func enumerate<Model>(
    _ descriptor: FetchDescriptor<Model>, batchSize: Int = 5000,
    allowEscapingMutations: Bool = false, block: (Model) throws -> Void
  ) throws {
    for model in try fetch(descriptor) { try block(model) }
  }

  public func registeredModel<Model: PersistentModel>(for id: PersistentIdentifier) -> Model? {
    store.models.first { $0.persistentModelID == id } as? Model
  }

  public func model(for id: PersistentIdentifier) -> any PersistentModel {
    guard let model = store.models.first(where: { $0.persistentModelID == id }) else {
      fatalError("This \(id.entityName) is not in the model container. Insert it first.")
    }
    return model
  }

  public func save() throws {
    NotificationCenter.default.post(name: Self.willSave, object: self)
    hasDeletions = false
    for model in store.models { model._record.hasChanges = false }
    NotificationCenter.default.post(name: Self.didSave, object: self)
  }

  public func transaction(block: () throws -> Void) throws {
    try block()
    try save()
  }

  /// Changes take effect at once, so none is ever pending.
  public func processPendingChanges() {}

  public func rollback() {
    if hasChanges { Diagnostics.warn("ModelContext.rollback is ignored, so the changes stay") }
  }

  public static func == (left: ModelContext, right: ModelContext) -> Bool { left === right }
}
