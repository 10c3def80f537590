import SwiftUI

struct PriceRow: View {
  let title: String
  let price: String

  var body: some View {
    HStack {
      Image(systemName: "bolt.circle.fill").font(.largeTitle).foregroundStyle(.orange)
      VStack(alignment: .leading) {
        Text(title).font(.headline)
        Text(price).foregroundStyle(.secondary)
      }
      Spacer()
      Button("Pay") {}.buttonStyle(.borderedProminent)
    }
    .padding()
  }
}

#Preview("Bill", traits: .sizeThatFitsLayout) {
  PriceRow(title: "Electricity", price: "$84.30")
}
