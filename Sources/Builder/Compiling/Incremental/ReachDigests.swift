/// Gives each node of a graph a digest of all that it leads to.
///
/// Nodes that lead to each other share one. Tarjan's algorithm finds these groups, each after those
/// that it leads to, so every edge is followed once.
final class ReachDigests {
  /// An edge to a name that is no node counts for nothing.
  typealias Node = (digest: String, edges: Set<String>)

  private let nodes: [String: Node]
  private var digests: [String: String] = [:]
  /// The nodes whose group isn't complete yet, and the place of each in that list.
  private var open: [String] = []
  private var places: [String: Int] = [:]

  init(_ nodes: [String: Node]) {
    self.nodes = nodes
  }

  func digest(of name: String) -> String {
    visit(name)
    return digests[name] ?? ""
  }

  /// Returns the earliest open place that the node leads to.
  @discardableResult
  private func visit(_ name: String) -> Int {
    guard let node = nodes[name], digests[name] == nil else { return .max }
    if let place = places[name] { return place }
    let place = open.count
    places[name] = place
    open.append(name)
    var earliest = place
    for edge in node.edges { earliest = min(earliest, visit(edge)) }
    guard earliest == place else { return earliest }

    let group = open[place...].sorted()
    open.removeSubrange(place...)
    let own = group.map { "\($0) \(nodes[$0]?.digest ?? "")" }
    let beyond = Set(group.flatMap { nodes[$0]?.edges ?? [] }.compactMap { digests[$0] })
    let digest = Fingerprint.of(own + beyond.sorted())
    for member in group { digests[member] = digest }
    return .max
  }
}
