import Foundation
import StillsSupport
import SwiftDiagnostics
import SwiftParserDiagnostics
import SwiftSyntax

/// A source file as an iOS debug build reads it, rewritten so that it compiles here.
///
/// It is kept between runs, because parsing a whole app takes seconds.
struct RewrittenSource: Codable {
  struct UnavailablePreview: Codable {
    var preview: PreviewFinder.Found
    var cause: SourceProblem
  }

  /// Relative to the root.
  let file: String
  private(set) var text: Data
  private(set) var interface: FileInterface
  let classes: ClassOutline
  let imports: [String]
  var missingImports: [String]
  /// Whether a name that can't be found may be from the module's own Objective-C.
  var lacksOwnCode: Bool = false

  private(set) var previews: [PreviewFinder.Found]
  /// The previews that the chosen iOS wouldn't have, which are no longer in `text`.
  let unavailablePreviews: [UnavailablePreview]

  /// Nil unless the file is in a test target, or imports a test framework.
  let tests: TestOutline?

  /// Throws if the file has a syntax error.
  init(
    _ source: [UInt8], file: String, configuration: SimulatorConfiguration,
    bundle: Target.Bundle = .main, filePath: String? = nil, testModule: String? = nil
  ) throws {
    var active = source.normalizedSource
    var activeTree = SourceFileSyntax(bytes: active)
    let conditions = ConditionEditor(configuration)
    conditions.walk(activeTree)
    if !conditions.edits.isEmpty {
      active = EditedText(active, edits: conditions.edits).bytes
      activeTree = SourceFileSyntax(bytes: active)
    }
    try Self.checkSyntax(of: activeTree, bytes: active, file: file)

    let availability = AvailabilityEditor(
      system: configuration.system, deploymentTarget: configuration.settings.deploymentTarget)
    availability.walk(activeTree)
    let importRewrite = ImportRewrite(modules: configuration.modules)
    let mainFile = MainFileRewrite(file: file, bytes: active, bundle: bundle)
    var rewrites: [any Rewrite] = [
      importRewrite, AttributeRewrite(), DynamicRewrite(), ManagedMemberRewrite(),
      CoreDataRewrite(),
      ObjCProtocolRewrite(removed: availability.removed.map(\.range)),
      EntryPointRewrite(bundle: bundle),
      OpaqueResultRewrite(), SelectorRewrite(), ClassDescriptionRewrite(), DarwinRewrite(),
      ThreadCheckRewrite(),
      BundleRewrite(bundle: bundle),
      BundleMacroRewrite(bundle: bundle), LocalizedStringRewrite(), InliningRewrite(),
      ObserverRewrite(), OptionalCallRewrite(), OutletRewrite(), PerformRewrite(),
      ProcessInfoRewrite(),
      FilePathRewrite(path: filePath, settings: configuration.settings),
    ]
    if let mainFile { rewrites.append(mainFile) }
    let edits = availability.edits + Rewriter.edits(by: rewrites, in: activeTree)
    let implied = ImpliedImports.modules(of: activeTree, bytes: active).filter {
      configuration.modules.installed.contains($0) && !importRewrite.found.contains($0)
    }
    let isTestCode =
      testModule != nil || !importRewrite.found.isDisjoint(with: ["XCTest", "Testing"])
    tests =
      !isTestCode
      ? nil
      : TestOutline(
        of: activeTree, lines: LineTable(active), file: file, module: testModule,
        unavailable: availability.removed.map { ($0.range, $0.reason) })
    let ending = implied.map { "\nimport \($0)" }.joined() + (tests?.entryPoints ?? "")
    let bytes = EditedText(active, edits: edits).bytes + ending.utf8
    let tree = edits.isEmpty && ending.isEmpty ? activeTree : SourceFileSyntax(bytes: bytes)

    self.file = file
    text = Data(bytes)
    interface = FileInterface(of: tree, name: file)
    classes = ClassOutline(of: activeTree)
    imports = importRewrite.found.union(implied).sorted()
    missingImports = importRewrite.missing
    previews = PreviewFinder.previews(in: tree)
    let declared = availability.removed.isEmpty ? [] : PreviewFinder.previews(in: activeTree)
    unavailablePreviews = declared.compactMap { preview in
      availability.removed.first { $0.range.contains(preview.offset) }.map {
        let line = LineTable(active).line(at: preview.offset)
        return UnavailablePreview(
          preview: preview, cause: SourceProblem(file: file, line: line, message: $0.reason))
      }
    }
  }

  /// For edits that depend on other files, and bring code from the `donors`.
  mutating func apply(_ edits: [TextEdit], borrowingImportsOf donors: [RewrittenSource]) {
    let borrowed = Set(donors.flatMap(\.imports)).subtracting(imports).sorted()
    missingImports += Set(donors.flatMap(\.missingImports)).subtracting(missingImports).sorted()
    let bytes =
      EditedText([UInt8](text), edits: edits).bytes + borrowed.flatMap { "\nimport \($0)".utf8 }
    let tree = SourceFileSyntax(bytes: bytes)
    text = Data(bytes)
    interface = FileInterface(of: tree, name: file)
    previews = PreviewFinder.previews(in: tree)
  }

  private static func checkSyntax(of tree: SourceFileSyntax, bytes: [UInt8], file: String) throws {
    guard tree.hasError else { return }
    let lines = LineTable(bytes)
    let problems = ParseDiagnosticsGenerator.diagnostics(for: tree)
      .filter { $0.diagMessage.severity == .error }
      .map {
        SourceProblem(file: file, line: lines.line(at: $0.position.utf8Offset), message: $0.message)
      }
    guard !problems.isEmpty else { return }
    throw BuildError("\(file) has a syntax error. Mend it, and run again.", problems: problems)
  }
}
