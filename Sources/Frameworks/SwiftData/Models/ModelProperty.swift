/// A stored variable of a model, with what it takes to keep both sides of a relationship in step.
public struct _ModelProperty {
  let keyPath: AnyKeyPath
  let deleteRule: Schema.Relationship.DeleteRule
  /// The type on the other side; nil for a plain attribute.
  let target: (any PersistentModel.Type)?
  let related: (any PersistentModel) -> [any PersistentModel]
  private let owner: any PersistentModel.Type
  private let declaredInverse: AnyKeyPath?
  private let assign: (any PersistentModel, [any PersistentModel]) -> Void

  public init<Model: PersistentModel, Value>(
    _ path: ReferenceWritableKeyPath<Model, Value>,
    deleteRule: Schema.Relationship.DeleteRule = .nullify, inverse: AnyKeyPath? = nil
  ) {
    keyPath = path
    self.deleteRule = deleteRule
    declaredInverse = inverse
    owner = Model.self
    target = relatedType(in: Value.self)
    related = { ($0 as? Model).map { relatedModels(in: $0[keyPath: path]) } ?? [] }
    assign = { model, others in
      // A relationship that isn't optional keeps its last model.
      guard let value = relationship(Value.self, holding: others) else { return }
      (model as? Model)?[keyPath: path] = value
    }
  }

  /// The one that either side declares, or else the only one that could be meant.
  private var inverse: _ModelProperty? {
    let candidates = target?._properties.filter { $0.target == owner } ?? []
    let declared = candidates.first {
      $0.keyPath == declaredInverse || $0.declaredInverse == keyPath
    }
    let isAlone = owner._properties.count { $0.target == target } == 1 && owner != target
    return declared ?? (isAlone && candidates.count == 1 ? candidates[0] : nil)
  }

  /// Tells the models that have left or joined the relationship, and brings them into one context.
  func update(_ model: any PersistentModel, formerly old: [any PersistentModel]) {
    let new = related(model)
    let inverse = inverse
    let before = Set(old.map(\._record.number))
    let after = Set(new.map(\._record.number))
    for other in old where !after.contains(other._record.number) {
      inverse?.remove(model, from: other)
    }
    for other in new where !before.contains(other._record.number) {
      inverse?.add(model, to: other)
      model.modelContext?.adopt(other)
      other.modelContext?.adopt(model)
    }
  }

  func remove(_ other: any PersistentModel, from model: any PersistentModel) {
    let current = related(model)
    if current.contains(where: { $0 === other }) { assign(model, current.filter { $0 !== other }) }
  }

  private func add(_ other: any PersistentModel, to model: any PersistentModel) {
    let current = related(model)
    if !current.contains(where: { $0 === other }) { assign(model, current + [other]) }
  }
}
