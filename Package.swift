// swift-tools-version: 6.2
import PackageDescription

// CI also runs unoptimised tests against the optimised library. They then call its generic code as
// an app's debug build or another module does.
let testSettings: [SwiftSetting] =
  Context.environment["CELLWHEEL_UNOPTIMISED_TESTS"] == nil ? [] : [.unsafeFlags(["-Onone"])]

let package: Package = Package(
  name: "Cellwheel",
  platforms: [.macOS(.v13), .iOS(.v16), .tvOS(.v16), .watchOS(.v9)],
  products: [
    .library(name: "Cellwheel", targets: ["Cellwheel"]),
    .library(name: "CellwheelTesting", targets: ["CellwheelTesting"]),
    .library(name: "CellwheelAllocations", targets: ["CellwheelAllocations"]),
    .library(name: "CellwheelTerminal", targets: ["CellwheelTerminal"]),
    .library(name: "CellwheelGTK", targets: ["CellwheelGTK"]),
    .executable(name: "cellwheel-gallery", targets: ["CellwheelGallery"]),
    .executable(name: "cellwheel-demo", targets: ["CellwheelDemo"]),
    .executable(name: "cellwheel-bench", targets: ["CellwheelBench"]),
  ],
  traits: [.trait(name: "GTK", description: "The GTK 4 host and the gallery. Needs GTK 4.8.")],
  targets: [
    // Without Foundation, nothing else links the maths library that `rounded()` calls.
    .target(name: "Cellwheel", linkerSettings: [.linkedLibrary("m", .when(platforms: [.linux]))]),
    .target(name: "CellwheelTesting", dependencies: ["Cellwheel"]),
    // The linker exports the counter's `new` and `delete` only if it sees the library that they replace.
    .target(
      name: "CellwheelCAllocations",
      linkerSettings: [.linkedLibrary("stdc++", .when(platforms: [.linux]))]),
    .target(name: "CellwheelAllocations", dependencies: ["Cellwheel", "CellwheelCAllocations"]),
    .target(name: "CellwheelCTerminal"),
    .target(name: "CellwheelTerminal", dependencies: ["Cellwheel", "CellwheelCTerminal"]),
    .executableTarget(
      name: "CellwheelDemo", dependencies: ["Cellwheel", "CellwheelTerminal"],
      linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS]))]),
    .systemLibrary(name: "CellwheelCGTK", pkgConfig: "gtk4"),
    .target(
      name: "CellwheelGTK",
      dependencies: [
        "Cellwheel", .target(name: "CellwheelCGTK", condition: .when(traits: ["GTK"])),
      ]
    ),
    .executableTarget(name: "CellwheelGallery", dependencies: ["Cellwheel", "CellwheelGTK"]),
    .executableTarget(
      name: "CellwheelBench",
      dependencies: ["Cellwheel", "CellwheelTesting", "CellwheelAllocations"],
      path: "Benchmarks/CellwheelBench"),
    .testTarget(
      name: "CellwheelTests", dependencies: ["Cellwheel", "CellwheelTesting"],
      swiftSettings: testSettings),
    .testTarget(name: "CellwheelTestingTests", dependencies: ["CellwheelTesting"]),
    .testTarget(name: "CellwheelAllocationsTests", dependencies: ["CellwheelAllocations"]),
    .executableTarget(
      name: "TerminalFixture", dependencies: ["CellwheelTerminal"], path: "Tests/TerminalFixture"),
    .testTarget(
      name: "CellwheelTerminalTests", dependencies: ["CellwheelTerminal", "CellwheelTesting"]),
    .testTarget(name: "CellwheelGTKTests", dependencies: ["CellwheelGTK"], exclude: ["listen.py"]),
    .testTarget(name: "CellwheelDemoTests", dependencies: ["CellwheelDemo", "CellwheelTesting"]),
  ]
)
