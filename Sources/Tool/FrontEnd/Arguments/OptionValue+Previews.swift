import StillsSnapshotModel
import StillsSupport

extension OptionValue {
  func deviceName() throws -> String {
    try checkDevice(text)
    return text
  }

  func system() throws -> SystemVersion {
    guard let system = Int(text).flatMap(SystemVersion.init) else {
      throw invalid(SystemVersion.choices)
    }
    return system
  }

  func variants() throws -> [Variant] {
    let variants: [Variant]
    do {
      variants = try Variant.list(parsing: text)
    } catch {
      let known = ["dark", "rtl", "landscape"] + Variant.textSizes
      throw UsageError("\(label): \(error)\(Suggestion.advice(for: error.text, among: known))")
    }
    for device in variants.compactMap(\.device) { try checkDevice(device) }
    return variants
  }

  func step() throws -> Step {
    do {
      return try Step(parsing: text)
    } catch {
      throw UsageError("\(label): \(error)")
    }
  }

  private func checkDevice(_ name: String) throws {
    guard Device.named(name) == nil else { return }
    let names = Device.all.map(\.name)
    let advice = Suggestion.advice(for: name, among: names)
    throw UsageError(
      "\(label): there is no device '\(name)'."
        + (advice.isEmpty ? " The devices are: \(names.joined(separator: ", "))." : advice))
  }
}
