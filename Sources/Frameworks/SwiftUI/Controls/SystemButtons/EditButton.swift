/// A button that turns the edit mode of the environment on and off.
public struct EditButton: UnaryView {
  @Environment(\.editMode) package var editMode: Binding<EditMode>?

  public init() {}

  public var body: some View {
    let isEditing = editMode?.wrappedValue.isEditing ?? false
    Button {
      editMode?.wrappedValue = isEditing ? .inactive : .active
    } label: {
      if isEditing { Text("Done").fontWeight(.semibold) } else { Text("Edit") }
    }
  }
}
