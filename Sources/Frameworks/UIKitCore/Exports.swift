@_exported import CoreGraphics
@_exported import Foundation
@_exported import StillsFoundation

@_exported import struct StillsResources.ColorResource
@_exported import struct StillsResources.ImageResource
