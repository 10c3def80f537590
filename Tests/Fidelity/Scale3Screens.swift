import SwiftUI

#Preview("lazyvstack-text-spacing", traits: .fixedLayout(width: 390, height: 844)) {
  LazyVStack(alignment: .leading) {
    ForEach(0..<100) { _ in
      Text("Clean Code")
      Text("A Handbook of Agile Software Craftsmanship")
      Text("by Robert C. Martin")
    }
  }
  .presetScreen()
}

#Preview("button-default", traits: .fixedLayout(width: 390, height: 844)) {
  Button("Clean Code") {}.presetScreen()
}

#Preview("vstack-divider-prominent-center", traits: .fixedLayout(width: 390, height: 844)) {
  VStack {
    Text("Clean Code")
    Divider().padding(.bottom, 4)
    Text("A book by Robert C. Martin")
    Button(action: {}, label: { Text("Buy").frame(maxWidth: .infinity, minHeight: 30) })
      .buttonStyle(.borderedProminent).padding(.top, 8)
  }
  .presetScreen()
}

#Preview("title-bold-centred-wrap", traits: .fixedLayout(width: 390, height: 844)) {
  VStack {
    VStack {
      Image(systemName: "person.fill.badge.plus").foregroundColor(.accentColor)
        .font(.custom("Missing", size: 50, relativeTo: .title))
      Text("Create a new Account").font(.title).bold().padding(.bottom, 4)
    }
    Text("Please fill out the details below to create your new account.").padding(.horizontal, 25)
  }
  .multilineTextAlignment(.center).frame(maxWidth: .infinity).presetScreen()
}

private var book: some View {
  Image(systemName: "book.pages.fill").foregroundStyle(.teal)
    .font(.custom("Missing", size: 30, relativeTo: .headline))
}

@ViewBuilder private var titleAndAuthor: some View {
  Text("Clean Code").font(.headline)
  Text("by Robert C. Martin").font(.subheadline).foregroundStyle(.secondary)
}

#Preview("headline-subheadline-centred", traits: .fixedLayout(width: 390, height: 844)) {
  VStack(spacing: 4) {
    book
    titleAndAuthor
  }
  .frame(maxWidth: .infinity).presetScreen()
}

#Preview("viewthatfits-icon-row", traits: .fixedLayout(width: 390, height: 844)) {
  ViewThatFits(in: .horizontal) {
    HStack {
      book
      VStack(alignment: .leading, spacing: 4) { titleAndAuthor }
    }
    VStack { titleAndAuthor }
  }
  .presetScreen()
}

#Preview("roundedrects-gradient-mask", traits: .fixedLayout(width: 390, height: 844)) {
  VStack {
    VStack(spacing: 16) {
      ForEach(0..<5) { _ in RoundedRectangle(cornerRadius: 10).frame(height: 100) }
    }
    .mask(LinearGradient(colors: [.black, .clear], startPoint: .center, endPoint: .bottom))
    .padding()
    Spacer()
  }
  .presetScreen()
}

#Preview("buttons-disabled-title", traits: .fixedLayout(width: 414, height: 896)) {
  VStack {
    HStack {
      Button("-") {}
      Text("2")
      Button("+") {}
    }
    Button("Is this prime?") {}
    Button("What is the 2nd prime?") {}.disabled(true)
  }
  .font(.title).dynamicTypeSize(.large).presetScreen(width: 414, height: 896, top: 44)
}
