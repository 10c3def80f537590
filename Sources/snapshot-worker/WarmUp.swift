import StillsDrawing
import StillsPreviews
import StillsResources
import StillsTypesetter
import SwiftUI

/// Draws a sample before the first fork, so that children find fonts, type metadata and the
/// runtime's caches ready. It must start no thread, task or run loop.
@MainActor
enum WarmUp {
  private struct StoppedClock: PreviewClock {
    func pass(_ seconds: Double, settle: () -> Bool) {}
  }

  private struct Sample: View {
    @State private var count: Int = 1
    @Environment(\.colorScheme) private var scheme: ColorScheme

    var body: some View {
      VStack(alignment: .leading) {
        Text("Count \(count)").font(.title).foregroundStyle(.secondary)
        Text(verbatim: "Sample").font(.system(size: 15, weight: .semibold)).lineLimit(1)
        Image(systemName: "star.fill").foregroundColor(.orange)
        ForEach(0..<2) { _ in
          HStack {
            Circle().fill(scheme == .dark ? Color.red : .blue).frame(width: 20, height: 20)
            Spacer()
          }
        }
      }
      .padding()
      .background(Color.gray.opacity(0.5))
      .clipShape(RoundedRectangle(cornerRadius: 8))
      .shadow(radius: 2)
    }
  }

  struct Samples: PreviewProvider {
    static var previews: some View {
      ForEach(0..<1) { _ in Sample().previewDisplayName("Sample") }
    }
  }

  static func run() {
    FontLibrary.shared.warmUp()
    let source = DiscoveredSource(provider: Samples.self)
    let options = DrawingOptions(device: Device.standard.name)
    for preview in (try? source.split(clock: StoppedClock())) ?? [] {
      let drawing = try? source.draw(at: preview.address, options: options, clock: StoppedClock())
      _ = drawing?.wireBytes
    }
  }
}
