import StillsSupport

/// A store that starts empty and lives in memory, whatever its configuration says.
public final class ModelContainer: Equatable, @unchecked Sendable {
  public let schema: Schema
  public let configurations: [ModelConfiguration]
  public let migrationPlan: (any SchemaMigrationPlan.Type)?
  @MainActor public var mainContext: ModelContext { context }

  let store: ModelStore = ModelStore()
  /// The context holds the container in turn. Nothing outlasts a preview's process, so both stay.
  private(set) lazy var context: ModelContext = ModelContext(self)

  init(schema: Schema, plan: (any SchemaMigrationPlan.Type)?, configurations: [ModelConfiguration])
  {
    self.schema = schema
    migrationPlan = plan
    self.configurations = configurations.isEmpty ? [ModelConfiguration()] : configurations
    for file in configurations.map(\.url) where FileManager.default.fileExists(atPath: file.path) {
      Diagnostics.warn("The SwiftData store \(file.lastPathComponent) is not read, so it is empty")
    }
  }

  public convenience init(
    for schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)? = nil,
    configurations: [ModelConfiguration]
  ) throws {
    self.init(schema: schema, plan: migrationPlan, configurations: configurations)
  }

  public convenience init(
    for schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)? = nil,
    configurations: ModelConfiguration...
  ) throws {
    self.init(schema: schema, plan: migrationPlan, configurations: configurations)
  }

  public convenience init(
    for types: any PersistentModel.Type..., migrationPlan: (any SchemaMigrationPlan.Type)? = nil,
    configurations: ModelConfiguration...
  ) throws {
    self.init(schema: Schema(types), plan: migrationPlan, configurations: configurations)
  }

  public func deleteAllData() {
    for model in store.models { store.delete(model) }
  }

  public func erase() throws { deleteAllData() }

  public static func == (left: ModelContainer, right: ModelContainer) -> Bool { left === right }
}
