extension RangeReplaceableCollection where Self: MutableCollection {
  public mutating func remove(atOffsets offsets: IndexSet) {
    self = Self(enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
  }
}

extension MutableCollection {
  public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
    let all = Array(enumerated())
    let staying = all.filter { !source.contains($0.offset) }
    let order =
      staying.filter { $0.offset < destination } + all.filter { source.contains($0.offset) }
      + staying.filter { $0.offset >= destination }
    for (index, item) in zip(Array(indices), order) { self[index] = item.element }
  }
}
