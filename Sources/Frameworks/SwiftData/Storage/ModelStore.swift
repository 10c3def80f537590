/// A container's models, in the order of insertion. A view that fetches is told of any change.
@Observable
final class ModelStore {
  private(set) var models: [any PersistentModel] = []

  /// Also inserts the models that it is related to, and replaces one with the same unique key.
  func insert(_ model: any PersistentModel, by context: ModelContext) {
    guard model.modelContext == nil else { return }
    let record = model._record
    let type = type(of: model)
    record.context = context
    record.isDeleted = false
    record.hasChanges = true
    if !type._uniqueKeys.isEmpty,
      let index = _models.firstIndex(where: { model.isDuplicate(of: $0) })
    {
      _models[index]._record.isDeleted = true
      _models[index]._record.context = nil
      models[index] = model
    } else {
      models.append(model)
    }
    // What an initializer assigns has not reached the other side yet.
    for property in type._properties where property.target != nil {
      property.update(model, formerly: [])
    }
  }

  func delete(_ model: any PersistentModel) {
    guard !model.isDeleted else { return }
    model._record.context = nil
    model._record.isDeleted = true
    models.removeAll { $0 === model }
    for property in type(of: model)._properties where property.deleteRule == .cascade {
      for other in property.related(model) { delete(other) }
    }
    for other in _models {
      for property in type(of: other)._properties where property.target == type(of: model) {
        property.remove(model, from: other)
      }
    }
  }
}
