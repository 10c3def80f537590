import Glibc
import StillsCommands

exit(SnapshotCommand.run(Array(CommandLine.arguments.dropFirst()), runner: ProjectCommand.run))
