// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import CStillsStatuses
@_exported import StillsServices

public let CBCentralManagerOptionShowPowerAlertKey: String = "kCBInitOptionShowPowerAlert"
public let CBCentralManagerOptionRestoreIdentifierKey: String = "kCBRestoreIdentifierKey"
public let CBCentralManagerScanOptionAllowDuplicatesKey: String = "kCBScanOptionAllowDuplicates"
public let CBCentralManagerRestoredStatePeripheralsKey: String = "kCBRestoredPeripherals"
public let CBCentralManagerRestoredStateScanServicesKey: String = "kCBRestoredScanServices"
public let CBConnectPeripheralOptionNotifyOnConnectionKey: String =
  "kCBConnectOptionNotifyOnConnection"
public let CBConnectPeripheralOptionNotifyOnDisconnectionKey: String =
  "kCBConnectOptionNotifyOnDisconnection"
public let CBConnectPeripheralOptionNotifyOnNotificationKey: String =
  "kCBConnectOptionNotifyOnNotification"
public let CBAdvertisementDataLocalNameKey: String = "kCBAdvDataLocalName"
public let CBAdvertisementDataManufacturerDataKey: String = "kCBAdvDataManufacturerData"
public let CBAdvertisementDataServiceDataKey: String = "kCBAdvDataServiceData"
public let CBAdvertisementDataServiceUUIDsKey: String = "kCBAdvDataServiceUUIDs"
public let CBAdvertisementDataTxPowerLevelKey: String = "kCBAdvDataTxPowerLevel"
public let CBAdvertisementDataIsConnectable: String = "kCBAdvDataIsConnectable"

/// Learns soon after it is made that a simulator has no Bluetooth.
open class CBManager: NSObject, @unchecked Sendable {
  public fileprivate(set) var state: CBManagerState = .unknown
  open class var authorization: CBManagerAuthorization { .notDetermined }
  open var authorization: CBManagerAuthorization { .notDetermined }
}

public protocol CBCentralManagerDelegate: NSObjectProtocol {
  func centralManagerDidUpdateState(_ central: CBCentralManager)
}

open class CBCentralManager: CBManager, @unchecked Sendable {
  open weak var delegate: (any CBCentralManagerDelegate)?
  open var isScanning: Bool { false }

  public init(
    delegate: (any CBCentralManagerDelegate)?, queue: DispatchQueue?, options: [String: Any]? = nil
  ) {
    self.delegate = delegate
    super.init()
    Reply.send(on: queue) { [self] in
      state = .unsupported
      self.delegate?.centralManagerDidUpdateState(self)
    }
  }

  public override convenience init() { self.init(delegate: nil, queue: nil) }
  open func retrievePeripherals(withIdentifiers identifiers: [UUID]) -> [CBPeripheral] { [] }
  open func retrieveConnectedPeripherals(withServices services: [CBUUID]) -> [CBPeripheral] { [] }
  open func scanForPeripherals(withServices services: [CBUUID]?, options: [String: Any]? = nil) {}
  open func stopScan() {}
  open func connect(_ peripheral: CBPeripheral, options: [String: Any]? = nil) {}
  open func cancelPeripheralConnection(_ peripheral: CBPeripheral) {}
}

public protocol CBPeripheralManagerDelegate: NSObjectProtocol {
  func peripheralManagerDidUpdateState(_ peripheral: CBPeripheralManager)
}

open class CBPeripheralManager: CBManager, @unchecked Sendable {
  open weak var delegate: (any CBPeripheralManagerDelegate)?
  open var isAdvertising: Bool { false }

  public init(
    delegate: (any CBPeripheralManagerDelegate)?, queue: DispatchQueue?,
    options: [String: Any]? = nil
  ) {
    self.delegate = delegate
    super.init()
    Reply.send(on: queue) { [self] in
      state = .unsupported
      self.delegate?.peripheralManagerDidUpdateState(self)
    }
  }

  public override convenience init() { self.init(delegate: nil, queue: nil) }
  @discardableResult open func updateValue(
    _ value: Data, for characteristic: CBMutableCharacteristic,
    onSubscribedCentrals centrals: [CBCentral]?
  ) -> Bool { false }
  open func startAdvertising(_ data: [String: Any]?) {}
  open func stopAdvertising() {}
  open func add(_ service: CBMutableService) {}
  open func remove(_ service: CBMutableService) {}
  open func removeAllServices() {}
  open func respond(to request: CBATTRequest, withResult result: CBATTError.Code) {}
}
