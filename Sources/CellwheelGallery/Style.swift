#if GTK
  import CellwheelGTK

  /// Gives every screen its look. The colours come from the theme, so a dark one works too.
  func addStyle() {
    let style = """
      stacksidebar { min-width: 160px; }
      cellwheel { background: @theme_base_color; }
      .bar { padding: 8px 14px; min-height: 34px; border-bottom: 1px solid @borders; }
      .composer { padding: 8px 14px; border-top: 1px solid @borders; }
      .dim { opacity: 0.6; }
      .small { font-size: 0.85em; }
      .strong { font-weight: bold; }
      .line { padding: 0 14px; }
      .rule { background: alpha(@borders, 0.6); }
      .heading { padding: 0 14px; font-weight: bold; font-size: 1.15em; background: alpha(@theme_base_color, 0.94); }
      .badge { padding: 2px 10px; border-radius: 99px; font-size: 0.85em; color: white; }
      .photo:selected { outline: 4px solid @theme_selected_bg_color; outline-offset: -4px; filter: brightness(0.8); }
      .round { border-radius: 10px; }
      .message { padding: 3px 14px; }
      .bubble { padding: 8px 12px; border-radius: 16px; background: alpha(@theme_fg_color, 0.09); }
      .bubble.mine { background: @theme_selected_bg_color; color: @theme_selected_fg_color; }
      .product { border-radius: 10px; background: alpha(@theme_fg_color, 0.06); }
      .product > box { padding: 8px 10px; }
      .grouped { background: @theme_bg_color; }
      .grouped .heading { background: none; padding: 8px 24px 0; }
      .group { margin: 0 24px; border-radius: 10px; background: @theme_base_color; box-shadow: 0 0 0 1px alpha(@borders, 0.6); }
      .lifted { border-radius: 10px; }
      .done { text-decoration: line-through; opacity: 0.5; }
      """
    let hues = (0..<12).map { ".hue\($0) { background: hsl(\($0 * 30), 50%, 42%); }" }
    let provider = gtk_css_provider_new()
    gtk_css_provider_load_from_data(provider, style + hues.joined(), -1)
    gtk_style_context_add_provider_for_display(
      gdk_display_get_default(), OpaquePointer(provider),
      guint(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION))
    g_object_unref(provider)
  }
#endif
