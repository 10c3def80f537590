nonisolated package struct ChangeModifier<Value: Equatable>: BehaviorModifier {
  package let value: Value
  package let initial: Bool
  package let action: (_ old: Value, _ new: Value) -> Void
  /// `onChange(of:perform:)` runs the closure from before the change, with what it captured then.
  var runsEarlierAction: Bool = false

  package func didLayOut(_ placed: PlacedElement, memory: inout Self?) {
    let previous = memory
    memory = self
    if let previous {
      let action = runsEarlierAction ? previous.action : action
      if previous.value != value { action(previous.value, value) }
    } else if initial {
      action(value, value)
    }
  }
}

nonisolated package struct GeometryChangeModifier<Value: Equatable>: BehaviorModifier {
  package let transform: (GeometryProxy) -> Value
  package let action: (_ old: Value, _ new: Value) -> Void

  @MainActor package func didLayOut(_ placed: PlacedElement, memory: inout ChangeModifier<Value>?) {
    ChangeModifier(value: transform(GeometryProxy(placed)), initial: true, action: action)
      .didLayOut(placed, memory: &memory)
  }
}

nonisolated package struct ReceiveModifier<Source: Publisher>: BehaviorModifier
where Source.Failure == Never {
  /// Holds the latest action, since a subscription outlives the view value that made it.
  package final class Memory {
    let publisher: Source
    var action: (Source.Output) -> Void
    var cancellable: AnyCancellable?

    init(publisher: Source, action: @escaping (Source.Output) -> Void) {
      self.publisher = publisher
      self.action = action
    }
  }

  package let publisher: Source
  package let action: (Source.Output) -> Void

  package func didLayOut(_ placed: PlacedElement, memory: inout Memory?) {
    if let memory, !isReplacement(for: memory.publisher) {
      memory.action = action
      return
    }
    let made = Memory(publisher: publisher, action: action)
    memory = made
    made.cancellable = publisher.sink(receiveValue: made.deliver)
  }

  package func didDisappear(memory: Memory) { memory.cancellable?.cancel() }

  /// A chain of operators is rebuilt by every body and can't be compared, so it counts as the same.
  private func isReplacement(for old: Source) -> Bool {
    (Source.self is AnyClass || Source.self is any Equatable.Type)
      && !ValueComparison.areSame(old, publisher)
  }
}

extension ReceiveModifier.Memory {
  fileprivate var deliver: (Source.Output) -> Void {
    { [weak self] output in
      nonisolated(unsafe) let (action, output) = (self?.action, output)
      MainThread.soon { action?(output) }
    }
  }
}

nonisolated extension View {
  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
  ) -> some View {
    modifier(ChangeModifier(value: value, initial: initial, action: action))
  }

  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping () -> Void
  ) -> some View {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  public func onChange<Value: Equatable>(
    of value: Value, perform action: @escaping (Value) -> Void
  ) -> some View {
    modifier(
      ChangeModifier(value: value, initial: false, action: { action($1) }, runsEarlierAction: true))
  }

  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
    action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
  ) -> some View {
    OneView(content: self).modifier(GeometryChangeModifier(transform: transform, action: action))
  }

  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
    action: @escaping (_ newValue: Value) -> Void
  ) -> some View {
    onGeometryChange(for: type, of: transform) { _, new in action(new) }
  }

  public func onReceive<Source: Publisher>(
    _ publisher: Source, perform action: @escaping (Source.Output) -> Void
  ) -> some View where Source.Failure == Never {
    modifier(ReceiveModifier(publisher: publisher, action: action))
  }
}
