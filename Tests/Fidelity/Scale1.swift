import SwiftUI

#Preview("group-as-root", traits: .fixedLayout(width: 30, height: 20)) {
  Group {
    Circle().fill(Color.green.opacity(0.6))
    Rectangle().fill(Color.blue.opacity(0.6))
  }
  .fixedSize().frame(width: 30, height: 20)
}

#Preview("textfield-placeholder", traits: .fixedLayout(width: 400, height: 400)) {
  VStack(spacing: 8) {
    TextField("Input", text: .constant(""))
    Button("Submit") {}
  }
  .padding(8)
}

#Preview("text-styles-light", traits: .fixedLayout(width: 400, height: 400)) {
  VStack(spacing: 24) {
    VStack(spacing: 8) {
      Text("Hello PreviewSnapshots").font(.title)
      Text("Welcome to PreviewSnapshots").font(.subheadline)
    }
    Text(loremIpsum).font(.body)
  }
  .multilineTextAlignment(.center).padding(8)
}

#Preview("symbol-body-wrap", traits: .fixedLayout(width: 400, height: 400)) {
  VStack(spacing: 8) {
    Image(systemName: "globe").imageScale(.large).foregroundColor(.accentColor)
    Text(loremIpsum)
  }
  .padding(8)
}

#Preview("title-wrap-border", traits: .fixedLayout(width: 400, height: 400)) {
  Text(loremIpsum).font(.title).padding(8).border(.blue)
}
