/// The wait from saving one file of a project to the verdicts on all its previews.
enum Editing {
  /// The scene's own file makes twenty.
  private static let featureCount: Int = 19
  private static let rounds: Int = 3

  static func rows(scratch: String) throws -> [Row] {
    let project = try ScratchProject(folder: "\(scratch)/edited")
    for number in 1...featureCount {
      try project.write(feature(number, label: "Refresh"), to: "Feature\(number)")
    }
    try project.run("record", expecting: featureCount, "recorded")
    let costs = try (1...rounds).map { round in
      try project.write(feature(7, label: "Reload \(round)"), to: "Feature7")
      return try project.run("verify", expecting: 1, "changed")
    }
    return [
      Row(
        work: "One edited file in a 20-file project → new verdict",
        basis: "elapsed; \(costs.map(\.cpu).median.duration) of CPU time",
        figure: costs.map(\.wall).median, unit: " s", target: .atMost(3))
    ]
  }

  private static func feature(_ number: Int, label: String) -> String {
    """
    struct Feature\(number): View {
      @State private var refreshes = 0
      @State private var showsUnread = true

      var body: some View {
        ActivityScreen(number: \(number) + refreshes)
          .overlay(alignment: .bottom) {
            VStack(spacing: 12) {
              Toggle("Unread only", isOn: $showsUnread)
              Button("\(label)", systemImage: "arrow.clockwise") { refreshes += 1 }
                .buttonStyle(.borderedProminent)
            }
            .padding()
            .background(.white, in: RoundedRectangle(cornerRadius: 16))
            .padding()
          }
      }
    }

    #Preview { Feature\(number)() }
    """
  }
}
