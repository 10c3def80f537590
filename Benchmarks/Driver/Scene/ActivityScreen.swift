import SwiftUI

/// The scene as an app would write it. This file is also copied into the projects that are timed.
struct ActivityScreen: View {
  nonisolated static let path: String = #filePath
  nonisolated static let title: String = "Recent Activity and Updates"
  nonisolated static let activities: [(title: String, detail: String)] = [
    ("Morning run along the river", "5.2 km in 28 minutes, easy pace"),
    ("Quarterly budget review", "Shared by Olivia at 9:41 AM"),
    ("Flight to San Francisco", "Gate B27, boarding at 14:05"),
    ("Weekly grocery delivery", "18 items arriving tomorrow"),
    ("Design system workshop", "Room 4, with Jamal and Zoe"),
    ("New photos from Kyoto", "246 pictures and 12 videos"),
    ("Electricity bill is due", "Pay $84.30 before March 3"),
    ("Dentist appointment moved", "Thursday next week at 11:15"),
    ("Jazz quartet at the park", "Two tickets saved in Wallet"),
    ("Package out for delivery", "Expected between 2 and 6 PM"),
    ("Book club picks a novel", "Vote closes on Friday night"),
    ("Software update available", "Version 17.4 needs 1.2 GB free"),
  ]
  private static let colors: [Color] = [.red, .green, .blue, .orange]

  /// Ends every line, so that no two screens share a text.
  let number: Int

  var body: some View {
    VStack(spacing: 8) {
      header.padding(.bottom, 2)
      ForEach(Self.activities.indices, id: \.self) { index in
        ActivityCard(
          title: "\(Self.activities[index].title) \(number)",
          detail: "\(Self.activities[index].detail) \(number)", color: Self.colors[index % 4])
      }
    }
    .frame(minHeight: 0, maxHeight: .infinity, alignment: .top)
    .background(Color(.systemGroupedBackground))
    .ignoresSafeArea()
  }

  private var header: some View {
    Text("\(Self.title) \(number)")
      .foregroundStyle(.white)
      .padding(EdgeInsets(top: 0, leading: 16, bottom: 19, trailing: 16))
      .frame(maxWidth: .infinity, minHeight: 100, maxHeight: 100, alignment: .bottomLeading)
      .background(
        LinearGradient(
          colors: [.blue, .purple], startPoint: .topLeading, endPoint: .bottomTrailing)
      )
  }
}

private struct ActivityCard: View {
  let title: String
  let detail: String
  let color: Color

  var body: some View {
    HStack(spacing: 10) {
      Circle().fill(color).frame(width: 36, height: 36)
      VStack(alignment: .leading, spacing: 0) {
        Text(title)
        Text(detail).foregroundStyle(.secondary)
      }
      Spacer()
    }
    .padding(.leading, 10)
    .frame(height: 160.0 / 3)
    .background {
      RoundedRectangle(cornerRadius: 12, style: .circular)
        .fill(.white)
        .shadow(color: .black.opacity(0.15), radius: 4, y: 2)
    }
    .padding(.horizontal, 16)
  }
}
