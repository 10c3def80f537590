@_exported import AVFoundation
@_exported import CStillsStatuses
@_exported import StillsServices

public enum SFSpeechRecognitionTaskHint: Int, Sendable {
  case unspecified
  case dictation
  case search
  case confirmation
}

public enum SFSpeechRecognitionTaskState: Int, Sendable {
  case starting
  case running
  case finishing
  case canceling
  case completed
}

/// It has no requirements, as availability never changes.
public protocol SFSpeechRecognizerDelegate: NSObjectProtocol {}

public protocol SFSpeechRecognitionTaskDelegate: NSObjectProtocol {
  func speechRecognitionTask(
    _ task: SFSpeechRecognitionTask, didFinishSuccessfully successfully: Bool)
}

extension SFSpeechRecognitionTaskDelegate {
  public func speechRecognitionTask(
    _ task: SFSpeechRecognitionTask, didFinishSuccessfully successfully: Bool
  ) {}
}

open class SFSpeechRecognitionRequest: NSObject, @unchecked Sendable {
  open var shouldReportPartialResults: Bool = true
  open var requiresOnDeviceRecognition: Bool = false
  open var addsPunctuation: Bool = false
  open var contextualStrings: [String] = []
  open var taskHint: SFSpeechRecognitionTaskHint = .unspecified
}

open class SFSpeechURLRecognitionRequest: SFSpeechRecognitionRequest, @unchecked Sendable {
  public let url: URL

  public init(url: URL) {
    self.url = url
  }

}

open class SFSpeechAudioBufferRecognitionRequest: SFSpeechRecognitionRequest, @unchecked Sendable {
  open func append(_ buffer: AVAudioPCMBuffer) {}
  open func appendAudioSampleBuffer(_ buffer: CMSampleBuffer) {}
  open func endAudio() {}
}

open class SFTranscriptionSegment: NSObject, @unchecked Sendable {
  public let substring: String = ""
  public let substringRange: NSRange = NSRange()
  public let timestamp: TimeInterval = 0
  public let duration: TimeInterval = 0
  public let confidence: Float = 0
  public let alternativeSubstrings: [String] = []
}

open class SFTranscription: NSObject, @unchecked Sendable {
  public let formattedString: String = ""
  public let segments: [SFTranscriptionSegment] = []
}

open class SFSpeechRecognitionResult: NSObject, @unchecked Sendable {
  public let bestTranscription: SFTranscription = .init()
  public let transcriptions: [SFTranscription] = []
  public let isFinal: Bool = true
}

open class SFSpeechRecognitionTask: NSObject, @unchecked Sendable {
  /// "Request is not authorized", in the documentation of this property.
  public let error: (any Error)? = NSError(domain: "kAFAssistantErrorDomain", code: 1700)
  public private(set) var isCancelled: Bool = false
  open var state: SFSpeechRecognitionTaskState { .completed }
  open var isFinishing: Bool { false }

  open func cancel() { isCancelled = true }
  open func finish() {}
}

/// Has neither permission nor a network, so that each task fails.
open class SFSpeechRecognizer: NSObject, @unchecked Sendable {
  public let locale: Locale
  open weak var delegate: (any SFSpeechRecognizerDelegate)?
  open var defaultTaskHint: SFSpeechRecognitionTaskHint = .unspecified
  open var supportsOnDeviceRecognition: Bool = false
  open var queue: OperationQueue = .main
  open var isAvailable: Bool { false }

  public init?(locale: Locale = .current) { self.locale = locale }
  open class func authorizationStatus() -> SFSpeechRecognizerAuthorizationStatus { .notDetermined }
  open class func requestAuthorization(
    _ handler: @escaping (SFSpeechRecognizerAuthorizationStatus) -> Void
  ) {}
  open class func supportedLocales() -> Set<Locale> {
    Unavailable.value([], for: "The list of languages for speech")
  }

  @discardableResult open func recognitionTask(
    with request: SFSpeechRecognitionRequest,
    resultHandler: @escaping (SFSpeechRecognitionResult?, (any Error)?) -> Void
  ) -> SFSpeechRecognitionTask {
    let task = SFSpeechRecognitionTask()
    Reply.send { resultHandler(nil, task.error) }
    return task
  }

  @discardableResult open func recognitionTask(
    with request: SFSpeechRecognitionRequest, delegate: any SFSpeechRecognitionTaskDelegate
  ) -> SFSpeechRecognitionTask {
    let task = SFSpeechRecognitionTask()
    Reply.send { delegate.speechRecognitionTask(task, didFinishSuccessfully: false) }
    return task
  }
}
