import Foundation
import StillsSupport

/// Keeps a module's objects, each for as long as its text and the names that it uses are the same.
///
/// The compiler's driver would go by dates and absolute paths, which a restored cache has lost, and
/// would recompile a file's users for an edit in its `#Preview`. An object is never overwritten, so a
/// build that fails or is killed leaves nothing that could be taken for something else.
final class ObjectStore {
  private struct Entry: Codable {
    var name: String
    /// The fingerprints of the file's text and of the interface that the object is right for.
    var text: String
    var interface: String
  }

  private struct Ledger: Codable {
    /// By the path that the compiler is given.
    var entries: [String: Entry] = [:]
    /// `digestsForObjects`, by the fingerprint of the interface.
    var interfaces: [String: [String: String]] = [:]
  }

  private let folder: URL
  private var ledger: Ledger
  /// The names that differ between two interfaces, by both fingerprints.
  private var changes: [String: [String]] = [:]

  private var ledgerFile: URL { folder / "ledger.json" }

  init(in folder: URL) throws {
    self.folder = folder
    try folder.createFolder()
    let stored = try? JSONDecoder().decode(Ledger.self, from: (folder / "ledger.json").contents())
    ledger = stored ?? Ledger()
    let present = Set(try FileManager.default.contentsOfDirectory(atPath: folder.path))
    ledger.entries = ledger.entries.filter { present.contains($0.value.name + ".o") }
  }

  func object(of path: String) -> URL? {
    ledger.entries[path].map { file($0.name, "o") }
  }

  func hasObject(of path: String, text: String, for interface: ModuleInterface) -> Bool {
    guard let entry = ledger.entries[path], entry.text == text else { return false }
    guard entry.interface != interface.fingerprint else { return true }
    let changed = names(changedFrom: entry.interface, to: interface)
    return !changed.contains(ModuleInterface.everything)
      && uses(of: entry)?.holdsAny(of: changed) == false
  }

  /// Where the compiler is to write.
  func outputs(for path: String, text: String, interface: ModuleInterface)
    -> (object: URL, dependencies: URL)
  {
    let name = Fingerprint.of([path, text, interface.fingerprint])
    return (file(name, "o"), file(name, "swiftdeps"))
  }

  /// Takes in what the compiler has written for each text, by path.
  func add(_ texts: [String: String], interface: ModuleInterface) throws {
    note(interface)
    var known: [String: [String]] = [:]
    for (path, text) in texts {
      let (object, dependencies) = outputs(for: path, text: text, interface: interface)
      let data = (try? dependencies.contents()) ?? Data()
      if let uses = UsedNames(dependencies: data, writtenTo: dependencies.path, known: &known) {
        try file(object.stem, "uses").update(to: Data(uses.text))
      }
      ledger.entries[path] = Entry(name: object.stem, text: text, interface: interface.fingerprint)
    }
    try save()
  }

  /// For an interface that the objects still fit, although its names now lead elsewhere.
  func renew(_ interface: ModuleInterface) {
    ledger.interfaces[interface.fingerprint] = interface.digestsForObjects
  }

  /// Notes that these objects are right for the interface, and deletes all others.
  func settle(_ paths: [String], for interface: ModuleInterface) throws {
    note(interface)
    let wanted = Set(paths)
    ledger.entries = ledger.entries.filter { wanted.contains($0.key) }
    for path in paths { ledger.entries[path]?.interface = interface.fingerprint }
    ledger.interfaces = ledger.interfaces.filter { $0.key == interface.fingerprint }
    try save()
    let kept = ledger.entries.values.flatMap { [file($0.name, "o"), file($0.name, "uses")] }
    folder.removeAll(but: kept + [ledgerFile])
  }

  private func names(changedFrom old: String, to interface: ModuleInterface) -> [String] {
    if let known = changes[old + interface.fingerprint] { return known }
    note(interface)
    guard let before = ledger.interfaces[old], let now = ledger.interfaces[interface.fingerprint]
    else { return [ModuleInterface.everything] }
    let changed = Array(Set(before.keys).union(now.keys).filter { before[$0] != now[$0] })
    changes[old + interface.fingerprint] = changed
    return changed
  }

  private func note(_ interface: ModuleInterface) {
    guard ledger.interfaces[interface.fingerprint] == nil else { return }
    ledger.interfaces[interface.fingerprint] = interface.digestsForObjects
  }

  /// Nil if they are unknown, and so may be any.
  private func uses(of entry: Entry) -> UsedNames? {
    (try? file(entry.name, "uses").contents()).map { UsedNames(text: [UInt8]($0)) }
  }

  private func save() throws {
    try ledgerFile.update(to: JSONEncoder().encode(ledger))
  }

  private func file(_ name: String, _ suffix: String) -> URL { folder / "\(name).\(suffix)" }
}
