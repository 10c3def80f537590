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
      let path = "\(folder)/\(result.id).png"
      FileStorage.removeAbandonedWrites(in: FileStorage.folder(of: path))
      try WritePolicy.picture.write(snapshot.encoded(), to: path)
      (result.status, result.actual) = (.rendered, "\(result.id).png")
    }
    let assessment = Assessment(
      session.report(of: results), isVerification: false,
      isStrict: workspace.settings.isStrict)
    try output.writeDocuments(assessment, root: nil, acceptCommand: "")
    let advice = Advice(console: workspace.console, output: workspace.output)
    return try workspace.publisher.publish(assessment, advice: ["Gallery:  \(advice.page)"])
  }
}
