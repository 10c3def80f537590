/// The font families that every iPhone has, so that code may force-unwrap a `UIFont` of theirs.
enum BuiltInFonts {
  /// How their family and PostScript names start, in lower case and with letters only.
  private static let prefixes: [String] = """
    academyengraved americantypewriter applecoloremoji applesdgothicneo arial avenir baskerville \
    bodoni bradleyhand chalkboard chalkduster charter cochin copperplate courier didot dinalternate \
    dincondensed futura galvji geezapro georgia gillsans helvetica hiragino hirakaku hiramaru hiramin \
    hoeflertext impact kefa kohinoor markerfelt menlo noteworthy optima palatino papyrus partylet \
    pingfang rockwell savoyelet snellroundhand symbol thonburi timesnewroman trebuchet verdana \
    zapfdingbats zapfino
    """.split(separator: " ").map(String.init)

  static func contains(_ name: String) -> Bool {
    prefixes.contains(where: name.lowercased().filter(\.isLetter).hasPrefix)
  }
}
