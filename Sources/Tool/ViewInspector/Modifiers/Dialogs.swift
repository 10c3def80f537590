import SwiftUI

/// A presented alert, action sheet or confirmation dialog.
private struct PresentedDialog: BuiltIn {
  let parts: [Part]
  let isPresented: Binding<Bool>
  var titleVisibility: Visibility = .visible

  func attachment(_ name: String) -> Part {
    Part(
      name, kind: name.capitalizingFirstLetter,
      value: isPresented.wrappedValue ? self : nil)
  }
}

private struct DialogButton: BuiltIn {
  let button: Alert.Button
  let isPresented: Binding<Bool>

  var parts: [Part] { [Part("labelView", text: button.label)] }
}

extension DialogModifier: Attaching {
  func attachments(at node: Node) -> [Part] {
    let parts = [
      Part("title", text: title), Part("message", message.content, mark: "Dialog.message"),
      Part("actions", actions.content, mark: "Dialog.actions"),
    ]
    let dialog = PresentedDialog(
      parts: parts, isPresented: isPresented, titleVisibility: titleVisibility)
    return [dialog.attachment(kind == .alert ? "alert" : "confirmationDialog")]
  }
}

extension DialogContentModifier: Attaching {
  func attachments(at node: Node) -> [Part] {
    var message = Part("message", text: dialog?.message)
    message.isDirect = kind != .alert
    let buttons = (dialog?.buttons ?? []).enumerated().map { index, button in
      let inAlert = index == 0 ? "primaryButton()" : "secondaryButton()"
      return Part(
        "", kind: "AlertButton", value: DialogButton(button: button, isPresented: isPresented)
      )
      .called(kind == .alert ? inAlert : "button(\(index))")
    }
    let parts = [Part("title", text: dialog?.title), message] + buttons
    let presented = PresentedDialog(parts: parts, isPresented: isPresented)
    return [presented.attachment(kind == .alert ? "alert" : "actionSheet")]
  }
}

extension InspectableView {
  public func alert(_ index: Int? = nil) throws -> InspectableView<ViewType.Alert> {
    try attachment("alert", index)
  }

  public func actionSheet(_ index: Int? = nil) throws -> InspectableView<ViewType.ActionSheet> {
    try attachment("actionSheet", index)
  }

  public func confirmationDialog(_ index: Int? = nil) throws -> InspectableView<
    ViewType.ConfirmationDialog
  > {
    try attachment("confirmationDialog", index)
  }
}

/// A kind of popup that has a title and buttons.
public protocol DialogViewType {}

extension ViewType.Alert: DialogViewType {}
extension ViewType.ActionSheet: DialogViewType {}
extension ViewType.ConfirmationDialog: DialogViewType {}

extension InspectableView where View: DialogViewType {
  public func title() throws -> InspectableView<ViewType.Text> { try part("title") }

  public func dismiss() throws {
    try perform { try cast($0.value, to: PresentedDialog.self).isPresented.wrappedValue = false }
  }
}

extension InspectableView where View == ViewType.Alert {
  public func message() throws -> InspectableView<ViewType.ClassifiedView> { try part("message") }
  public func actions() throws -> InspectableView<ViewType.ClassifiedView> { try part("actions") }
  public func primaryButton() throws -> InspectableView<ViewType.AlertButton> {
    try part("primaryButton")
  }
  public func secondaryButton() throws -> InspectableView<ViewType.AlertButton> {
    try part("secondaryButton")
  }
}

extension InspectableView where View == ViewType.ConfirmationDialog {
  public func message() throws -> InspectableView<ViewType.ClassifiedView> { try part("message") }
  public func actions() throws -> InspectableView<ViewType.ClassifiedView> { try part("actions") }

  public func titleVisibility() throws -> Visibility {
    try value { (dialog: PresentedDialog) in dialog.titleVisibility }
  }
}

extension InspectableView where View == ViewType.ActionSheet {
  public func message() throws -> InspectableView<ViewType.Text> { try part("message") }

  public func button(_ index: Int) throws -> InspectableView<ViewType.AlertButton> {
    try follow { step in
      guard let button = step.parts.first(where: { $0.call == "button(\(index))" }) else {
        throw InspectionError.viewNotFound(parent: "button at index \(index)")
      }
      return try step.open(button)
    }
  }
}

extension Alert.Button {
  public enum Style: String, Sendable {
    case `default`, cancel, destructive
  }
}

extension InspectableView where View == ViewType.AlertButton {
  public func labelView() throws -> InspectableView<ViewType.Text> { try part("labelView") }

  public func style() throws -> Alert.Button.Style {
    try value { (choice: DialogButton) in
      choice.button.role.map { $0 == .destructive ? .destructive : .cancel } ?? .default
    }
  }

  /// Dismisses the popup, and then runs the action.
  public func tap() throws {
    try perform { step in
      let choice: DialogButton = try cast(step.value)
      choice.isPresented.wrappedValue = false
      choice.button.action?()
    }
  }
}
