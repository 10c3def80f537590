import StillsReports

/// `snapshot list`: names the snapshots without drawing them.
struct List {
  let session: Session

  func run() throws -> Int32 {
    let workspace = session.workspace
    let results = session.notingKeptReferences(session.selected.map(\.result))
    let report = session.report(of: results)
    return try workspace.publisher.publish(
      Assessment(report, isVerification: false, isStrict: workspace.settings.isStrict))
  }
}
