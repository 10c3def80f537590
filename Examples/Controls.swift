import SwiftUI

/// 9:41 on 12 March 2025, UTC.
private let morning: Date = Date(timeIntervalSince1970: 1_741_772_460)

/// A column of controls, as wide as a small phone.
private struct Shelf<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View { VStack { content }.frame(width: 320).padding() }
}

private struct FlavorPicker: View {
  var body: some View {
    Picker("Flavor", selection: .constant("Mint")) {
      ForEach(["Vanilla", "Mint", "Cocoa", "Lime"], id: \.self) { Text($0) }
    }
  }
}

#Preview("Toggle", traits: .sizeThatFitsLayout) {
  Shelf {
    Toggle("Wi-Fi", isOn: .constant(true))
    Toggle(isOn: .constant(false)) {
      Text("Roaming")
      Text("Charges may apply")
    }
    Toggle("Locked", systemImage: "lock", isOn: .constant(true)).tint(.orange).disabled(true)
    HStack {
      Toggle("Bold", isOn: .constant(true))
      Toggle("Italic", isOn: .constant(false))
    }
    .toggleStyle(.button)
  }
}

#Preview("Slider and stepper", traits: .sizeThatFitsLayout) {
  Shelf {
    Slider(value: .constant(12), in: 0...30) {
      Text("Minutes")
    } minimumValueLabel: {
      Text("0")
    } maximumValueLabel: {
      Text("30")
    }
    Slider(value: .constant(0.8)).tint(.pink).disabled(true)
    Stepper("Guests: 2", value: .constant(2))
    Stepper("Rooms: 1", value: .constant(1), in: 1...4)
    ColorPicker("Color", selection: .constant(Color.red))
  }
}

#Preview("Picker", traits: .sizeThatFitsLayout) {
  Shelf {
    FlavorPicker()
    FlavorPicker().pickerStyle(.segmented)
    FlavorPicker().pickerStyle(.wheel)
  }
}

#Preview("Date picker", traits: .sizeThatFitsLayout) {
  Shelf {
    DatePicker("Starts", selection: .constant(morning))
    DatePicker("Day", selection: .constant(morning), displayedComponents: .date)
      .datePickerStyle(.wheel).labelsHidden()
    DatePicker("Alarm", selection: .constant(morning)).datePickerStyle(.wheel).labelsHidden()
  }
}

#Preview("Calendar", traits: .sizeThatFitsLayout) {
  Shelf {
    DatePicker("Starts", selection: .constant(morning), in: (morning - 5 * 86400)...)
      .datePickerStyle(.graphical)
  }
}

#Preview("Text input", traits: .sizeThatFitsLayout) {
  Shelf {
    TextField("Name", text: .constant(""))
    Group {
      TextField("Price", value: .constant(1234.5), format: .currency(code: "USD"))
      SecureField("Password", text: .constant("swordfish"))
      TextField("Notes", text: .constant("Ring twice"), axis: .vertical).lineLimit(2...4)
    }
    .textFieldStyle(.roundedBorder)
    TextEditor(text: .constant("Dear diary,\ntoday nothing changed."))
      .frame(height: 70).border(.separator)
  }
}

#Preview("Progress", traits: .sizeThatFitsLayout) {
  Shelf {
    HStack(spacing: 24) {
      ProgressView()
      ProgressView("Loading")
      ProgressView().controlSize(.large).tint(.purple)
    }
    ProgressView(value: 3, total: 10) {
      Text("Uploading")
    } currentValueLabel: {
      Text("3 of 10")
    }
  }
}

#Preview("Gauge", traits: .sizeThatFitsLayout) {
  let gauge = Gauge(value: 21, in: 10...30) {
    Text("Warmth")
  } currentValueLabel: {
    Text("21")
  } minimumValueLabel: {
    Text("10")
  } maximumValueLabel: {
    Text("30")
  }
  Shelf {
    gauge
    gauge.gaugeStyle(.accessoryLinear)
    gauge.gaugeStyle(.accessoryLinearCapacity)
    HStack {
      gauge.gaugeStyle(.accessoryCircular).tint(Gradient(colors: [.green, .yellow, .red]))
      gauge.gaugeStyle(.accessoryCircularCapacity)
    }
  }
}

#Preview("Menus and links", traits: .sizeThatFitsLayout) {
  Shelf {
    Menu("Sort", systemImage: "arrow.up.arrow.down") { Button("By name") {} }
      .buttonStyle(.bordered)
    HStack {
      Link("Help", destination: URL(filePath: "/help"))
      EditButton()
    }
    ShareLink(item: "Hello")
    PasteButton(payloadType: String.self) { _ in }
    ControlGroup {
      Button("Add", systemImage: "plus") {}
      Button("Remove", systemImage: "trash") {}
    }
  }
}

#Preview("In a form", traits: .fixedLayout(width: 390, height: 800)) {
  Form {
    TextField("Name", text: .constant("Ada"))
    Toggle("Alerts", systemImage: "bell", isOn: .constant(true))
    Slider(value: .constant(0.3))
    Stepper("Guests: 2", value: .constant(2))
    DatePicker("Day", selection: .constant(morning), displayedComponents: .date)
    LabeledContent("Version", value: "2.1")
    FlavorPicker()
    FlavorPicker().pickerStyle(.navigationLink)
    FlavorPicker().pickerStyle(.segmented)
    Section { FlavorPicker().pickerStyle(.inline) }
  }
}
