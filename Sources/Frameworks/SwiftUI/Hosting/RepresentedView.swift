import SwiftUICore

/// What both kinds of representable share. Not for use outside Stills.
public protocol _Representable: View {
  /// The `snapshot` command declares it, so that an edit to the UIKit code changes the placeholder.
  nonisolated static var _codeFingerprint: String { get }
}

extension _Representable {
  nonisolated public static var _codeFingerprint: String { "" }
}

/// The body of every representable. Not for use outside Stills.
public struct _RepresentedView: View {
  let representable: any _Representable
  let kind: String
  let wrapped: UIResponder.Type
  let makeOrUpdate: RepresentedBox.Update

  public var body: some View {
    let name = Reflection.name(of: type(of: representable))
    let placeholder = Placeholder(
      name,
      identity: name + StableDescription.of(representable)
        + type(of: representable)._codeFingerprint,
      warning: "\(name) is a \(kind), and is drawn as a placeholder", values: [representable])
    RepresentedBox(placeholder: placeholder, makeOrUpdate: makeOrUpdate).frame(
      height: naturalHeight)
  }

  /// These controls keep their own height; other views take all the room they are offered.
  private var naturalHeight: CGFloat? {
    switch wrapped {
    case is UIActivityIndicatorView.Type: 20
    case is UIPageControl.Type: 26
    case is UISwitch.Type, is UISlider.Type: 31
    case is UISegmentedControl.Type: 32
    case is UISearchBar.Type: 56
    default: nil
    }
  }
}

/// What a representable has made.
protocol AnyRepresented {
  var anyObject: UIResponder { get }
}

struct Represented<Object: UIResponder, Coordinator>: AnyRepresented {
  let object: Object
  let coordinator: Coordinator

  var anyObject: UIResponder { object }
}

/// A placeholder whose node keeps the UIKit object, once an inspector has asked for it.
struct RepresentedBox: ElementView {
  typealias Update = @MainActor ((any AnyRepresented)?, EnvironmentValues) -> any AnyRepresented

  final class Memory {
    var represented: (any AnyRepresented)?
  }

  let placeholder: Placeholder
  let makeOrUpdate: Update

  func makeElement(node: Node) -> Element { placeholder.makeElement(node: node) }
}

extension Node {
  /// The view or controller of the first representable at or below this settled node. It is made
  /// on the first call and updated on each; drawing never runs a representable's own code.
  package func representedObject() -> UIResponder? {
    guard let box = view as? RepresentedBox else {
      for child in children {
        if let object = child.representedObject() { return object }
      }
      return nil
    }
    let memory = memory(RepresentedBox.Memory())
    memory.represented = box.makeOrUpdate(memory.represented, environment)
    return memory.represented?.anyObject
  }
}
