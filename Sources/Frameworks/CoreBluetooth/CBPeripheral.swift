@_exported import CStillsStatuses
import StillsServices

public enum CBCharacteristicWriteType: Int, Sendable {
  case withResponse
  case withoutResponse
}

/// It has no requirements, as no peripheral is ever found.
public protocol CBPeripheralDelegate: NSObjectProtocol {}

open class CBPeer: NSObject, @unchecked Sendable {
  public let identifier: UUID = UUID()
}

open class CBCentral: CBPeer, @unchecked Sendable {
  open var maximumUpdateValueLength: Int { 0 }
}

open class CBPeripheral: CBPeer, @unchecked Sendable {
  open weak var delegate: (any CBPeripheralDelegate)?
  open var name: String? { nil }
  open var state: CBPeripheralState { .disconnected }
  open var services: [CBService]? { nil }
  open var canSendWriteWithoutResponse: Bool { false }

  open func maximumWriteValueLength(for type: CBCharacteristicWriteType) -> Int { 0 }
  open func readRSSI() {}
  open func discoverServices(_ services: [CBUUID]?) {}
  open func discoverCharacteristics(_ characteristics: [CBUUID]?, for service: CBService) {}
  open func discoverDescriptors(for characteristic: CBCharacteristic) {}
  open func readValue(for characteristic: CBCharacteristic) {}
  open func readValue(for descriptor: CBDescriptor) {}
  open func writeValue(
    _ data: Data, for characteristic: CBCharacteristic, type: CBCharacteristicWriteType
  ) {}
  open func setNotifyValue(_ enabled: Bool, for characteristic: CBCharacteristic) {}
}

open class CBATTRequest: NSObject, @unchecked Sendable {
  public let central: CBCentral
  public let characteristic: CBCharacteristic
  public let offset: Int

  public init(central: CBCentral, characteristic: CBCharacteristic, offset: Int) {
    self.central = central
    self.characteristic = characteristic
    self.offset = offset
  }

  open var value: Data?
}
