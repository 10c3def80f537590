import Glibc
import StillsFrontEnd

exit(
  SnapshotCommand.run(Array(CommandLine.arguments.dropFirst())) { _, _ in
    try SnapshotCommand.handOver()
  })
