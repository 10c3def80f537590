import SwiftUI

@MainActor
private protocol AnyField {
  var input: TextInput { get }
}

extension TextField: Labelled, AnyField {
  var otherParts: [Part] { [Part("prompt", input.prompt.map { $0 })] }
}

extension SecureField: Labelled, AnyField {
  var otherParts: [Part] { [Part("prompt", input.prompt.map { $0 })] }
}

/// A kind of view that edits one line of text.
public protocol FieldViewType {}

extension ViewType.TextField: FieldViewType {}
extension ViewType.SecureField: FieldViewType {}

extension InspectableView where View: FieldViewType {
  public func prompt() throws -> InspectableView<ViewType.Text> { try textPart("prompt") }

  public func input() throws -> String {
    try value { (field: any AnyField) in field.input.text.wrappedValue }
  }

  public func setInput(_ text: String) throws {
    try operate { (field: any AnyField) in field.input.text.wrappedValue = text }
  }

  public func callOnCommit() throws {
    try operate { (field: any AnyField) in field.input.onCommit() }
  }

  public func callOnEditingChanged() throws {
    try operate { (field: any AnyField) in field.input.onEditingChanged(false) }
  }
}

extension TextEditor: BuiltIn {}

extension InspectableView where View == ViewType.TextEditor {
  public func input() throws -> String {
    try value { (editor: TextEditor) in editor.text.wrappedValue }
  }

  public func setInput(_ text: String) throws {
    try operate { (editor: TextEditor) in editor.text.wrappedValue = text }
  }
}
