import Glibc
import StillsCommand

exit(SnapshotCommand.run(Array(CommandLine.arguments.dropFirst()), runner: ProjectCommand.run))
