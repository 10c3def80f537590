import Glibc
import StillsCommands

let words: [String] = Array(CommandLine.arguments.dropFirst())

// For scripts/install, and no command of the user's.
if words == ["--build-frameworks"] { exit(ProjectCommand.buildFrameworks()) }

exit(SnapshotCommand.run(words, runner: ProjectCommand.run))
