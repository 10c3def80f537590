import SwiftUI

/// The view that runs a modifier's body.
@MainActor
protocol AnyModifierBody {
  var anyModifier: any ViewModifier { get }
  /// The type that stands for the modified view in that body.
  var contentType: Any.Type { get }
}

extension ModifierBody: AnyModifierBody {
  var anyModifier: any ViewModifier { modifier }
  var contentType: Any.Type { Modifier.Content.self }
}

extension Node {
  /// The view or modifier whose body the node runs, with its state filled in.
  var subject: Any { (installedView as? any AnyModifierBody)?.anyModifier ?? installedView }

  var runsUsersBody: Bool {
    type.isUsersOwn || view is any AnyModifierBody && TypeName.isUsersOwn(Swift.type(of: subject))
  }

  /// This node and all below it, the nearest first.
  var subtree: [Node] {
    var nodes = [self]
    var next = 0
    while next < nodes.count {
      nodes += nodes[next].children
      next += 1
    }
    return nodes
  }

  /// The nearest match below this node, also where a container has placed its children.
  func nearest(where isMatch: (Node) -> Bool) -> Node? {
    var queue = children
    var next = 0
    while next < queue.count {
      let described = queue[next]
      let node =
        (described.isTemplateLeaf ? TemplateInstance.node(for: described) : nil) ?? described
      if isMatch(node) { return node }
      queue += node.children
      next += 1
    }
    return nil
  }

  /// The modifier that is written here, and not applied again to a row of a container.
  var writtenModifier: (any ViewModifier)? {
    view is ReappliedModifier ? nil : (view as? any ModifiedView)?.appliedModifier
  }

  func hasMark(_ name: String) -> Bool { (writtenModifier as? PartModifier)?.name == name }

  /// It looks into `AnyView`, since the user's own may lie inside one that its owner has added.
  func shows(typeOf other: any View) -> Bool {
    var mine = view
    var theirs = other
    while let inMine = mine as? AnyView, let inTheirs = theirs as? AnyView {
      mine = inMine.content
      theirs = inTheirs.content
    }
    return Swift.type(of: mine) == Swift.type(of: theirs)
  }
}
