// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "Cellwheel",
  platforms: [.macOS(.v13), .iOS(.v16), .tvOS(.v16), .watchOS(.v9)],
  products: [
    .library(name: "Cellwheel", targets: ["Cellwheel"])
  ],
  targets: [
    // Without Foundation, nothing else links the maths library that `rounded()` calls.
    .target(name: "Cellwheel", linkerSettings: [.linkedLibrary("m", .when(platforms: [.linux]))])
  ]
)
