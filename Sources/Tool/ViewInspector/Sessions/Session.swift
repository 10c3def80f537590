import SwiftUI

/// One inspected view, alive in a graph for as long as a test can reach it.
@MainActor
final class Session {
  /// A host, and which nodes its last layout reached.
  @MainActor private final class Stage {
    let host: ViewHost
    var layout: PlacedElement?
    var laidOut: Set<Int> = []

    init(_ host: ViewHost) { self.host = host }
  }

  /// Names something that is built apart from the picture: a node, and which of its views.
  private struct Place: Hashable {
    let graph: ObjectIdentifier
    let serial: Int
    let name: String
  }

  let host: ViewHost
  /// Whether the view's callbacks run, as they do on a screen.
  private let isHosted: Bool
  private var stages: [ObjectIdentifier: Stage] = [:]
  private var hostsApart: [Place: ViewHost] = [:]
  private var isReading: Bool = false

  init(_ view: any View, size: CGSize? = nil, isHosted: Bool = false) {
    let viewport = Viewport(size: size ?? UIScreen.main.bounds.size)
    host = ViewHost(view, environment: EnvironmentValues(), viewport: viewport)
    self.isHosted = isHosted
    adopt(host)
    host.runsBehaviors = isHosted
    if isHosted { host.settleAfterEveryChange() }
  }

  deinit {
    let hosts = [host] + hostsApart.values
    MainThread.soon { hosts.forEach(Self.close) }
  }

  /// A host can't be taken down from inside one of its own callbacks.
  static func close(_ host: ViewHost) {
    if host.isSettling { DispatchQueue.main.async { host.close() } } else { host.close() }
  }

  func runsCallbacks(of node: Node) -> Bool { isHosted && node.graph === host.graph }

  /// Does the work on an up-to-date tree. A read inside another sees the same tree.
  func reading<Result>(afresh: Bool = false, _ work: () throws -> Result) throws -> Result {
    guard !isReading else { return try work() }
    try settle(afresh: afresh)
    isReading = true
    defer { isReading = false }
    return try work()
  }

  /// `afresh` runs the user's bodies again, since a test's stand-ins often announce no change.
  func settle(afresh: Bool = false) throws {
    for host in [host] + hostsApart.values {
      if afresh, !isHosted {
        for node in host.root.subtree where node.runsUsersBody { host.graph.noteChange(in: node) }
      }
      if host.placed == nil || host.hasChanges || host.graph.failure != nil { try settle(host) }
    }
  }

  /// The node that shows what this one describes, with its children up to date.
  func live(_ node: Node) throws -> Node {
    var node = node
    if node.isTemplateLeaf, let instance = TemplateInstance.node(for: node) { node = instance }
    if node.isTemplateLeaf || node.isDiscarded {
      return try buildApart(node.view, named: "", at: node)
    }
    let entries = node.entries().entries
    guard !node.mode.isTemplate, let stage = stage(of: node), !stage.laidOut.contains(node.serial)
    else { return node }
    // Containers build their children during layout, which never came to this one.
    let screen = node.graph.screen
    for entry in entries {
      let frame = screen.safeArea.inner
      note(
        PlacedElement(
          entry.element, proposal: ProposedViewSize(frame.size), frame: frame, in: screen),
        in: stage)
    }
    stage.laidOut.insert(node.serial)
    return node
  }

  /// Builds what the picture doesn't hold, such as a closed menu. It keeps its state.
  func buildApart(
    _ view: any View, named name: String, at node: Node, in environment: EnvironmentValues? = nil
  ) throws -> Node {
    let environment = environment ?? node.environment
    let place = Place(graph: ObjectIdentifier(node.graph), serial: node.serial, name: name)
    let apart: ViewHost
    if let known = hostsApart[place], known.root.type === SwiftUICore.ViewType.of(view) {
      apart = known
      apart.update(view)
      apart.environment = environment
    } else {
      hostsApart[place]?.close()
      apart = ViewHost(view, environment: environment, viewport: host.viewport)
      apart.runsBehaviors = false
      adopt(apart)
      hostsApart[place] = apart
    }
    try settle(apart)
    return apart.root
  }

  private func adopt(_ host: ViewHost) {
    host.graph.refusesMissingObjects = true
    host.graph.replacesRefusedViews = true
    stages[ObjectIdentifier(host.graph)] = Stage(host)
  }

  private func settle(_ host: ViewHost) throws {
    guard !host.isSettling else { return host.layOutFromCallback() }
    do { try host.settle() } catch { throw InspectionError.notSupported(error.description) }
  }

  private func stage(of node: Node) -> Stage? {
    guard let stage = stages[ObjectIdentifier(node.graph)] else { return nil }
    if let placed = stage.host.placed, placed !== stage.layout {
      stage.layout = placed
      stage.laidOut = []
      note(placed, in: stage)
    }
    return stage
  }

  private func note(_ placed: PlacedElement, in stage: Stage) {
    var next: Node? = placed.element.node
    while let node = next, stage.laidOut.insert(node.serial).inserted { next = node.parent }
    for child in placed.children { note(child, in: stage) }
  }
}
