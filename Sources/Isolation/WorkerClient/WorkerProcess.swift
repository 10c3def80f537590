import CStillsProcess
import Foundation
import StillsSnapshotModel

/// One run of `snapshot-worker`, which ends by itself when its channel closes.
final class WorkerProcess {
  /// What makes every machine look the same to a preview.
  private static let fixedEnvironment: [String] = [
    "TZ=UTC", "LANG=en_US.UTF-8", "SWIFT_DETERMINISTIC_HASHING=1", "SWIFT_BACKTRACE=enable=no",
    "XCODE_RUNNING_FOR_PREVIEWS=1",
    // Core Foundation reads these as it is loaded, and keeps user defaults there.
    "HOME=\(PreviewPaths.home)", "CFFIXED_USER_HOME=\(PreviewPaths.home)",
    // Otherwise every child would look up the same symbols again.
    "LD_BIND_NOW=1",
  ]
  /// What the worker needs to find its libraries, its scratch folder and the symbolizer.
  private static let inheritedVariables: Set<String> = ["LD_LIBRARY_PATH", "PATH", "TMPDIR"]

  private let id: pid_t
  private let channel: Channel

  init(executable: String, configuration: WorkerConfiguration) throws(WorkerError) {
    let inherited = ProcessInfo.processInfo.environment
      .filter { Self.inheritedVariables.contains($0.key) || $0.key.hasPrefix("STILLS_") }
      .map { "\($0.key)=\($0.value)" }.sorted()
    let bundle = configuration.mainBundle.map { URL(fileURLWithPath: $0) }
    let alias = bundle.map {
      "\(PreviewPaths.folder(PreviewPaths.bundleDescriptor))/\($0.lastPathComponent)"
    }
    let app = "STILLS_APP_EXECUTABLE=\(alias ?? PreviewPaths.home)/Main"
    let folders = [
      StillsOpenFolder(
        path: strdup(bundle?.deletingLastPathComponent().path ?? "/"),
        descriptor: PreviewPaths.bundleDescriptor),
      StillsOpenFolder(
        path: strdup(configuration.checkout ?? "/"), descriptor: PreviewPaths.checkoutDescriptor),
    ]
    defer { for folder in folders { free(folder.path) } }
    let variables = (Self.fixedEnvironment + [app] + inherited).map { strdup($0) }
    defer { for variable in variables { free(variable) } }
    var id: Int32 = 0
    var descriptor: Int32 = -1
    let error = stills_spawn_worker(
      executable, variables + [nil], folders, folders.count, configuration.shufflesAddresses, &id,
      &descriptor)
    guard error == 0 else {
      throw WorkerError(
        """
        Can't start \(executable): \(String(cString: strerror(error))). It belongs beside the \
        snapshot command; build or install Stills again.
        """)
    }
    self.id = id
    channel = Channel(descriptor: descriptor)
  }

  deinit {
    close(channel.descriptor)
    while waitpid(id, nil, 0) < 0, errno == EINTR {}
  }

  /// The answer to a message, or nil if the worker is gone.
  func ask<Answer: WireValue>(_ message: some WireValue) -> Result<Answer, PreviewProblem>? {
    guard channel.send(message.wireBytes), let bytes = channel.receive() else { return nil }
    do {
      return try Result(wireBytes: bytes)
    } catch {
      return .failure(.failed(error.description))
    }
  }
}
