import StillsReferences
import StillsReports

/// `snapshot render`: writes each picture, and a gallery of them.
struct Render {
  let loaded: LoadedProject

  func run() throws -> Int32 {
    let context = loaded.context
    try context.checkOutputIsApart()
    let output = try OutputWriter(context.output, keepsPictures: true, console: context.console)
    let folder = context.output.path
    for group in Set(
      loaded.selected.map { FileStorage.folder(of: "\(folder)/\($0.result.id).png") })
    {
      FileStorage.removeAbandonedWrites(in: group)
    }
    let results = try loaded.draw { snapshot, _, result in
      // These pictures are the user's: they stay out of the journal, so no later run deletes them.
      let path = "\(folder)/\(result.id).png"
      try WritePolicy.picture.write(snapshot.encoded(), to: path)
      result.status = .rendered
      result.actual = "\(result.id).png"
    }
    let assessment = Assessment(
      loaded.report(of: results), isVerification: false,
      isStrict: context.settings.isStrict)
    try output.writeDocuments(assessment, root: nil, acceptCommand: "")
    let advice = Advice(console: context.console, output: context.output)
    return try context.printer.print(assessment, advice: ["Gallery:  \(advice.page)"])
  }
}
