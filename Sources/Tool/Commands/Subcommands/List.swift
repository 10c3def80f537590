import StillsReports

/// `snapshot list`: names the snapshots without drawing them.
struct List {
  let loaded: LoadedProject

  func run() throws -> Int32 {
    let context = loaded.context
    let results = loaded.notingKeptReferences(loaded.selected.map(\.result))
    let report = loaded.report(of: results)
    return try context.printer.print(
      Assessment(report, isVerification: false, isStrict: context.settings.isStrict))
  }
}
