import SwiftUI

private struct Star: Shape {
  func path(in rect: CGRect) -> Path {
    let corners = [(0.5, 0), (0.8, 0.95), (0, 0.36), (1, 0.36), (0.2, 0.95)]
    return Path {
      $0.addLines(corners.map { CGPoint(x: $0 * rect.width, y: $1 * rect.height) })
      $0.closeSubpath()
    }
  }
}

private struct Tiles<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View { HStack { content.frame(width: 40, height: 32) }.padding(10) }
}

#Preview("Fills", traits: .sizeThatFitsLayout) {
  Tiles {
    Rectangle().fill(.red)
    RoundedRectangle(cornerRadius: 10).fill(.orange)
    UnevenRoundedRectangle(topLeadingRadius: 16).fill(.yellow)
    Capsule().fill(.green)
    Ellipse().fill(.teal)
    Star().fill(.blue)
    Star().fill(.indigo, style: FillStyle(eoFill: true))
  }
}

#Preview("Strokes", traits: .sizeThatFitsLayout) {
  Tiles {
    Circle().strokeBorder(.blue, lineWidth: 5)
    Circle().trim(to: 0.7).stroke(.green, style: StrokeStyle(lineWidth: 5, lineCap: .round))
    Rectangle().stroke(style: StrokeStyle(lineWidth: 2, dash: [6, 3]))
    Star().fill(.yellow).stroke(.orange, style: StrokeStyle(lineWidth: 3, lineJoin: .round))
    Star().stroke(.red, style: StrokeStyle(lineWidth: 3, lineJoin: .bevel))
  }
}

#Preview("Gradients", traits: .sizeThatFitsLayout) {
  Tiles {
    LinearGradient(colors: [.green, .indigo], startPoint: .leading, endPoint: .trailing)
    RadialGradient(colors: [.yellow, .red], center: .center, startRadius: 0, endRadius: 20)
    AngularGradient(colors: [.red, .yellow, .blue, .red], center: .center)
    EllipticalGradient(colors: [.white, .blue])
    Rectangle().fill(.purple.gradient)
  }
}

#Preview("Effects", traits: .sizeThatFitsLayout) {
  Tiles {
    Color.blue.clipShape(Star())
    Color.red.mask { Text("Ab").font(.title.bold()) }
    Color.green.overlay(Circle()).compositingGroup().opacity(0.4)
    Color.white.cornerRadius(8).shadow(radius: 3, y: 2)
    Star().fill(.pink).blur(radius: 2)
    Color.orange.overlay(Star().fill(.cyan).blendMode(.multiply))
    Color.orange.overlay(Star().fill(.cyan)).grayscale(1)
  }
}

#Preview("Transforms", traits: .sizeThatFitsLayout) {
  let card = Text("R").frame(width: 32, height: 28).background(.mint)
  return Tiles {
    card.rotationEffect(.degrees(20))
    card.scaleEffect(x: -1, y: 0.7)
    card.rotation3DEffect(.degrees(45), axis: (x: 0, y: 1, z: 0))
    card.redacted(reason: .placeholder)
  }
}
