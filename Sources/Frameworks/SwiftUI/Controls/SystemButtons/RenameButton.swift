/// A button that starts the rename action of the environment, and is disabled without one.
public struct RenameButton<Label: View>: UnaryView {
  @Environment(\.rename) private var rename: RenameAction?
  package let label: Label

  public init() where Label == SwiftUI.Label<Text, Image> {
    label = Label("Rename", systemImage: "pencil")
  }

  public var body: some View {
    Button(action: { rename?() }, label: { label }).disabled(rename == nil)
  }
}
