#if GTK
  import CellwheelGTK
  import Foundation

  /// Returns a number below `bound` that looks random, and is always the same for a seed.
  func noise(_ seed: Int, below bound: Int) -> Int {
    var bits = UInt64(truncatingIfNeeded: seed) &* 0x9E37_79B9_7F4A_7C15 &+ 0x1234_5678
    bits = (bits ^ bits >> 29) &* 0xBF58_476D_1CE4_E5B9
    return Int((bits ^ bits >> 32) % UInt64(bound))
  }

  /// Returns a widget for ``showLandscape(_:in:)``, which fills whatever room it gets.
  func picture() -> Widget {
    let picture: Widget = gtk_picture_new()
    gtk_picture_set_content_fit(OpaquePointer(picture), GTK_CONTENT_FIT_COVER)
    return picture.clipped()
  }

  /// Shows one of a hundred generated landscapes. Each is drawn once, and kept.
  @MainActor func showLandscape(_ seed: Int, in picture: Widget) {
    let number = noise(seed, below: 100)
    let texture = landscapes[number] ?? drawLandscape(number)
    landscapes[number] = texture
    gtk_picture_set_paintable(OpaquePointer(picture), texture)
  }

  @MainActor private var landscapes: [Int: OpaquePointer] = [:]

  private func drawLandscape(_ seed: Int) -> OpaquePointer {
    let (width, height): (Int32, Int32) = (300, 225)
    let surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height)
    let canvas = cairo_create(surface)
    func share(_ salt: Int) -> Double { Double(noise(seed * 31 + salt, below: 1_000)) / 1_000 }
    func fill(hue: Double, saturation: Double, value: Double) {
      var (red, green, blue): (Float, Float, Float) = (0, 0, 0)
      gtk_hsv_to_rgb(Float(fmod(hue, 1)), Float(saturation), Float(value), &red, &green, &blue)
      cairo_set_source_rgb(canvas, Double(red), Double(green), Double(blue))
      cairo_fill(canvas)
    }
    let hue = 0.45 + 0.65 * share(0)
    for y in 0..<height {
      let depth = Double(y) / Double(height)
      cairo_rectangle(canvas, 0, Double(y), Double(width), 1)
      fill(hue: hue + 0.14 * depth, saturation: 0.55 - 0.45 * depth, value: 0.88 + 0.12 * depth)
    }
    cairo_arc(canvas, 70 + 160 * share(1), 45 + 45 * share(2), 14 + 14 * share(3), 0, 2 * .pi)
    fill(hue: 0.13, saturation: 0.15, value: 1)
    for ridge in 0..<3 {
      let (near, phase) = (Double(ridge), 9 * share(4 + ridge))
      cairo_move_to(canvas, 0, Double(height))
      for x in stride(from: 0, through: Double(width), by: 3) {
        let wave = 17 * sin(x / (34 + 30 * share(7 + ridge)) + phase) + 5 * sin(x / 15 + 2 * phase)
        cairo_line_to(canvas, x, 122 + 33 * near + wave)
      }
      cairo_line_to(canvas, Double(width), Double(height))
      fill(hue: hue + 0.96, saturation: 0.35 + 0.12 * near, value: 0.72 - 0.2 * near)
    }
    cairo_destroy(canvas)
    let stride = cairo_image_surface_get_stride(surface)
    let bytes = g_bytes_new(cairo_image_surface_get_data(surface), gsize(stride * height))
    defer {
      g_bytes_unref(bytes)
      cairo_surface_destroy(surface)
    }
    return gdk_memory_texture_new(
      width, height, GDK_MEMORY_B8G8R8A8_PREMULTIPLIED, bytes, gsize(stride))
  }
#endif
