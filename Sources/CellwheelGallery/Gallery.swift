#if GTK
  import CellwheelGTK
  import Foundation

  /// One entry of the sidebar.
  @MainActor protocol Screen: AnyObject {
    /// Builds the screen's widgets and shows its first content.
    func makePage() -> Widget
  }

  @MainActor private func screens(folder: File?) -> [(
    name: String, title: String, make: () -> any Screen
  )] {
    [
      ("photos", "Photos", PhotosScreen.init),
      ("messenger", "Messenger", MessengerScreen.init),
      ("store", "Store", StoreScreen.init),
      ("inbox", "Inbox", InboxScreen.init),
      ("todo", "To do", ToDoScreen.init),
      ("files", "Files", { FilesScreen(root: folder) }),
      ("sheet", "Spreadsheet", SheetScreen.init),
      ("people", "People", PeopleScreen.init),
      ("rows", "A million rows", RowsScreen.init),
    ]
  }

  /// Shows the window until it is closed.
  @MainActor func runGallery(arguments: [String]) {
    // The folder's name is taken as bytes, because it need not be UTF-8.
    let folder =
      arguments.count == 2 && arguments[0] == "files"
      ? CommandLine.unsafeArgv[2].map(File.init(path:)) : nil
    let screens = screens(folder: folder)
    let names = screens.map(\.name)
    let usage =
      "Usage: cellwheel-gallery [\(names.map { $0 == "files" ? "files [FOLDER]" : $0 }.joined(separator: " | "))]"
    if arguments == ["--help"] || arguments == ["-h"] { return print(usage) }
    guard folder != nil || arguments.count <= 1 && arguments.allSatisfy(names.contains) else {
      fail("There is no such screen. \(usage)", status: 2)
    }
    if let folder, !folder.isFolder {
      fail("\(arguments[1].debugDescription) is not a folder (\(folder.detail)).", status: 1)
    }
    guard gtk_init_check() != 0 else {
      fail("The gallery needs a display, and found none.", status: 1)
    }
    // GTK takes the direction from the language, and this shows the other without one installed.
    if ProcessInfo.processInfo.environment["CELLWHEEL_RIGHT_TO_LEFT"] != nil {
      gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL)
    }
    addStyle()

    let stack: Widget = gtk_stack_new()
    let shown = screens.map { name, title, make in
      let screen = make()
      gtk_stack_add_titled(OpaquePointer(stack), screen.makePage(), name, title)
      return screen
    }
    gtk_stack_set_visible_child_name(OpaquePointer(stack), arguments.first ?? names[0])
    let sidebar: Widget = gtk_stack_sidebar_new()
    gtk_stack_sidebar_set_stack(OpaquePointer(sidebar), OpaquePointer(stack))

    let window: Widget = gtk_window_new()
    gtk_window_set_title(window.cast(), "Cellwheel")
    gtk_window_set_titlebar(window.cast(), gtk_header_bar_new())
    gtk_window_set_default_size(window.cast(), 960, 640)
    gtk_window_set_child(window.cast(), row(sidebar, stack))
    gtk_window_present(window.cast())
    withExtendedLifetime(shown) {
      while g_list_model_get_n_items(gtk_window_get_toplevels()) > 0 {
        g_main_context_iteration(nil, 1)
      }
    }
  }

  private func fail(_ message: String, status: Int32) -> Never {
    FileHandle.standardError.write(Data("\(message)\n".utf8))
    exit(status)
  }
#endif
