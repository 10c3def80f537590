package final class BehaviorElement: WrapperElement {
  fileprivate let modifier: any BehaviorModifier

  init(_ modifier: any BehaviorModifier, node: Node, child: Element) {
    self.modifier = modifier
    super.init(node: node, child: child)
  }
}

/// The behaviours of the views that are on screen, each with what it remembers.
@MainActor
final class ActiveBehaviors {
  private struct Record {
    var modifier: any BehaviorModifier
    var memory: Any?
  }

  /// By node, which also orders them.
  private var records: [Int: Record] = [:]

  /// Runs what is on the screen, inner views first. As on iOS, what left it disappears afterwards.
  func update(in root: PlacedElement, layoutOnly: Bool) {
    var found: [(serial: Int, modifier: any BehaviorModifier, placed: PlacedElement)] = []
    var present: Set<Int> = []
    func visit(_ placed: PlacedElement) {
      for child in placed.children { visit(child) }
      guard let element = placed.element as? BehaviorElement,
        present.insert(element.node.serial).inserted
      else { return }
      found.append((element.node.serial, element.modifier, placed))
    }
    visit(root)
    let gone = records.filter { !present.contains($0.key) }
    remove(gone.filter(\.value.modifier.isPartOfLayout).map(\.key))
    defer { if !layoutOnly { remove(Array(gone.keys)) } }
    for (serial, modifier, placed) in found where !layoutOnly || modifier.isPartOfLayout {
      let memory = modifier.run(placed, memory: records[serial]?.memory)
      records[serial] = Record(modifier: modifier, memory: memory)
    }
  }

  func removeAll() { remove(Array(records.keys)) }

  private func remove(_ serials: [Int]) {
    for serial in serials.sorted(by: >) {
      if let record = records.removeValue(forKey: serial) { record.modifier.end(record.memory) }
    }
  }
}

/// Keeps a memory that is itself optional apart from having none.
private struct Remembered<Memory> {
  let value: Memory
}

extension BehaviorModifier {
  fileprivate func run(_ placed: PlacedElement, memory: Any?) -> Any? {
    var typed = (memory as? Remembered<Memory>).map(\.value)
    didLayOut(placed, memory: &typed)
    return typed.map { Remembered<Memory>(value: $0) }
  }

  fileprivate func end(_ memory: Any?) {
    if let remembered = memory as? Remembered<Memory> { didDisappear(memory: remembered.value) }
  }
}
