// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "Cellwheel",
  platforms: [.macOS(.v13), .iOS(.v16), .tvOS(.v16), .watchOS(.v9)],
  products: [
    .library(name: "Cellwheel", targets: ["Cellwheel"]),
    .library(name: "CellwheelTesting", targets: ["CellwheelTesting"]),
    .library(name: "CellwheelTerminal", targets: ["CellwheelTerminal"]),
    .executable(name: "cellwheel-demo", targets: ["CellwheelDemo"]),
    .executable(name: "cellwheel-bench", targets: ["CellwheelBench"]),
  ],
  targets: [
    // Without Foundation, nothing else links the maths library that `rounded()` calls.
    .target(name: "Cellwheel", linkerSettings: [.linkedLibrary("m", .when(platforms: [.linux]))]),
    .target(name: "CellwheelTesting", dependencies: ["Cellwheel"]),
    .target(name: "CellwheelTerminal", dependencies: ["Cellwheel"]),
    .executableTarget(name: "CellwheelDemo", dependencies: ["Cellwheel", "CellwheelTerminal"]),
    .target(name: "CellwheelCounter", path: "Benchmarks/CellwheelCounter"),
    .executableTarget(
      name: "CellwheelBench", dependencies: ["Cellwheel", "CellwheelTesting", "CellwheelCounter"],
      path: "Benchmarks/CellwheelBench"),
    .testTarget(name: "CellwheelTests", dependencies: ["Cellwheel", "CellwheelTesting"]),
    .testTarget(name: "CellwheelTestingTests", dependencies: ["CellwheelTesting"]),
    .testTarget(name: "CellwheelTerminalTests", dependencies: ["CellwheelTerminal"]),
    .testTarget(name: "CellwheelDemoTests", dependencies: ["CellwheelDemo", "CellwheelTesting"]),
  ]
)
