import SwiftUI

private struct Chip: View {
  let title: String

  var body: some View {
    Text(title).font(.caption).padding(6).background(.blue.opacity(0.18), in: .capsule)
  }
}

/// Wraps its children into lines.
private struct Flow: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    frames(of: subviews, width: proposal.width ?? .infinity).reduce(CGRect.zero) { $0.union($1) }
      .size
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    for (subview, frame) in zip(subviews, frames(of: subviews, width: bounds.width)) {
      subview.place(
        at: frame.offsetBy(dx: bounds.minX, dy: bounds.minY).origin, proposal: .unspecified)
    }
  }

  private func frames(of subviews: Subviews, width: CGFloat) -> [CGRect] {
    var next = CGPoint.zero
    return subviews.map { subview in
      let size = subview.sizeThatFits(.unspecified)
      if next.x + size.width > width { next = CGPoint(x: 0, y: next.y + size.height + 4) }
      defer { next.x += size.width + 4 }
      return CGRect(origin: next, size: size)
    }
  }
}

#Preview("Stacks", traits: .fixedLayout(width: 200, height: 110)) {
  VStack {
    HStack(alignment: .firstTextBaseline) {
      Text("Large").font(.title)
      Spacer()
      Text("small").font(.caption)
    }
    Divider()
    ZStack(alignment: .bottomTrailing) {
      Color.mint
      Text("corner").padding(4)
    }
  }
  .padding(8)
}

#Preview("Frames", traits: .fixedLayout(width: 200, height: 80)) {
  HStack {
    Text("max").frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading).border(
      .gray)
    Color.orange.aspectRatio(0.5, contentMode: .fit)
    Text("moved").offset(y: 10).background(.yellow)
      .overlay(alignment: .topTrailing) { Circle().fill(.red).frame(width: 8) }
  }
  .padding(8)
}

#Preview("Grids", traits: .sizeThatFitsLayout) {
  VStack {
    Grid(alignment: .leading) {
      GridRow {
        Text("Tea")
        Text("3").gridColumnAlignment(.trailing)
      }
      Divider().gridCellUnsizedAxes(.horizontal)
      GridRow {
        Text("Biscuits")
        Text("120")
      }
    }
    LazyVGrid(columns: [GridItem(.adaptive(minimum: 30))]) {
      ForEach(0..<7) {
        Color(hue: Double($0) / 7, saturation: 0.6, brightness: 1).frame(height: 20)
      }
    }
  }
  .frame(width: 160).padding(8)
}

#Preview("Custom layout", traits: .fixedLayout(width: 160, height: 80)) {
  Flow { ForEach(["one", "two", "three", "four", "five", "six"], id: \.self, content: Chip.init) }
}

#Preview("Scrolling", traits: .fixedLayout(width: 160, height: 100)) {
  ScrollViewReader { proxy in
    ScrollView {
      LazyVStack { ForEach(0..<100) { Text("Row \($0)") } }
    }
    .onAppear { proxy.scrollTo(40, anchor: .top) }
    .safeAreaInset(edge: .bottom) {
      Text("Bar").frame(maxWidth: .infinity).background(.thinMaterial)
    }
  }
}

#Preview("Geometry", traits: .fixedLayout(width: 160, height: 60)) {
  GeometryReader { proxy in
    ViewThatFits {
      Text("This reader is exactly \(Int(proxy.size.width)) points wide")
      Text("\(Int(proxy.size.width)) wide")
    }
    .position(x: proxy.size.width / 2, y: proxy.size.height / 2)
  }
}

#Preview("Right to left", traits: .sizeThatFitsLayout) {
  PriceRow(title: "كهرباء", price: "٨٤٫٣٠").environment(\.layoutDirection, .rightToLeft)
}
