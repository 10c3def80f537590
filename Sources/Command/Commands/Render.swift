import StillsReferences
import StillsReports

/// `snapshot render`: writes each picture, and a gallery of them.
struct Render {
  let session: Session

  func run() throws -> Int32 {
    let workspace = session.workspace
    try workspace.checkOutputIsApart()
    let output = try OutputWriter(workspace.output, keepsPictures: true, console: workspace.console)
    let folder = workspace.output.path
    let results = try session.draw { snapshot, _, result in
      // These pictures are the user's: they stay out of the journal, so no later run deletes them.
      try FileStorage.write(snapshot.encoded(), to: "\(folder)/\(result.id).png")
      (result.status, result.actual) = (.rendered, "\(result.id).png")
    }
    let assessment = Assessment(
      workspace.report(of: results, notices: session.notices), isVerification: false,
      isStrict: workspace.settings.isStrict)
    try output.writeDocuments(assessment, root: nil, acceptCommand: "")
    let advice = Advice(console: workspace.console, output: workspace.output)
    return try workspace.publisher.publish(assessment, advice: ["Gallery:  \(advice.page)"])
  }
}
