import SwiftUI

private var badge: some View {
  HStack {
    Image(systemName: "checkmark.circle.fill")
    Text("Checked").fixedSize()
  }
  .padding(5)
  .background(RoundedRectangle(cornerRadius: 5, style: .circular).fill(.blue))
  .padding(10)
  .background { Color.yellow }
}

#Preview("badge-fit", traits: .sizeThatFitsLayout) { badge }

#Preview("badge-device", traits: .fixedLayout(width: 320, height: 568)) {
  badge.presetScreen(width: 320, height: 568, top: 20, bottom: 0)
}

private struct SignIn: View {
  let login: String
  let password: String

  var body: some View {
    ScrollView {
      HStack(spacing: 24) {
        Text("🔥").font(.system(size: 60))
          .background(
            RoundedRectangle(cornerRadius: 16).padding(.horizontal, -4)
              .foregroundColor(.red.opacity(0.6)))
        Text("Prefire").foregroundColor(.white).font(.system(size: 56, weight: .heavy))
      }
      .padding(.vertical).frame(maxWidth: .infinity)
      .background(Color.black.opacity(0.7)).background(Color.purple).cornerRadius(16).padding()
      VStack {
        TextField("Login", text: .constant(login)).padding(.vertical)
        TextField("Password", text: .constant(password)).padding(.vertical)
      }
      .padding()
      VStack {
        Button(action: {}, label: { Text("Sign In").frame(maxWidth: .infinity) })
          .buttonStyle(.borderedProminent).tint(.black.opacity(0.9)).disabled(login.isEmpty)
        Button(action: {}, label: { Text("Registration").frame(maxWidth: .infinity) })
          .buttonStyle(.bordered).tint(.accentColor)
      }
      .controlSize(.large).padding()
      Text("More about product").font(.headline).padding()
    }
    .dynamicTypeSize(.medium)
  }
}

#Preview("scroll-form-buttons-disabled", traits: .fixedLayout(width: 375, height: 812)) {
  SignIn(login: "", password: "")
}

#Preview("scroll-form-buttons-enabled", traits: .fixedLayout(width: 375, height: 812)) {
  SignIn(login: "FireUser", password: "FirePassword")
}

#Preview("capsule-button", traits: .sizeThatFitsLayout) {
  Button("Apply") {}
    .foregroundColor(.black).font(.title).padding().frame(maxWidth: .infinity).frame(height: 68)
    .background(Capsule().fill(.green.opacity(0.2)))
    .frame(width: 375).dynamicTypeSize(.medium)
}

#Preview("gradient-redacted-shadow", traits: .sizeThatFitsLayout) {
  let side = CGSize(width: 183, height: 183)
  let photo = UIGraphicsImageRenderer(size: side).image {
    $0.fill(CGRect(origin: .zero, size: side))
  }
  return VStack {
    LinearGradient(colors: [.green, .indigo], startPoint: .top, endPoint: .bottom).frame(
      height: 200)
    Image(uiImage: photo).clipShape(Circle()).overlay(Circle().stroke(.white, lineWidth: 4))
      .shadow(radius: 7).offset(y: -130).padding(.bottom, -130)
    VStack(alignment: .leading) {
      Text("Turtle Rock").font(.title)
      HStack {
        Text("Joshua Tree National Park")
        Spacer()
        Text("California")
      }
      .font(.subheadline)
    }
    .padding()
    Spacer()
  }
  .redacted(reason: .placeholder)
  .frame(width: 375).fixedSize().dynamicTypeSize(.medium)
}
