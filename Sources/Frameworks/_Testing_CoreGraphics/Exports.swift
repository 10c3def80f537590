// The compiler loads a module of this name in any file that imports both Testing and CoreGraphics,
// as every file that imports SwiftUI does. The toolchain has it only on Apple's platforms.
@_exported import Testing
