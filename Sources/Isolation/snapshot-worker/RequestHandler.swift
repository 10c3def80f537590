import CStillsVirtualWorld
import Foundation
import StillsImageFormats
import StillsPreviews
import StillsSnapshotModel
import StillsSupport
import StillsWorkerClient
import SwiftUI

/// Answers one request, running the user's code only in children.
@MainActor
struct RequestHandler {
  /// Starts a child's answer that is an `AskedScreen`. A `Result` starts with 0 or 1.
  private static let restartTag: UInt8 = 2

  /// Starts one that is an `Exclusion`.
  nonisolated static let exclusionTag: UInt8 = 3

  let sources: [DiscoveredSource]
  let request: WorkerRequest
  let supervisor: Supervisor
  let commonViews: CommonViews?
  let starter: AppStarter

  private var source: DiscoveredSource { sources[request.source] }
  private var module: String { source.source.module }

  func answer() -> [UInt8] {
    switch request.job {
    case .tryStartingApp: return tryStartingApp().wireBytes
    case .test: preconditionFailure("A TestHandler answers it")
    case .split: return split(at: []).wireBytes
    case .splitTogether(let indices): return split(together: indices).wireBytes
    case .draw(let address, let options):
      // A drawing is passed on unread.
      switch draw(at: address, options: options) {
      case .success(let bytes): return bytes
      case .failure(let problem): return Result<Drawing, PreviewProblem>.failure(problem).wireBytes
      }
    }
  }

  private func tryStartingApp() -> Result<StartUpReport?, PreviewProblem> {
    guard starter.hasApp(for: module) else { return .success(nil) }
    return ask { () throws(PreviewProblem) in try starter.start(module, date: request.date) }
  }

  private func startApp() throws(PreviewProblem) {
    if request.startsApp { try starter.start(module, date: request.date) }
  }

  /// A preview tells its device only once its code has run, and a global may have kept the screen
  /// that it saw then. So a child that began with the wrong screen hands over to a fresh one.
  private func draw(
    at address: [Int], options: DrawingOptions, on screen: AskedScreen? = nil,
    excluding exclusions: [Exclusion] = []
  )
    -> Result<[UInt8], PreviewProblem>
  {
    let expected = screen ?? AskedScreen()
    let conditions = AppStarter.Conditions(
      module: module, device: options.device, scale: options.scale, variant: options.variant,
      screen: expected, date: request.date, timeout: request.timeout)
    // An app that started for the command may still break on this device, or in this locale.
    let failure = starter.failure(under: conditions)
    let answer = inChild { () throws(PreviewProblem) in
      for exclusion in exclusions { RepresentedCode.excluded[exclusion.name] = exclusion.cut }
      if let locale = options.variant.deviceLocale { try Locale.makeCurrent(locale) }
      return try source.draw(
        at: address, options: options, clock: VirtualClock(), cleansUp: false, expecting: expected,
        prepare: { () throws(PreviewProblem) in
          guard let failure else { return try startApp() }
          Diagnostics.advise("It is drawn without the app's start-up: \(failure)")
        },
        onOtherScreen: { asked in
          if screen == nil { Supervisor.endChild(with: [Self.restartTag] + asked.wireBytes) }
        })
    }
    if starter.takeWasInterrupted(), failure == nil,
      case .failure(let problem) = Self.decode(answer, as: Drawing.self)
    {
      starter.remember(problem, under: conditions)
      return draw(at: address, options: options, on: screen, excluding: exclusions)
    }
    if case .success(let bytes) = answer, bytes.first == Self.exclusionTag,
      let exclusion = try? Exclusion(wireBytes: Array(bytes.dropFirst()))
    {
      guard !exclusions.contains(where: { $0.name == exclusion.name }) else {
        return .failure(.unsupported(exclusion.cut.summary))
      }
      return draw(at: address, options: options, on: screen, excluding: exclusions + [exclusion])
    }
    guard screen == nil, case .success(let bytes) = answer, bytes.first == Self.restartTag,
      let asked = try? AskedScreen(wireBytes: Array(bytes.dropFirst()))
    else { return answer }
    return draw(at: address, options: options, on: asked, excluding: exclusions)
  }

  private func split(together indices: [Int]) -> Result<[[PreviewDescription]], PreviewProblem> {
    ask { () throws(PreviewProblem) in
      try indices.map { index throws(PreviewProblem) in
        stills_world_begin(request.date)
        return try sources[index].split(clock: VirtualClock())
      }
    }
  }

  /// Where a part breaks, its smaller parts are tried one by one, so that only the broken fail.
  private func split(at path: [Int]) -> Result<[PreviewDescription], PreviewProblem> {
    let whole = ask { () throws(PreviewProblem) in try source.split(at: path, clock: VirtualClock())
    }
    guard case .failure(let problem) = whole else { return whole }

    let outline = try? ask { () throws(PreviewProblem) in try source.outline(at: path) }.get()
    if let count = outline?.partCount {
      let parts = (0..<count).map { (try? split(at: path + [$0]).get()) ?? [] }
      return .success(Self.namingBrokenRows(parts, at: path))
    }
    // There is no telling how many previews a provider's only view would have given.
    if path.isEmpty, source.source.isProvider { return whole }
    var description = outline?.description ?? PreviewDescription()
    description.problem = problem
    return .success([description])
  }

  /// A row of a `ForEach` that breaks while it is made has no address, and its name is lost. If the
  /// other rows have names it had one too, and must not take the number of an unnamed preview.
  private static func namingBrokenRows(_ rows: [[PreviewDescription]], at path: [Int])
    -> [PreviewDescription]
  {
    let made = rows.joined().filter { !$0.address.isEmpty }
    let areNamed = !made.isEmpty && made.allSatisfy { $0.displayName?.isEmpty == false }
    return rows.enumerated().flatMap { index, row in
      guard var broken = row.first, broken.address.isEmpty else { return row }
      broken.address = path + [index, 0]
      if areNamed { broken.displayName = "broken row \(index + 1)" }
      return [broken]
    }
  }

  private func ask<Answer: WireValue>(_ job: () throws(PreviewProblem) -> Answer)
    -> Result<Answer, PreviewProblem>
  {
    let answer = inChild { () throws(PreviewProblem) in
      try startApp()
      return try job()
    }
    _ = starter.takeWasInterrupted()
    return Self.decode(answer, as: Answer.self)
  }

  private static func decode<Answer: WireValue>(
    _ answer: Result<[UInt8], PreviewProblem>, as type: Answer.Type
  ) -> Result<Answer, PreviewProblem> {
    answer.flatMap {
      (try? Result(wireBytes: $0)) ?? .failure(.failed(WireError.damaged.description))
    }
  }

  /// The job's `Result` in wire form, or why the child gave none.
  private func inChild<Answer: WireValue>(_ job: () throws(PreviewProblem) -> Answer)
    -> Result<[UInt8], PreviewProblem>
  {
    commonViews?.prepare(beforeRunning: source)
    return supervisor.run(timeout: request.timeout) {
      stills_world_begin(request.date)
      Diagnostics.noteAllParts()
      DeferredPicture.deferFromNowOn()
      defer { commonViews?.report() }
      return Result(catching: job).wireBytes
    }
  }
}

extension PartOutline: WireValue {
  package func write(to writer: inout WireWriter) {
    writer.write(partCount)
    writer.write(description)
  }

  package init(from reader: inout WireReader) throws(WireError) {
    try self.init(partCount: reader.read(), description: reader.read())
  }
}
