// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Which keyboard a text field asks for.
public enum UIKeyboardType: Int, Sendable {
  case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad
  case emailAddress, decimalPad, twitter, webSearch, asciiCapableNumberPad
}

extension UIKeyboardType {
  public static let alphabet: UIKeyboardType = .asciiCapable
}

/// The keyboard's colour.
public enum UIKeyboardAppearance: Int, Sendable { case `default`, dark, light }

/// The title of the return key.
public enum UIReturnKeyType: Int, Sendable {
  case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall
  case `continue`
}

/// When the shift key is pressed automatically.
public enum UITextAutocapitalizationType: Int, Sendable {
  case none, words, sentences, allCharacters
}

/// Whether typing is corrected.
public enum UITextAutocorrectionType: Int, Sendable { case `default`, no, yes }

/// Whether spelling is checked.
public enum UITextSpellCheckingType: Int, Sendable { case `default`, no, yes }

/// What a text field is for.
public struct UITextContentType: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  public static let name: Self = Self(rawValue: "name")
  public static let namePrefix: Self = Self(rawValue: "namePrefix")
  public static let givenName: Self = Self(rawValue: "givenName")
  public static let middleName: Self = Self(rawValue: "middleName")
  public static let familyName: Self = Self(rawValue: "familyName")
  public static let nameSuffix: Self = Self(rawValue: "nameSuffix")
  public static let nickname: Self = Self(rawValue: "nickname")
  public static let jobTitle: Self = Self(rawValue: "jobTitle")
  public static let organizationName: Self = Self(rawValue: "organizationName")
  public static let location: Self = Self(rawValue: "location")
  public static let fullStreetAddress: Self = Self(rawValue: "fullStreetAddress")
  public static let streetAddressLine1: Self = Self(rawValue: "streetAddressLine1")
  public static let streetAddressLine2: Self = Self(rawValue: "streetAddressLine2")
  public static let addressCity: Self = Self(rawValue: "addressCity")
  public static let addressState: Self = Self(rawValue: "addressState")
  public static let addressCityAndState: Self = Self(rawValue: "addressCityAndState")
  public static let sublocality: Self = Self(rawValue: "sublocality")
  public static let countryName: Self = Self(rawValue: "countryName")
  public static let postalCode: Self = Self(rawValue: "postalCode")
  public static let telephoneNumber: Self = Self(rawValue: "telephoneNumber")
  public static let emailAddress: Self = Self(rawValue: "emailAddress")
  public static let URL: Self = Self(rawValue: "URL")
  public static let username: Self = Self(rawValue: "username")
  public static let password: Self = Self(rawValue: "password")
  public static let newPassword: Self = Self(rawValue: "newPassword")
  public static let oneTimeCode: Self = Self(rawValue: "oneTimeCode")
  public static let shipmentTrackingNumber: Self = Self(rawValue: "shipmentTrackingNumber")
  public static let flightNumber: Self = Self(rawValue: "flightNumber")
  public static let dateTime: Self = Self(rawValue: "dateTime")
  public static let birthdate: Self = Self(rawValue: "birthdate")
  public static let birthdateDay: Self = Self(rawValue: "birthdateDay")
  public static let birthdateMonth: Self = Self(rawValue: "birthdateMonth")
  public static let birthdateYear: Self = Self(rawValue: "birthdateYear")
  public static let creditCardNumber: Self = Self(rawValue: "creditCardNumber")
  public static let creditCardSecurityCode: Self = Self(rawValue: "creditCardSecurityCode")
  public static let creditCardName: Self = Self(rawValue: "creditCardName")
  public static let creditCardGivenName: Self = Self(rawValue: "creditCardGivenName")
  public static let creditCardMiddleName: Self = Self(rawValue: "creditCardMiddleName")
  public static let creditCardFamilyName: Self = Self(rawValue: "creditCardFamilyName")
  public static let creditCardExpiration: Self = Self(rawValue: "creditCardExpiration")
  public static let creditCardExpirationMonth: Self = Self(rawValue: "creditCardExpirationMonth")
  public static let creditCardExpirationYear: Self = Self(rawValue: "creditCardExpirationYear")
  public static let creditCardType: Self = Self(rawValue: "creditCardType")
  public static let cellularEID: Self = Self(rawValue: "cellularEID")
  public static let cellularIMEI: Self = Self(rawValue: "cellularIMEI")
}

/// What a text view turns into links.
public struct UIDataDetectorTypes: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let phoneNumber: Self = Self(rawValue: 1 << 0)
  public static let link: Self = Self(rawValue: 1 << 1)
  public static let address: Self = Self(rawValue: 1 << 2)
  public static let calendarEvent: Self = Self(rawValue: 1 << 3)
  public static let all: Self = Self(rawValue: .max)
}
