import CStillsProcess
import Glibc
import StillsSnapshotModel
import StillsWorkerClient

let command: Channel = Channel(descriptor: STILLS_WORKER_CHANNEL)
guard let message = command.receive(),
  let configuration = try? WorkerConfiguration(wireBytes: message)
else {
  let complaint = "snapshot-worker is started by the snapshot command of the same build.\n"
  write(STDERR_FILENO, complaint, complaint.utf8.count)
  exit(2)
}

do {
  try Server(configuration, command: command).serve()
} catch {
  command.send(Result<[PreviewSource], PreviewProblem>.failure(error).wireBytes)
}
// The user's libraries may have exit handlers.
_exit(0)
