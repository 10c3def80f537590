import SwiftUI

#Preview("Canvas", traits: .fixedLayout(width: 240, height: 120)) {
  Canvas { context, size in
    context.fill(
      Path(CGRect(origin: .zero, size: size)),
      with: .linearGradient(
        Gradient(colors: [.yellow, .orange]), startPoint: .zero, endPoint: CGPoint(x: 240, y: 0)))
    var blobs = context
    blobs.addFilter(.alphaThreshold(min: 0.5, color: .indigo))
    blobs.addFilter(.blur(radius: 8))
    blobs.drawLayer { layer in
      for x in [16, 68] {
        layer.fill(Path(ellipseIn: CGRect(x: x, y: 16, width: 50, height: 50)), with: .foreground)
      }
    }
    context.draw(Text("Drawn").bold(), at: CGPoint(x: 68, y: 92))
    var star = context.resolve(Image(systemName: "star.fill"))
    star.shading = .color(.white)
    context.draw(star, in: CGRect(x: 150, y: 10, width: 60, height: 56))
    context.translateBy(x: 180, y: 90)
    context.rotate(by: .degrees(-15))
    if let badge = context.resolveSymbol(id: "badge") { context.draw(badge, at: .zero) }
  } symbols: {
    Text("Symbol").padding(4).background(.background, in: .capsule).tag("badge")
  }
}

#Preview("Mesh", traits: .fixedLayout(width: 120, height: 120)) {
  MeshGradient(
    width: 3, height: 3,
    points: [
      [0, 0], [0.5, 0], [1, 0], [0, 0.5], [0.7, 0.3], [1, 0.5], [0, 1], [0.5, 1], [1, 1],
    ],
    colors: [.red, .purple, .indigo, .orange, .white, .blue, .yellow, .green, .mint])
}

#Preview("Shape operations", traits: .fixedLayout(width: 280, height: 72)) {
  let square = RoundedRectangle(cornerRadius: 4).scale(0.7, anchor: .topLeading)
  let circle = Circle().scale(0.7, anchor: .bottomTrailing)
  HStack {
    square.union(circle).fill(.teal).stroke(.primary)
    square.intersection(circle).fill(.teal).stroke(.primary)
    square.subtracting(circle).fill(.teal).stroke(.primary)
    square.symmetricDifference(circle).fill(.teal).stroke(.primary)
  }
  .padding(8)
}

#Preview("Scroll transition", traits: .fixedLayout(width: 240, height: 80)) {
  ScrollView(.horizontal) {
    HStack {
      ForEach(0..<4) { index in
        RoundedRectangle(cornerRadius: 10).fill(.blue).frame(width: 90, height: 60)
          .visualEffect { content, proxy in
            content.hueRotation(.degrees(proxy.frame(in: .global).minX / 3))
          }
          .scrollTransition { content, phase in content.scaleEffect(phase.isIdentity ? 1 : 0.4) }
      }
    }
  }
}
