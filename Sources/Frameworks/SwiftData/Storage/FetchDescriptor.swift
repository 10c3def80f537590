/// Which models to fetch, and in what order.
public struct FetchDescriptor<Model: PersistentModel> {
  public var predicate: Predicate<Model>?
  public var sortBy: [SortDescriptor<Model>]
  public var fetchLimit: Int?
  public var fetchOffset: Int?
  public var includePendingChanges: Bool = true
  public var propertiesToFetch: [PartialKeyPath<Model>] = []
  public var relationshipKeyPathsForPrefetching: [PartialKeyPath<Model>] = []

  public init(predicate: Predicate<Model>? = nil, sortBy: [SortDescriptor<Model>] = []) {
    self.predicate = predicate
    self.sortBy = sortBy
  }

  func select(from models: [any PersistentModel]) throws -> [Model] {
    let matches = try models.compactMap { $0 as? Model }.filter {
      try predicate?.evaluate($0) ?? true
    }
    let rest = matches.sorted(using: sortBy).dropFirst(max(fetchOffset ?? 0, 0))
    // A limit of zero is none.
    return Array(rest.prefix(fetchLimit.flatMap { $0 > 0 ? $0 : nil } ?? .max))
  }
}

extension FetchDescriptor: @unchecked Sendable {}
