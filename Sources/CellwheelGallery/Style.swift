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
      .board { padding: 12px; background: @theme_base_color; }
      .lane { border-radius: 12px; }
      .lane cellwheel, .lane .heading { background: shade(@theme_bg_color, 0.97); }
      .task { border-radius: 8px; background: @theme_base_color; box-shadow: 0 1px 2px alpha(black, 0.25); }
      .task:selected { background: mix(@theme_base_color, @theme_selected_bg_color, 0.25); }
      .task.lifted { box-shadow: 0 4px 14px alpha(black, 0.4); }
      .slot { padding: 0 8px; box-shadow: inset -1px -1px alpha(@borders, 0.55); font-feature-settings: "tnum"; }
      .slot.head { background: @theme_bg_color; font-weight: bold; box-shadow: inset -1px -1px @borders; }
      .slot.head.lifted { opacity: 0.85; box-shadow: 0 2px 10px alpha(black, 0.35); }
      .slot.head.drop-target { box-shadow: inset 0 0 0 2px @theme_selected_bg_color; }
      .slot.note { background: alpha(#e5a50a, 0.2); }
      .slot:selected { background: alpha(@theme_selected_bg_color, 0.25); }
      .slot.focused { box-shadow: inset 0 0 0 2px @theme_selected_bg_color; }
      .mail { padding: 11px 14px; }
      .action { border: none; border-radius: 0; box-shadow: none; text-shadow: none; color: white; background: #26874f; }
      .action.destructive { background: #c8303a; }
      """
    let hues = (0..<12).map { ".hue\($0) { background: hsl(\($0 * 30), 50%, 42%); }" }
    cellwheel_add_style(style + hues.joined(), guint(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION))
  }
#endif
