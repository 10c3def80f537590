import SwiftUI

/// A product, with a button that puts one more in the basket.
struct BasketRow: View {
  let product: String
  @State private var quantity: Int = 1

  var body: some View {
    HStack {
      VStack(alignment: .leading) {
        Text(product).font(.headline)
        Text("Quantity: \(quantity)").foregroundStyle(.secondary)
      }
      Spacer()
      Button("Add") { quantity += 1 }
    }
    .padding()
  }
}

struct BasketRowPreviews: PreviewProvider {
  static var previews: some View {
    Group {
      BasketRow(product: "Tea").previewDisplayName("Short")
      BasketRow(product: "Stone-ground wholemeal flour").previewDisplayName("Long")
    }
    .previewLayout(.sizeThatFits)
  }
}

#Preview("Dark", traits: .sizeThatFitsLayout) {
  BasketRow(product: "Coffee").preferredColorScheme(.dark)
}
