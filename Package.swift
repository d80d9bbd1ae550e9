// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "Cellwheel",
  platforms: [.macOS(.v13), .iOS(.v16), .tvOS(.v16), .watchOS(.v9)],
  products: [
    .library(name: "Cellwheel", targets: ["Cellwheel"]),
    .library(name: "CellwheelTesting", targets: ["CellwheelTesting"]),
    .executable(name: "cellwheel-bench", targets: ["CellwheelBench"]),
  ],
  targets: [
    // Without Foundation, nothing else links the maths library that `rounded()` calls.
    .target(name: "Cellwheel", linkerSettings: [.linkedLibrary("m", .when(platforms: [.linux]))]),
    .target(name: "CellwheelTesting", dependencies: ["Cellwheel"]),
    .target(name: "CellwheelCounter", path: "Benchmarks/CellwheelCounter"),
    .executableTarget(
      name: "CellwheelBench", dependencies: ["Cellwheel", "CellwheelTesting", "CellwheelCounter"],
      path: "Benchmarks/CellwheelBench"),
    .testTarget(name: "CellwheelTests", dependencies: ["Cellwheel", "CellwheelTesting"]),
  ]
)
