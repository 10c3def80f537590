/// One choice of a list or menu, with a check mark if it is chosen.
struct CheckedRow<Label: View>: UnaryView {
  @Environment(\.controlContext) private var context: ControlContext
  let isChecked: Bool
  let label: Label

  var body: some View {
    HStack {
      if context == .menu { mark.font(.footnote.weight(.semibold)) }
      TitleLines(title: label).frame(maxWidth: .infinity, alignment: .leading)
      if context != .menu { mark.font(.body.weight(.semibold)).foregroundStyle(.tint) }
    }
    .dimmedWhenDisabled()
  }

  @ViewBuilder private var mark: some View {
    let image = Image(systemName: "checkmark")
    if isChecked { image } else { image.hidden() }
  }
}
