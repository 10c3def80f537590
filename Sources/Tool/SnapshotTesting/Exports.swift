// Tests written for swift-snapshot-testing get these by importing it.
@_exported import Foundation
