#if GTK
  import CellwheelCGTK
  import Dispatch

  /// What the first host does for the whole process.
  enum ProcessSetUp {
    static let once: Void = {
      serveMainQueue()
      addDefaultStyle()
    }()

    /// Has GLib's loop run main-actor tasks. On Apple platforms, GDK's loop already does.
    private static func serveMainQueue() {
      #if os(Linux)
        let handle = _dispatch_get_main_queue_handle_4CF()
        // Below drawing, so that tasks which keep making more cannot freeze the window.
        g_unix_fd_add_full(
          G_PRIORITY_DEFAULT_IDLE, handle, G_IO_IN,
          { handle, _, _ in
            var count: eventfd_t = 0
            eventfd_read(handle, &count)
            _dispatch_main_queue_callback_4CF(nil)
            return 1
          }, nil, nil)
      #endif
    }

    /// Shows selection, focus, lifting and drop targets. Any rule of the app's takes precedence.
    private static func addDefaultStyle() {
      let style = """
              cellwheel > :selected { background-color: alpha(@theme_selected_bg_color, 0.25); color: inherit; }
              cellwheel > .lifted { background-color: @theme_base_color; box-shadow: 0 2px 10px alpha(black, 0.35); }
              cellwheel > .drop-target { background-color: alpha(@theme_selected_bg_color, 0.15); box-shadow: inset 0 0 0 2px @theme_selected_bg_color; }
              cellwheel:focus:focus-visible .focused, cellwheel > .focused:focus:focus-visible {
                outline: 2px solid alpha(@theme_selected_bg_color, 0.7); outline-offset: -2px;
              }
              .cellwheel-label { padding: 0 8px; }
        entry.cellwheel-field { min-height: 0; min-width: 0; padding: 0 7px; border-radius: 0; }
        """
      cellwheel_add_style(style, guint(GTK_STYLE_PROVIDER_PRIORITY_SETTINGS))
      // A strip shares the list's CSS name, but must not get its background, border or padding.
      cellwheel_add_style(
        "cellwheel.cellwheel-strip { all: unset; }", guint(GTK_STYLE_PROVIDER_PRIORITY_USER + 1))
    }
  }
#endif
