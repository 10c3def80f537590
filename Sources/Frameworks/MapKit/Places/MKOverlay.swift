import CoreLocation

public protocol MKOverlay: MKAnnotation {
  var boundingMapRect: MKMapRect { get }
}

extension MKOverlay {
  public func intersects(_ rect: MKMapRect) -> Bool { boundingMapRect.intersects(rect) }
}

public enum MKOverlayLevel: Int, Sendable { case aboveRoads, aboveLabels }

open class MKMultiPoint: MKShape {
  /// Callers get a pointer to them, which has to last as long as the shape.
  private var storage: UnsafeMutableBufferPointer<MKMapPoint> = .allocate(capacity: 1)
  public private(set) var pointCount: Int = 0

  deinit { storage.deallocate() }

  var mapPoints: [MKMapPoint] {
    get { Array(storage.prefix(pointCount)) }
    set {
      storage.deallocate()
      storage = .allocate(capacity: max(1, newValue.count))
      pointCount = storage.initialize(fromContentsOf: newValue)
    }
  }

  open var boundingMapRect: MKMapRect { MKMapRect(around: mapPoints) }
  open override var coordinate: CLLocationCoordinate2D { boundingMapRect.center.coordinate }

  open func points() -> UnsafeMutablePointer<MKMapPoint> { storage.baseAddress! }

  open func getCoordinates(
    _ coordinates: UnsafeMutablePointer<CLLocationCoordinate2D>, range: NSRange
  ) {
    for (index, point) in mapPoints.dropFirst(range.location).prefix(range.length).enumerated() {
      coordinates[index] = point.coordinate
    }
  }

  func take(_ points: [MKMapPoint]) { mapPoints = points }
}

open class MKPolyline: MKMultiPoint, MKOverlay {
  public convenience init(points: UnsafePointer<MKMapPoint>, count: Int) {
    self.init()
    take(Array(UnsafeBufferPointer(start: points, count: count)))
  }

  public convenience init(coordinates: UnsafePointer<CLLocationCoordinate2D>, count: Int) {
    self.init()
    take(UnsafeBufferPointer(start: coordinates, count: count).map(MKMapPoint.init))
  }
}

open class MKGeodesicPolyline: MKPolyline {
  override func take(_ points: [MKMapPoint]) { mapPoints = GreatCircle.path(through: points) }
}

open class MKPolygon: MKMultiPoint, MKOverlay {
  public private(set) var interiorPolygons: [MKPolygon]?

  public convenience init(
    points: UnsafePointer<MKMapPoint>, count: Int, interiorPolygons: [MKPolygon]? = nil
  ) {
    self.init()
    take(Array(UnsafeBufferPointer(start: points, count: count)))
    self.interiorPolygons = interiorPolygons
  }

  public convenience init(
    coordinates: UnsafePointer<CLLocationCoordinate2D>, count: Int,
    interiorPolygons: [MKPolygon]? = nil
  ) {
    self.init(
      points: UnsafeBufferPointer(start: coordinates, count: count).map(MKMapPoint.init),
      count: count, interiorPolygons: interiorPolygons)
  }
}

open class MKMultiPolyline: MKShape, MKOverlay {
  public let polylines: [MKPolyline]

  public init(_ polylines: [MKPolyline]) { self.polylines = polylines }

  open var boundingMapRect: MKMapRect { MKMapRect(around: polylines.flatMap(\.mapPoints)) }
  open override var coordinate: CLLocationCoordinate2D { boundingMapRect.center.coordinate }
}

open class MKMultiPolygon: MKShape, MKOverlay {
  public let polygons: [MKPolygon]

  public init(_ polygons: [MKPolygon]) { self.polygons = polygons }

  open var boundingMapRect: MKMapRect { MKMapRect(around: polygons.flatMap(\.mapPoints)) }
  open override var coordinate: CLLocationCoordinate2D { boundingMapRect.center.coordinate }
}

open class MKCircle: MKShape, MKOverlay {
  private var center: CLLocationCoordinate2D = CLLocationCoordinate2D()
  public private(set) var radius: CLLocationDistance = 0

  public convenience init(center: CLLocationCoordinate2D, radius: CLLocationDistance) {
    self.init()
    self.center = center
    self.radius = radius
  }

  public convenience init(mapRect: MKMapRect) {
    let center = mapRect.center.coordinate
    self.init(
      center: center,
      radius: max(mapRect.width, mapRect.height) / 2
        * MKMetersPerMapPointAtLatitude(center.latitude))
  }

  open override var coordinate: CLLocationCoordinate2D { center }

  open var boundingMapRect: MKMapRect {
    let diameter: Double = 2 * radius * MKMapPointsPerMeterAtLatitude(center.latitude)
    return MKMapRect(center: MKMapPoint(center), width: diameter, height: diameter)
  }
}

public struct MKTileOverlayPath: Sendable {
  public var x: Int
  public var y: Int
  public var z: Int
  public var contentScaleFactor: CGFloat

  public init(x: Int, y: Int, z: Int, contentScaleFactor: CGFloat) {
    self.x = x
    self.y = y
    self.z = z
    self.contentScaleFactor = contentScaleFactor
  }
}

open class MKTileOverlay: NSObject, MKOverlay {
  public let urlTemplate: String?
  open var tileSize: CGSize = CGSize(width: 256, height: 256)
  open var canReplaceMapContent: Bool = false
  open var isGeometryFlipped: Bool = false
  open var minimumZ: Int = 0
  open var maximumZ: Int = 21

  public init(urlTemplate: String?) { self.urlTemplate = urlTemplate }

  open var coordinate: CLLocationCoordinate2D { CLLocationCoordinate2D() }
  open var boundingMapRect: MKMapRect { .world }

  open func url(forTilePath path: MKTileOverlayPath) -> URL {
    let values = [
      "{x}": path.x, "{y}": path.y, "{z}": path.z, "{scale}": Int(path.contentScaleFactor),
    ]
    let text = values.reduce(urlTemplate ?? "") { $0.replacing($1.key, with: String($1.value)) }
    return URL(string: text) ?? URL(fileURLWithPath: "/")
  }

  open func loadTile(at path: MKTileOverlayPath, result: @escaping (Data?, (any Error)?) -> Void) {
    result(nil, URLError(.notConnectedToInternet))
  }

  open func loadTile(at path: MKTileOverlayPath) async throws -> Data {
    throw URLError(.notConnectedToInternet)
  }
}
