import Foundation
import StillsCommand

exit(SnapshotCommand.run(Array(CommandLine.arguments.dropFirst())))
