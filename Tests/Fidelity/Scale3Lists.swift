import SwiftUI

private var weather: some View {
  List { LabeledContent("San Francisco") { Text("20 °C, Sunny") } }
}

#Preview("list-labeledcontent", traits: .fixedLayout(width: 390, height: 844)) {
  weather.presetScreen()
}

#Preview("list-labeledcontent-ax3", traits: .fixedLayout(width: 390, height: 844)) {
  weather.dynamicTypeSize(.accessibility3).presetScreen()
}

#Preview("list-menu-picker", traits: .fixedLayout(width: 390, height: 844)) {
  List {
    Picker("Clean Code", selection: .constant("A")) {
      ForEach(["A", "B"], id: \.self) { Text($0) }
    }
  }
  .presetScreen()
}

private var describedRow: some View {
  GridRow {
    Text("Description").gridColumnAlignment(.leading).fixedSize(horizontal: false, vertical: true)
    Text("Content").frame(maxWidth: .infinity)
  }
}

#Preview("form-grid-divider", traits: .fixedLayout(width: 390, height: 844)) {
  VStack {
    Form {
      Grid(horizontalSpacing: 8, verticalSpacing: 8) {
        describedRow
        Divider()
        describedRow
        describedRow
      }
    }
  }
  .presetScreen()
}

private func fact(_ name: String, _ value: String) -> some View {
  HStack {
    Text(name)
    Spacer()
    Text(value).font(.body).foregroundColor(.secondary)
  }
}

#Preview("form-navigation-large-title", traits: .fixedLayout(width: 390, height: 797)) {
  NavigationView {
    Form {
      Section(
        header: Text("Region preferences"),
        footer: Text("Region is used to display a more accurate movies list")
      ) {
        Toggle("Always show original title", isOn: .constant(false))
        Picker("Region", selection: .constant(0)) { Text("United States").tag(0) }
          .pickerStyle(.navigationLink)
      }
      Section(header: Text("App data"), footer: Text("None of those action are working yet ;)")) {
        Text("Export my data")
        Text("Backup to iCloud")
        Text("Restore from iCloud")
        Text("Reset application data").foregroundColor(.red)
      }
      Section(header: Text("Debug info")) {
        fact("Movies in state", "10")
        fact("Archived state size", "35 Mb")
      }
    }
    .navigationBarItems(
      leading: Button(action: {}, label: { Text("Cancel").foregroundColor(.red) }),
      trailing: Button("Save") {}
    )
    .navigationBarTitle("Settings")
  }
  .navigationViewStyle(.stack)
}
