import Foundation

/// An app of many features, some of which use a module that is missing here.
///
/// A feature is four files: a model, a store, a row and a screen. All views use one theme, and each
/// screen leads to the row of the next feature.
struct GeneratedApp {
  /// One store in so many talks to the missing module, and its screen shows a view from it.
  private static let foreignShare: Int = 5

  let project: ScratchProject
  let featureCount: Int

  var fileCount: Int { featureCount * 4 + 2 }

  init(folder: String, featureCount: Int) throws {
    project = try ScratchProject(folder: folder)
    self.featureCount = featureCount
    try project.write(Self.theme, to: "Theme")
    for number in 0..<featureCount {
      let isForeign = number % Self.foreignShare == Self.foreignShare - 1
      let next = (number + 1) % featureCount
      try project.write(Self.model(number), to: "Item\(number)")
      try project.write(Self.store(number, isForeign: isForeign), to: "Store\(number)")
      try project.write(Self.row(number), to: "Row\(number)")
      try project.write(
        Self.screen(number, next: next, isForeign: isForeign), to: "Screen\(number)")
    }
  }

  func edit(_ name: String, replacing old: String, with new: String) throws {
    let path = "\(project.folder)/\(name).swift"
    let text = try String(contentsOfFile: path, encoding: .utf8)
    guard text.contains(old) else { throw BenchmarkError("\(path) doesn't hold \(old).") }
    try text.replacing(old, with: new).write(toFile: path, atomically: true, encoding: .utf8)
  }

  private static let theme: String = """
    enum Theme {
      static let accent = Color.teal
      static let card = Color(white: 0.95)
      static let spacing: CGFloat = 12
    }
    """

  private static func model(_ number: Int) -> String {
    """
    struct Item\(number): Identifiable, Hashable, Codable {
      enum Kind: String, CaseIterable, Codable { case income, expense, transfer }

      var id: Int
      var title: String
      var amount: Double
      var kind: Kind = .expense

      static let samples = (1...5).map { Item\(number)(id: $0, title: "Item", amount: Double($0)) }
    }
    """
  }

  private static func store(_ number: Int, isForeign: Bool) -> String {
    let foreign = """
        private let client = TelemetryClient(name: "store")

        func upload() { client.send(TelemetryEvent(count: items.count)) }
        func status() -> TelemetryStatus { client.status }
      """
    return """
      \(isForeign ? "import AbsentTelemetry" : "")

      @MainActor final class Store\(number): ObservableObject {
        @Published var items = Item\(number).samples
        @Published var query = ""
      \(isForeign ? foreign : "  func upload() { items.removeAll() }")

        var total: Double { items.map(\\.amount).reduce(0, +) }
        var shown: [Item\(number)] { items.filter { query.isEmpty || $0.title.contains(query) } }
      }
      """
  }

  private static func row(_ number: Int) -> String {
    """
    struct Row\(number): View {
      let item: Item\(number)

      var body: some View {
        HStack(spacing: Theme.spacing) {
          Image(systemName: "cart").foregroundStyle(Theme.accent)
          VStack(alignment: .leading) {
            Text(item.title).font(.headline)
            Text(item.kind.rawValue).font(.caption).foregroundStyle(.secondary)
          }
          Spacer()
          Text(item.amount, format: .number)
        }
        .padding(10)
        .background(Theme.card, in: RoundedRectangle(cornerRadius: 8))
      }
    }

    #Preview { Row\(number)(item: Item\(number)(id: 1, title: "Coffee", amount: 3)) }
    """
  }

  private static func screen(_ number: Int, next: Int, isForeign: Bool) -> String {
    """
    \(isForeign ? "import AbsentTelemetry" : "")

    struct Screen\(number): View {
      @StateObject private var store = Store\(number)()
      @State private var showsMore = false

      var body: some View {
        NavigationStack {
          List {
            Section("Total") { Text(store.total, format: .number).foregroundStyle(Theme.accent) }
            \(isForeign ? "TelemetryBanner(status: store.status())" : "")
            ForEach(store.shown) { Row\(number)(item: $0) }
            Toggle("More", isOn: $showsMore)
          }
          .navigationTitle("Feature \(number)")
          .toolbar { Button("Upload") { store.upload() } }
          .sheet(isPresented: $showsMore) { Row\(next)(item: Item\(next).samples[0]) }
        }
      }
    }

    #Preview { Screen\(number)() }
    """
  }
}
