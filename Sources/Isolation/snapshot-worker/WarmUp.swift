import StillsPreviews
import StillsSnapshotModel
import StillsSupport
import StillsTypesetter
import SwiftUI

/// Draws samples before the first fork, so that children find fonts, type metadata and the
/// runtime's caches ready. It must start no thread, task or run loop.
@MainActor
enum WarmUp {
  /// The samples are found as the user's previews are, and told from them by this.
  static let module: String = Reflection.module(of: WarmUp.self)

  private struct StoppedClock: PreviewClock {
    func pass(_ seconds: Double, settle: () -> Bool) {}
  }

  fileprivate struct Sample: View {
    @State private var count: Int = 1
    @Environment(\.colorScheme) private var scheme: ColorScheme

    var body: some View {
      VStack(alignment: .leading) {
        Text("*Count* \(count)").font(.title).foregroundStyle(.secondary)
        Text(verbatim: "Sample").font(.system(size: 15, weight: .semibold)).lineLimit(1)
        Image(systemName: "star.fill").foregroundColor(.orange)
        ForEach(0..<2) { _ in
          HStack {
            Circle().fill(scheme == .dark ? Color.red : .blue).frame(width: 20, height: 20)
            Text(verbatim: "Row")
            Spacer()
          }
        }
        ZStack {
          LinearGradient(colors: [.blue, .purple], startPoint: .top, endPoint: .bottom)
          RoundedRectangle(cornerRadius: 4).fill(.white).shadow(
            color: .black.opacity(0.1), radius: 2, y: 1)
        }
        .frame(maxWidth: .infinity, minHeight: 10, alignment: .leading)
        .overlay { Capsule().stroke() }
      }
      .padding()
      .background(Color.gray.opacity(0.5))
      .clipShape(RoundedRectangle(cornerRadius: 8))
      .background(Color(.systemGroupedBackground))
      .ignoresSafeArea()
    }
  }

  private struct Samples: PreviewProvider {
    static var previews: some View {
      ForEach(0..<1) { _ in Sample().previewDisplayName("Sample") }
    }
  }

  static func run() {
    FontLibrary.shared.warmUp()
    for source in DiscoveredSource.all(in: { $0 == module }) { draw(source) }
  }

  private static func draw(_ source: DiscoveredSource) {
    let options = DrawingOptions(device: Device.standard.name)
    let previews = Result { () throws(PreviewProblem) in try source.split(clock: StoppedClock()) }
    _ = previews.wireBytes
    for preview in (try? previews.get()) ?? [] {
      _ =
        Result { () throws(PreviewProblem) in
          try source.draw(at: preview.address, options: options, clock: StoppedClock())
        }.wireBytes
    }
  }
}

#Preview { WarmUp.Sample() }
