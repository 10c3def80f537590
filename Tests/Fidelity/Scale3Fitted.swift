import SwiftUI

#Preview("controls-stack", traits: .sizeThatFitsLayout) {
  VStack {
    Image(systemName: "cloud.sun.rain.fill").renderingMode(.original).resizable()
      .background(Color.black).clipShape(Circle()).frame(width: 60, height: 60).padding()
    Toggle("Toggle", isOn: .constant(false))
    HStack {
      Slider(
        value: .constant(12), in: 0...30, label: { Text("Slider") },
        minimumValueLabel: { Text("0") }, maximumValueLabel: { Text("30") })
      Text("12")
    }
    Stepper("Stepper: 2", value: .constant(2))
    Picker("Suit", selection: .constant("♣️ - Clubs")) {
      ForEach(["♥️ - Hearts", "♣️ - Clubs", "♠️ - Spades", "♦️ - Diamonds"], id: \.self) { Text($0) }
    }
    .pickerStyle(.wheel).padding(-20)
    DatePicker(
      "Time:", selection: .constant(Date(timeIntervalSince1970: 17 * 3600 + 360)),
      displayedComponents: .hourAndMinute
    )
    ColorPicker("Color:", selection: .constant(Color.red))
  }
  .padding().frame(width: 312).fixedSize()
}

#Preview("text-padding-yellow", traits: .sizeThatFitsLayout) {
  Text("Hello, world!").padding().background(Color.yellow)
}

#Preview("symbol-circle-strokeborder", traits: .sizeThatFitsLayout) {
  Image(systemName: "heart.fill").foregroundColor(.white).padding().background(Color.red)
    .clipShape(Circle()).overlay(Circle().strokeBorder(.white, lineWidth: 2))
}

#Preview("shadows-layered", traits: .sizeThatFitsLayout) {
  Circle().fill(.green).frame(width: 100, height: 100)
    .shadow(color: .black, radius: 10).shadow(color: .green, radius: 10)
    .shadow(color: .red, radius: 10).shadow(color: .blue, radius: 10).padding(50)
}

#Preview("trim-dash-ring", traits: .sizeThatFitsLayout) {
  @Previewable @State var share: CGFloat = 0
  ZStack {
    Circle().foregroundColor(.clear).frame(width: 40)
      .overlay(
        Circle().trim(from: 0, to: share).stroke(style: StrokeStyle(lineWidth: 2, dash: [1]))
          .foregroundColor(.green).rotationEffect(.degrees(-90))
      )
      .shadow(color: .green, radius: 4)
      .onAppear { share = 0.8 }
    Text("80%").font(.system(size: 10, weight: .bold))
  }
  .frame(width: 40, height: 40).padding(4)
}

#Preview("blur-angular-mask", traits: .sizeThatFitsLayout) {
  let title = Text("Hello World").font(.system(.largeTitle, design: .rounded)).fontWeight(.black)
    .foregroundColor(.white).shadow(radius: 2)
  let hues = (0...10).map { Color(hue: Double($0) / 10, saturation: 1, brightness: 1) }
  return ZStack {
    ForEach(0..<3) { layer in
      Rectangle().fill(AngularGradient(colors: hues, center: .center)).frame(
        width: 400, height: 300
      )
      .mask(title.blur(radius: 20))
      .overlay(title.blur(radius: 5 - 5 * CGFloat(layer)))
      .overlay(title.blur(radius: CGFloat(layer)))
    }
  }
  .frame(width: 200, height: 100).padding(50)
}

#Preview("toggles-on-off", traits: .sizeThatFitsLayout) {
  ForEach([true, false], id: \.self) { isOn in
    Toggle(isOn: .constant(isOn)) { Text(isOn ? "On" : "Off").foregroundColor(.secondary) }
      .fixedSize().padding()
  }
}

#Preview("text-exact-frame", traits: .sizeThatFitsLayout) { Text("Some SwiftUI text") }

#Preview("text-default-padding", traits: .sizeThatFitsLayout) { Text(".padding").padding() }
