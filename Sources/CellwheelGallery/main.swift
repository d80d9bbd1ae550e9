#if GTK
  runGallery(arguments: Array(CommandLine.arguments.dropFirst()))
#else
  import Foundation

  let advice: String = """
    The gallery needs GTK 4. Install it (on Debian: apt install libgtk-4-dev), and run:
      swift run -c release --traits GTK cellwheel-gallery

    """
  FileHandle.standardError.write(Data(advice.utf8))
  exit(1)
#endif
