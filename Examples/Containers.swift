import SwiftUI

private struct Folder: Identifiable {
  let id: String
  var inside: [Folder]?
}

private let folders: [Folder] = [
  Folder(id: "Work", inside: [Folder(id: "Plans")]), Folder(id: "Notes"),
]

@ViewBuilder private var mailboxes: some View {
  Section {
    Label("Inbox", systemImage: "tray").badge(12)
    Label("Flagged", systemImage: "flag").listItemTint(.orange)
  } header: {
    Text("Mailboxes")
  } footer: {
    Text("Updated just now")
  }
}

#Preview("Inset grouped", traits: .fixedLayout(width: 260, height: 170)) { List { mailboxes } }

#Preview("Grouped dark", traits: .fixedLayout(width: 260, height: 170)) {
  List { mailboxes }.listStyle(.grouped).preferredColorScheme(.dark)
}

#Preview("Plain", traits: .fixedLayout(width: 260, height: 180)) {
  List(selection: .constant("Chosen")) {
    Text("Chosen").tag("Chosen")
    Text("Inset").listRowInsets(EdgeInsets(top: 0, leading: 60, bottom: 0, trailing: 0))
    Text("Tinted").listRowBackground(Color.yellow).listRowSeparator(.hidden)
    Button("Delete", role: .destructive) {}
  }
  .listStyle(.plain)
}

#Preview("Editing", traits: .fixedLayout(width: 260, height: 140)) {
  List { ForEach(folders) { Text($0.id) }.onDelete { _ in }.onMove { _, _ in } }
    .environment(\.editMode, .constant(.active))
}

#Preview("Sidebar", traits: .fixedLayout(width: 260, height: 140)) {
  List {
    Section("Folders", isExpanded: .constant(true)) {
      OutlineGroup(folders, children: \.inside) { Text($0.id) }
    }
  }
  .listStyle(.sidebar)
}

#Preview("Form", traits: .fixedLayout(width: 260, height: 180)) {
  Form {
    Toggle("Sync", isOn: .constant(true))
    DisclosureGroup("More", isExpanded: .constant(true)) { LabeledContent("Size", value: "2 MB") }
  }
}

#Preview("Table", traits: .fixedLayout(width: 260, height: 140)) {
  Table(folders) {
    TableColumn("Name", value: \.id)
    TableColumn("Items") { Text("\($0.inside?.count ?? 0)") }
  }
  .environment(\.horizontalSizeClass, .regular)
}

#Preview("Boxes", traits: .fixedLayout(width: 260, height: 130)) {
  HSplitView {
    GroupBox("Steps") { GroupBox { Text("8,200") } }.padding(8)
    VSplitView {
      DisclosureGroup("Closed") { Text("Hidden") }.padding(8)
      Group(subviews: ForEach(folders) { Text($0.id) }) { $0.last.padding(8) }
    }
  }
}

#Preview("Unavailable", traits: .fixedLayout(width: 340, height: 170)) {
  ContentUnavailableView.search(text: "kiwi")
}

#Preview("Buttons", traits: .sizeThatFitsLayout) {
  let styles = HStack {
    Button("Default") {}
    Button("Plain") {}.buttonStyle(.plain)
    Button("Add", systemImage: "plus") {}.buttonStyle(.bordered)
    Button("Erase", role: .destructive) {}.buttonStyle(.borderedProminent)
  }
  return VStack {
    styles
    styles.disabled(true)
    styles.controlSize(.small).tint(.green)
  }
  .padding(8)
}
