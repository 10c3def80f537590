import Foundation
import StillsSupport

/// The ways to describe what Xcode builds.
enum XcodeFormat {
  case project, workspace, xcodeGen, tuistProject, tuistWorkspace

  init?(of file: URL) {
    switch file.lastPathComponent {
    case _ where file.pathExtension == "xcodeproj": self = .project
    case _ where file.pathExtension == "xcworkspace": self = .workspace
    case "project.yml" where XcodeGenSpec.isSpec(file): self = .xcodeGen
    case "Project.swift" where TuistManifests.isManifest(file): self = .tuistProject
    case "Workspace.swift" where TuistManifests.isManifest(file): self = .tuistWorkspace
    default: return nil
    }
  }

  /// Leaves out what a generator made of another description, since it may be absent or stale on
  /// the next machine.
  static func originals(among descriptions: [URL]) -> [URL] {
    descriptions.filter { file in
      func liesBeside(_ formats: XcodeFormat...) -> Bool {
        descriptions.contains {
          $0.parent == file.parent && XcodeFormat(of: $0).map(formats.contains) == true
        }
      }
      return switch XcodeFormat(of: file) {
      case .project: !descriptions.contains(original(of: file)) || original(of: file) == file
      case .workspace:
        // Of one that CocoaPods writes, a repository often keeps only the Package.resolved.
        !liesBeside(.tuistProject, .tuistWorkspace)
          && ((file / "contents.xcworkspacedata").exists || !liesBeside(.project, .xcodeGen))
      case .tuistProject: !liesBeside(.tuistWorkspace)
      case .xcodeGen, .tuistWorkspace: true
      case nil: !(file.mentions(["#if TUIST"]) && liesBeside(.tuistProject, .tuistWorkspace))
      }
    }
  }

  /// The description that an `.xcodeproj` is generated from, or else the project itself.
  static func original(of project: URL) -> URL {
    let manifest = project.parent / "Project.swift"
    if XcodeFormat(of: manifest) != nil { return manifest }
    let spec = project.parent / "project.yml"
    guard XcodeFormat(of: spec) != nil else { return project }
    // A spec that can't be read is reported when its turn comes.
    let name = (try? XcodeGenSpec(at: spec))?.name ?? project.stem
    return name == project.stem ? spec : project
  }
}
