extension String {
  /// Text from a project, made safe to print: it can't steer a terminal, start a line of its own
  /// or give a command to a CI runner.
  package func printable(newline: String = "\\n") -> String {
    withoutControls(newline: newline).withoutLogCommands()
  }

  /// Control characters are spelled out.
  package func withoutControls(newline: String) -> String {
    guard utf8.contains(where: { $0 < 0x20 || $0 >= 0x7F }) else { return self }
    return unicodeScalars.map { scalar in
      if scalar == "\n" { return newline }
      let properties = scalar.properties
      let isUnsafe = properties.generalCategory == .control || properties.isNoncharacterCodePoint
      return isUnsafe && scalar != "\t" ? scalar.escaped(asASCII: true) : String(scalar)
    }.joined()
  }

  /// Runners obey `##[name]`, `##vso[…]` and `##teamcity[…]` anywhere, and `::name::` at the start
  /// of a line. A backslash breaks each of them.
  private func withoutLogCommands() -> String {
    var result = ""
    var hashes = 0
    var isLineBlank = true
    var previous: Unicode.Scalar = "\n"
    for scalar in unicodeScalars {
      if (scalar == "[" && hashes >= 2) || (scalar == ":" && previous == ":" && isLineBlank) {
        result += "\\"
      }
      result.unicodeScalars.append(scalar)
      let isLetter = scalar.properties.isAlphabetic
      if scalar == "#" {
        hashes = previous == "#" ? hashes + 1 : 1
      } else if !isLetter {
        hashes = 0
      }
      isLineBlank = scalar == "\n" || (isLineBlank && !isLetter)
      previous = scalar
    }
    return result
  }
}
