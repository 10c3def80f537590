/// A node's interest in something it read, good until the node next works out its content.
package struct Dependent: Sendable {
  private weak var node: Node?
  private let version: Int

  @MainActor init(_ node: Node) {
    self.node = node
    version = node.version
  }

  func notify() {
    MainThread.soon {
      if let node, node.version == version { node.graph.noteChange(in: node) }
    }
  }
}

/// A value outside the views whose readers run again when it changes.
package final class ChangeSource: @unchecked Sendable {
  /// Only touched on the main thread.
  private var dependents: [ObjectIdentifier: Dependent] = [:]

  package init() {}

  package func noteRead() {
    guard MainThread.isCurrent else { return }
    MainThread.assumed {
      if let reader = Node.reader { dependents[ObjectIdentifier(reader)] = Dependent(reader) }
    }
  }

  package func noteChange() {
    MainThread.soon { [self] in
      let notified = dependents.values
      dependents = [:]
      for dependent in notified { dependent.notify() }
    }
  }
}

extension Node {
  fileprivate static var reader: Node?

  /// Runs user code, so that a change to any state or observable that it reads renews this node.
  package func tracking<Result>(_ work: () -> Result) -> Result {
    let outer = Node.reader
    Node.reader = self
    defer { Node.reader = outer }
    let dependent = Dependent(self)
    return withObservationTracking(work) { dependent.notify() }
  }

  func runBody<V: View>(of type: V.Type) -> any View {
    tracking {
      var view = view as! V
      if let plan = PropertyPlan.of(type) {
        let store = memory(PropertyStore(node: self))
        store.install(plan, in: &view)
        if graph.refusesMissingObjects, !store.missingObjects.isEmpty {
          let name = self.type.name
          let failure = ViewFailure.missingObjects(view: name, objects: store.missingObjects)
          if !graph.replacesRefusedViews { graph.fail(failure) }
          return Placeholder(name, identity: name, warning: failure.description)
        }
      }
      return view.body
    }
  }

  /// The view with its dynamic properties filled in, as its body saw it.
  package var installedView: any View { properties?.installedView ?? view }
}
