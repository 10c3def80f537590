import SwiftUI

/// A view that the user gave to a built-in view or modifier, such as a label or a sheet's content.
struct Part {
  /// Where the node that shows it lies, below its owner's.
  enum Place {
    case child(Int)
    /// Under the mark that the owner's body puts on it.
    case marked(String)
    /// Under such a mark in the navigation container around the owner, which has pushed it.
    case pushed(String)
    /// Under such a mark below another node.
    case markedBelow(Node, String)
    /// Nowhere: it is built when it is asked for.
    case apart
  }

  /// The call that leads to it, such as "labelView()".
  var call: String
  /// Nil if it is absent, or if only its owner's body can make it.
  var view: (any View)?
  var place: Place = .apart
  /// Whether the call gives the view itself. Most give a step that holds it.
  var isDirect: Bool = false
  /// For a step with a type of its own, such as "Sheet": that type, and the step's details.
  var kind: String?
  var details: Any?
  /// For a screen or sheet, what its `dismiss` action sets to false.
  private(set) var presentation: Binding<Bool>?

  /// The call's name.
  var name: String { String(call.prefix { $0 != "(" }) }

  /// The same for `sheet()` and `sheet(0)`, and different for each phase of an image.
  fileprivate var identity: String { call.filter { !$0.isNumber } }

  init(_ name: String, _ view: (any View)?, mark: String? = nil) {
    call = "\(name)()"
    self.view = view
    if let mark, view != nil { place = .marked(mark) }
  }

  init(_ name: String, text: Text?) {
    self.init(name, text)
    isDirect = true
  }

  init(
    _ name: String, _ view: (any View)?, at place: Place, kind: String? = nil, details: Any? = nil
  ) {
    self.init(name, view)
    self.place = place
    self.kind = kind
    self.details = details
  }

  /// A step that is no view but has parts, such as an alert.
  init(_ name: String, kind: String, value: (any BuiltIn)?) {
    self.init(name, nil, at: .apart, kind: kind, details: value)
    isDirect = true
  }

  func dismissed(by isPresented: Binding<Bool>) -> Part {
    var part = self
    part.presentation = isPresented
    return part
  }

  func called(_ call: String) -> Part {
    var part = self
    part.call = call
    return part
  }
}

/// What a chain reaches from a view by naming a type.
enum Children {
  case none
  /// Each is asked for by its index.
  case indexed(Part)
  /// Usually one view, which needs no index.
  case single(Part)
  /// The rows of a `ForEach` or the members of a tuple.
  case rows

  static func indexed(_ view: any View, mark: String) -> Children {
    .indexed(Part("content", view, mark: mark))
  }

  static func single(_ view: (any View)?, mark: String?) -> Children {
    .single(Part("content", view, mark: mark))
  }

  /// The content of a view that the engine handles itself.
  static func own(_ view: (any View)?, isIndexed: Bool = true) -> Children {
    let part = Part("content", view, at: .child(0))
    return isIndexed ? .indexed(part) : .single(part)
  }
}

/// One of SwiftUI's own views, as an inspection sees it.
@MainActor
protocol BuiltIn {
  /// The name of its type in `ViewType`.
  var kind: String { get }
  var inspectedChildren: Children { get throws }
  var parts: [Part] { get }
  /// Throws for a child that is in the content and not on screen.
  func admit(_ child: Unwrapped) throws
}

extension BuiltIn {
  var kind: String { Reflection.name(of: Self.self) }
  var inspectedChildren: Children { .none }
  var parts: [Part] { [] }
  func admit(_ child: Unwrapped) throws {}
}

/// A view whose parts are known only once its body has run.
@MainActor
protocol PartListing {
  func parts(below node: Node) -> [Part]
}

/// A built-in modifier that brings a view of its own, such as `overlay`.
@MainActor
protocol Attaching {
  func attachments(at node: Node) -> [Part]
}

extension Session {
  /// The node that shows a part of `owner`; nil if the part is absent.
  func node(for part: Part, of owner: Node) throws -> Node? {
    if let shown = try shownNode(for: part, of: owner) { return shown }
    guard let view = part.view else { return nil }
    var environment = owner.environment
    if let isPresented = part.presentation {
      environment.dismiss = DismissAction { isPresented.wrappedValue = false }
      environment.isPresented = true
    }
    return try buildApart(view, named: part.identity, at: owner, in: environment)
  }

  private func shownNode(for part: Part, of owner: Node) throws -> Node? {
    let start: Node?
    switch part.place {
    case .apart:
      return nil
    case .child(let index):
      start = owner.children.dropFirst(index).first
    case .marked(let name):
      start = try content(of: owner.nearest { $0.hasMark(name) })
    case .markedBelow(let node, let name):
      start = try content(of: node.nearest { $0.hasMark(name) })
    case .pushed(let name):
      let container = sequence(first: owner, next: \.parent).first {
        ["NavigationStack", "NavigationView", "NavigationSplitView"].contains($0.type.name)
      }
      start = try content(
        of: container?.nearest { node in
          node.hasMark(name) && node.nearest { part.view.map($0.shows) ?? false } != nil
        })
    }
    guard let start, let view = part.view, !start.shows(typeOf: view) else { return start }
    // The owner may have wrapped it.
    return try live(start).nearest { $0.shows(typeOf: view) }
  }

  private func content(of mark: Node?) throws -> Node? {
    try mark.flatMap { try live($0).children.first }
  }
}
