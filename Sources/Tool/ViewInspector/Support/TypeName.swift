import SwiftUI

/// The spellings of a type's name in paths and errors.
enum TypeName {
  static func isUsersOwn(_ type: Any.Type) -> Bool {
    !["SwiftUI", "SwiftUICore", "Swift", "ViewInspector"].contains(Reflection.module(of: type))
  }

  /// With generic arguments and no module.
  static func short(_ type: Any.Type) -> String { String(describing: type) }

  /// With its module, and the same for any generic arguments.
  static func unbound(_ type: Any.Type) -> String {
    var name = ""
    var depth = 0
    for character in String(reflecting: type).replacing("->", with: "") {
      if character == "<" { depth += 1 }
      if depth == 0 { name.append(character) }
      if character == ">" { depth -= 1 }
    }
    return name
  }

  /// The user's types have their module, and SwiftUI's don't.
  static func inError(_ type: Any.Type) -> String {
    isUsersOwn(type) ? qualified(type) : short(type)
  }

  static func qualified(_ type: Any.Type) -> String {
    String(reflecting: type).replacing(
      /\(unknown context at \$\w+\)\.|\(extension in \w+\):/, with: "")
  }

  /// Generic arguments don't count in a chain, so a path gives the shortest that compiles.
  static func inPath(_ type: Any.Type) -> String {
    Reflection.name(of: type) + (short(type).contains("<") ? "<EmptyView>" : "")
  }
}

extension StringProtocol {
  /// Makes a type's name of a call's.
  var capitalizingFirstLetter: String { prefix(1).uppercased() + dropFirst() }
}
