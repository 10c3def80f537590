import SwiftUI

/// A built-in view whose body marks the user's label.
@MainActor
protocol Labelled: BuiltIn {
  associatedtype LabelView: View
  var label: LabelView { get }
  var otherParts: [Part] { get }
}

extension Labelled {
  var parts: [Part] { [Part("labelView", label, mark: "\(kind).label")] + otherParts }
  var otherParts: [Part] { [] }
}

/// A kind of view that has a label.
public protocol LabelledViewType {}

extension InspectableView where View: LabelledViewType {
  public func labelView() throws -> InspectableView<ViewType.ClassifiedView> {
    try part("labelView")
  }
}

extension ViewType.Button: LabelledViewType {}
extension ViewType.ColorPicker: LabelledViewType {}
extension ViewType.ContentUnavailableView: LabelledViewType {}
extension ViewType.ControlGroup: LabelledViewType {}
extension ViewType.DatePicker: LabelledViewType {}
extension ViewType.DisclosureGroup: LabelledViewType {}
extension ViewType.Gauge: LabelledViewType {}
extension ViewType.GroupBox: LabelledViewType {}
extension ViewType.LabeledContent: LabelledViewType {}
extension ViewType.Link: LabelledViewType {}
extension ViewType.Menu: LabelledViewType {}
extension ViewType.MultiDatePicker: LabelledViewType {}
extension ViewType.NavigationLink: LabelledViewType {}
extension ViewType.Picker: LabelledViewType {}
extension ViewType.ProgressView: LabelledViewType {}
extension ViewType.RenameButton: LabelledViewType {}
extension ViewType.SecureField: LabelledViewType {}
extension ViewType.ShareLink: LabelledViewType {}
extension ViewType.Slider: LabelledViewType {}
extension ViewType.Stepper: LabelledViewType {}
extension ViewType.TextField: LabelledViewType {}
extension ViewType.Toggle: LabelledViewType {}

extension Label: BuiltIn {
  var parts: [Part] {
    [Part("title", title, mark: "Label.title"), Part("icon", icon, mark: "Label.icon")]
  }
}

extension InspectableView where View == ViewType.Label {
  public func title() throws -> InspectableView<ViewType.ClassifiedView> { try part("title") }
  public func icon() throws -> InspectableView<ViewType.ClassifiedView> { try part("icon") }
}

extension LabeledContent: BuiltIn, Labelled where Label: View, Content: View {
  var inspectedChildren: Children { .indexed(content, mark: "LabeledContent.content") }
}

extension GroupBox: Labelled {
  var inspectedChildren: Children { .indexed(content, mark: "GroupBox.content") }
}

extension ControlGroup: BuiltIn {
  var inspectedChildren: Children { .single(content, mark: "ControlGroup.content") }
  var parts: [Part] { [Part("labelView", label?.content, mark: "ControlGroup.label")] }
}

extension ContentUnavailableView: Labelled {
  var otherParts: [Part] {
    [
      Part("description", description, mark: "ContentUnavailableView.description"),
      Part("actions", actions, mark: "ContentUnavailableView.actions"),
    ]
  }
}

extension InspectableView where View == ViewType.ContentUnavailableView {
  public func actions() throws -> InspectableView<ViewType.ClassifiedView> { try part("actions") }

  public func description() throws -> InspectableView<ViewType.ClassifiedView> {
    try part("description")
  }
}
