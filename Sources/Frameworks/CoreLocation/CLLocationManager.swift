@_exported import CStillsStatuses
import Foundation

/// What locations are wanted for.
public enum CLActivityType: Int, Sendable {
  case other = 1
  case automotiveNavigation, fitness, otherNavigation, airborne
}

/// Which side of the device a heading is measured from.
public enum CLDeviceOrientation: Int32, Sendable {
  case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown
}

public typealias CLHeadingComponentValue = Double

/// A compass reading.
open class CLHeading: NSObject, @unchecked Sendable {
  open var magneticHeading: CLLocationDirection { 0 }
  open var trueHeading: CLLocationDirection { -1 }
  open var headingAccuracy: CLLocationDirection { -1 }
  open var x: CLHeadingComponentValue { 0 }
  open var y: CLHeadingComponentValue { 0 }
  open var z: CLHeadingComponentValue { 0 }
  open var timestamp: Date { .distantPast }
}

/// Hears from a location manager. Without permission it only ever hears of the authorization.
public protocol CLLocationManagerDelegate: NSObjectProtocol {
  func locationManagerDidChangeAuthorization(_ manager: CLLocationManager)
  func locationManager(
    _ manager: CLLocationManager, didChangeAuthorization status: CLAuthorizationStatus)
  func locationManager(_ manager: CLLocationManager, didUpdateLocations locations: [CLLocation])
  func locationManager(_ manager: CLLocationManager, didFailWithError error: any Error)
}

extension CLLocationManagerDelegate {
  /// As on iOS, the older method is called only where the newer one is absent.
  public func locationManagerDidChangeAuthorization(_ manager: CLLocationManager) {
    locationManager(manager, didChangeAuthorization: manager.authorizationStatus)
  }

  public func locationManager(
    _ manager: CLLocationManager, didChangeAuthorization status: CLAuthorizationStatus
  ) {}
  public func locationManager(
    _ manager: CLLocationManager, didUpdateLocations locations: [CLLocation]
  ) {}
  public func locationManager(_ manager: CLLocationManager, didFailWithError error: any Error) {}
}

/// A location manager whose request for permission is never answered.
open class CLLocationManager: NSObject {
  open weak var delegate: (any CLLocationManagerDelegate)? {
    didSet { reportAuthorization() }
  }
  open var headingOrientation: CLDeviceOrientation = .portrait
  public private(set) var monitoredRegions: Set<CLRegion> = []
  public private(set) var rangedBeaconConstraints: Set<CLBeaconIdentityConstraint> = []
  open var desiredAccuracy: CLLocationAccuracy = kCLLocationAccuracyBest
  open var distanceFilter: CLLocationDistance = kCLDistanceFilterNone
  open var headingFilter: CLLocationDegrees = 1
  open var activityType: CLActivityType = .other
  open var allowsBackgroundLocationUpdates: Bool = false
  open var showsBackgroundLocationIndicator: Bool = false
  open var pausesLocationUpdatesAutomatically: Bool = true

  open var location: CLLocation? { nil }
  open var heading: CLHeading? { nil }
  open var authorizationStatus: CLAuthorizationStatus { .notDetermined }
  open var accuracyAuthorization: CLAccuracyAuthorization { .fullAccuracy }

  open var maximumRegionMonitoringDistance: CLLocationDistance { 2_128_000 }
  open var isAuthorizedForWidgetUpdates: Bool { false }

  open class func significantLocationChangeMonitoringAvailable() -> Bool { true }
  open class func isMonitoringAvailable(for kind: AnyClass) -> Bool {
    kind is CLCircularRegion.Type
  }
  open class func isRangingAvailable() -> Bool { false }
  open class func authorizationStatus() -> CLAuthorizationStatus { .notDetermined }
  open class func locationServicesEnabled() -> Bool { true }
  open class func headingAvailable() -> Bool { false }

  open func requestWhenInUseAuthorization() {}
  open func requestAlwaysAuthorization() {}
  open func requestLocation() {}
  open func startUpdatingLocation() {}
  open func stopUpdatingLocation() {}
  open func startUpdatingHeading() {}
  open func stopUpdatingHeading() {}
  open func startMonitoringSignificantLocationChanges() {}
  open func stopMonitoringSignificantLocationChanges() {}
  open func startMonitoringVisits() {}
  open func stopMonitoringVisits() {}
  open func dismissHeadingCalibrationDisplay() {}
  open func requestState(for region: CLRegion) {}
  open func startMonitoring(for region: CLRegion) { monitoredRegions.update(with: region) }
  open func stopMonitoring(for region: CLRegion) { monitoredRegions.remove(region) }

  open func startRangingBeacons(satisfying constraint: CLBeaconIdentityConstraint) {
    rangedBeaconConstraints.insert(constraint)
  }

  open func stopRangingBeacons(satisfying constraint: CLBeaconIdentityConstraint) {
    rangedBeaconConstraints.remove(constraint)
  }

  open func requestTemporaryFullAccuracyAuthorization(
    withPurposeKey key: String, completion: (((any Error)?) -> Void)? = nil
  ) {
    completion?(CLError(.promptDeclined))
  }

  open func requestTemporaryFullAccuracyAuthorization(withPurposeKey key: String) async throws {
    throw CLError(.promptDeclined)
  }

  /// iOS tells a new manager's delegate how things stand, on the next turn of the run loop.
  private func reportAuthorization() {
    nonisolated(unsafe) let manager = self
    DispatchQueue.main.async { manager.delegate?.locationManagerDidChangeAuthorization(manager) }
  }
}
