import Combine
@_exported import CoreGraphics
@_exported import Foundation
// Linux's own networking and XML types, not imitations: a file that imports them too sees one of each.
@_exported import FoundationNetworking
@_exported import FoundationXML

// On Apple's platforms Foundation alone is enough to declare a view model.
public typealias ObservableObject = Combine.ObservableObject
public typealias Published = Combine.Published
