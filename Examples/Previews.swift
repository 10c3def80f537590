import SwiftUI

private struct Tag: View {
  let title: String

  var body: some View {
    Text(title)
      .padding(.horizontal, 12)
      .padding(.vertical, 6)
      .background(Color.accentColor.opacity(0.2), in: Capsule())
  }
}

/// A provider gives a picture for each of its children, and modifiers on a group reach them all.
private struct Splitting: PreviewProvider {
  /// A view whose body is a list counts as that many children.
  private struct Answers: View {
    var body: some View {
      Tag(title: "Yes").previewDisplayName("Yes")
      Tag(title: "No").previewDisplayName("No")
    }
  }

  static var previews: some View {
    Group {
      ForEach(["One", "Two"], id: \.self) { Tag(title: $0) }
      Answers()
      HStack {
        Tag(title: "One")
        Tag(title: "stack")
      }
      .previewDisplayName("Stack")
      Tag(title: "Dark").preferredColorScheme(.dark).previewDisplayName("Dark")
    }
    .padding(8)
    .previewLayout(.sizeThatFits)
  }
}

private struct Devices: PreviewProvider {
  static var previews: some View {
    Color.orange.overlay(Text("Safe area"))
      .previewDevice("iPhone 11")
      .previewInterfaceOrientation(.landscapeLeft)
      .previewDisplayName("Landscape")
  }
}

/// A variadic root that shows one child of its content.
private struct Choice: _VariadicView_MultiViewRoot {
  let position: Int

  func body(children: _VariadicView.Children) -> some View {
    children[position]
  }
}

#Preview("Variadic root", traits: .fixedLayout(width: 120, height: 48)) {
  _VariadicView.Tree(Choice(position: 1)) {
    Tag(title: "First")
    Tag(title: "Second")
  }
}

#Preview("Finished task", traits: .fixedLayout(width: 120, height: 48)) {
  @Previewable @State var title: String = "Loading"
  Tag(title: title).task { title = "Loaded" }
}

#Preview("Delay", traits: .fixedLayout(width: 160, height: 48)) {
  @Previewable @State var now: Date = Date()
  Tag(title: now.formatted(date: .omitted, time: .standard))
    .task {
      try? await Task.sleep(for: .seconds(90))
      now = Date()
    }
    .snapshot(delay: 90)
}

#Preview("Variants", traits: .sizeThatFitsLayout) {
  let row = HStack {
    Tag(title: "Start")
    Text("End")
  }
  return row.padding(8).snapshotVariants("dark+rtl", "accessibility2")
}
