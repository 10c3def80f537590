// The enumerations in which the system reports a permission or a service's state.
//
// They are C, as on iOS, because an enumeration of Swift's has no values but its cases. Code tests
// its `@unknown default` with a number that is none of them.

#ifndef STILLS_STATUSES_H
#define STILLS_STATUSES_H

#define STILLS_STATUS enum __attribute__((enum_extensibility(open)))

STILLS_STATUS UNAuthorizationStatus : long {
  UNAuthorizationStatusNotDetermined,
  UNAuthorizationStatusDenied,
  UNAuthorizationStatusAuthorized,
  UNAuthorizationStatusProvisional,
  UNAuthorizationStatusEphemeral,
};

STILLS_STATUS PHAuthorizationStatus : long {
  PHAuthorizationStatusNotDetermined,
  PHAuthorizationStatusRestricted,
  PHAuthorizationStatusDenied,
  PHAuthorizationStatusAuthorized,
  PHAuthorizationStatusLimited,
};

STILLS_STATUS CNAuthorizationStatus : long {
  CNAuthorizationStatusNotDetermined,
  CNAuthorizationStatusRestricted,
  CNAuthorizationStatusDenied,
  CNAuthorizationStatusAuthorized,
  CNAuthorizationStatusLimited,
};

STILLS_STATUS EKAuthorizationStatus : long {
  EKAuthorizationStatusNotDetermined,
  EKAuthorizationStatusRestricted,
  EKAuthorizationStatusDenied,
  EKAuthorizationStatusFullAccess,
  EKAuthorizationStatusWriteOnly,
};

STILLS_STATUS CLAuthorizationStatus : int {
  CLAuthorizationStatusNotDetermined,
  CLAuthorizationStatusRestricted,
  CLAuthorizationStatusDenied,
  CLAuthorizationStatusAuthorizedAlways,
  CLAuthorizationStatusAuthorizedWhenInUse,
};

STILLS_STATUS CLAccuracyAuthorization : long {
  CLAccuracyAuthorizationFullAccuracy,
  CLAccuracyAuthorizationReducedAccuracy,
};

STILLS_STATUS CMAuthorizationStatus : long {
  CMAuthorizationStatusNotDetermined,
  CMAuthorizationStatusRestricted,
  CMAuthorizationStatusDenied,
  CMAuthorizationStatusAuthorized,
};

STILLS_STATUS AVAuthorizationStatus : long {
  AVAuthorizationStatusNotDetermined,
  AVAuthorizationStatusRestricted,
  AVAuthorizationStatusDenied,
  AVAuthorizationStatusAuthorized,
};

STILLS_STATUS HKAuthorizationStatus : long {
  HKAuthorizationStatusNotDetermined,
  HKAuthorizationStatusSharingDenied,
  HKAuthorizationStatusSharingAuthorized,
};

STILLS_STATUS HKAuthorizationRequestStatus : long {
  HKAuthorizationRequestStatusUnknown,
  HKAuthorizationRequestStatusShouldRequest,
  HKAuthorizationRequestStatusUnnecessary,
};

STILLS_STATUS SFSpeechRecognizerAuthorizationStatus : long {
  SFSpeechRecognizerAuthorizationStatusNotDetermined,
  SFSpeechRecognizerAuthorizationStatusDenied,
  SFSpeechRecognizerAuthorizationStatusRestricted,
  SFSpeechRecognizerAuthorizationStatusAuthorized,
};

STILLS_STATUS MPMediaLibraryAuthorizationStatus : long {
  MPMediaLibraryAuthorizationStatusNotDetermined,
  MPMediaLibraryAuthorizationStatusDenied,
  MPMediaLibraryAuthorizationStatusRestricted,
  MPMediaLibraryAuthorizationStatusAuthorized,
};

STILLS_STATUS INSiriAuthorizationStatus : long {
  INSiriAuthorizationStatusNotDetermined,
  INSiriAuthorizationStatusRestricted,
  INSiriAuthorizationStatusDenied,
  INSiriAuthorizationStatusAuthorized,
};

STILLS_STATUS INFocusStatusAuthorizationStatus : long {
  INFocusStatusAuthorizationStatusNotDetermined,
  INFocusStatusAuthorizationStatusRestricted,
  INFocusStatusAuthorizationStatusDenied,
  INFocusStatusAuthorizationStatusAuthorized,
};

STILLS_STATUS CBManagerAuthorization : long {
  CBManagerAuthorizationNotDetermined,
  CBManagerAuthorizationRestricted,
  CBManagerAuthorizationDenied,
  CBManagerAuthorizationAllowedAlways,
};

STILLS_STATUS CBManagerState : long {
  CBManagerStateUnknown,
  CBManagerStateResetting,
  CBManagerStateUnsupported,
  CBManagerStateUnauthorized,
  CBManagerStatePoweredOff,
  CBManagerStatePoweredOn,
};

STILLS_STATUS CBPeripheralState : long {
  CBPeripheralStateDisconnected,
  CBPeripheralStateConnecting,
  CBPeripheralStateConnected,
  CBPeripheralStateDisconnecting,
};

STILLS_STATUS CKAccountStatus : long {
  CKAccountStatusCouldNotDetermine,
  CKAccountStatusAvailable,
  CKAccountStatusRestricted,
  CKAccountStatusNoAccount,
  CKAccountStatusTemporarilyUnavailable,
};

STILLS_STATUS SKPaymentTransactionState : long {
  SKPaymentTransactionStatePurchasing,
  SKPaymentTransactionStatePurchased,
  SKPaymentTransactionStateFailed,
  SKPaymentTransactionStateRestored,
  SKPaymentTransactionStateDeferred,
};

STILLS_STATUS WCSessionActivationState : long {
  WCSessionActivationStateNotActivated,
  WCSessionActivationStateInactive,
  WCSessionActivationStateActivated,
};

STILLS_STATUS NEVPNStatus : long {
  NEVPNStatusInvalid,
  NEVPNStatusDisconnected,
  NEVPNStatusConnecting,
  NEVPNStatusConnected,
  NEVPNStatusReasserting,
  NEVPNStatusDisconnecting,
};

#endif
