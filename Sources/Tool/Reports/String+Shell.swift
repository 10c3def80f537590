extension String {
  /// One word for a POSIX shell, in quotes only if it needs them.
  package var shellQuoted: String {
    let isPlain = { (character: Character) in
      character.isASCII
        && (character.isLetter || character.isNumber || "-_./+,:=".contains(character))
    }
    if !isEmpty, allSatisfy(isPlain) { return self }
    // By scalars, since a quote with a combining mark after it is still a quote to the shell.
    return "'" + unicodeScalars.map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
  }
}
