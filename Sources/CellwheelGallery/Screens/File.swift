#if GTK
  import CellwheelGTK
  import Foundation

  /// A file or a folder, on disk or made up. A folder is read when it is first opened, and never written.
  final class File: Identifiable, Equatable {
    /// A folder's files. It knows that it is not empty without reading them, because a folder that has
    /// none shows a line that says why.
    struct Contents: RandomAccessCollection {
      fileprivate let folder: File

      var isEmpty: Bool { !folder.isFolder }
      var startIndex: Int { 0 }
      var endIndex: Int { folder.files.count }
      subscript(index: Int) -> File { folder.files[index] }
    }

    let name: String
    let detail: String
    let path: String
    /// When it was last changed, in seconds since 1970.
    private var time: Int?
    var date: String {
      time.map {
        Date(timeIntervalSince1970: Double($0)).formatted(date: .abbreviated, time: .omitted)
      } ?? ""
    }
    /// Whether it is only a line that says why a folder shows nothing.
    var isNote: Bool { path.isEmpty }
    var isFolder: Bool { read != nil }
    var contents: Contents { Contents(folder: self) }

    private let read: (() -> [File])?
    private lazy var files: [File] = read?() ?? []

    private init(
      name: String, detail: String = "", path: String = "", time: Int? = nil,
      read: (() -> [File])? = nil
    ) {
      self.time = time
      (self.name, self.detail, self.path, self.read) = (name, detail, path, read)
    }

    static func == (first: File, second: File) -> Bool { first === second }
  }

  // MARK: Made up

  extension File {
    static var madeUp: File { madeUp(named: "", path: "", depth: 0) }

    private static func madeUp(named name: String, path: String, depth: Int) -> File {
      let folders = [
        ["Documents", "Music", "Pictures", "Projects"], ["Archive", "Drafts", "Shared"],
        ["2024", "2025"], [],
      ][depth]
      return File(name: name, path: path + "/", time: 1_740_000_000) {
        folders.map { madeUp(named: $0, path: "\(path)/\($0)", depth: depth + 1) }
          + (1...(depth == 3 ? 200 : 3)).map { number in
            let name =
              "\(["notes", "plan", "report"][number % 3])-\(number).\(["txt", "pdf", "md"][(number + depth) % 3])"
            return File(
              name: name, detail: "\(1 + noise(number + 7 * path.count, below: 900)) kB",
              path: "\(path)/\(name)",
              time: 1_700_000_000 + noise(number + depth, below: 40_000_000))
          }
      }
    }
  }

  // MARK: On disk

  extension File {
    /// What tells a folder from every other, whatever links lead to it.
    private struct Identity: Equatable {
      let device: dev_t
      let inode: ino_t
    }

    convenience init(path: UnsafeMutablePointer<CChar>) {
      self.init(
        name: [], path: Array(UnsafeRawBufferPointer(start: path, count: strlen(path))),
        ancestors: [])
    }

    private convenience init(name: [UInt8], path: [UInt8], ancestors: [Identity]) {
      let (text, cPath) = (
        String(decoding: name, as: UTF8.self), path.map(CChar.init(bitPattern:)) + [0]
      )
      var info = stat()
      let problem = stat(cPath, &info) == 0 ? 0 : errno
      let identity = Identity(device: info.st_dev, inode: info.st_ino)
      let isFolder = problem == 0 && info.st_mode & S_IFMT == S_IFDIR
      let isLoop = problem == ELOOP || isFolder && ancestors.contains(identity)
      let size =
        isFolder
        ? nil : ByteCountFormatter.string(fromByteCount: Int64(info.st_size), countStyle: .file)
      let notes = [
        text.utf8.elementsEqual(name) ? nil : "the name is not UTF-8",
        isLoop ? "a link loop" : problem != 0 ? String(cString: strerror(problem)) : size,
      ]
      self.init(
        name: text, detail: notes.compactMap { $0 }.joined(separator: ", "),
        path: String(decoding: path, as: UTF8.self),
        time: problem == 0 ? info.modificationTime : nil,
        read: isFolder && !isLoop
          ? { Self.files(in: path, cPath: cPath, ancestors: ancestors + [identity]) } : nil)
    }

    private static func files(in path: [UInt8], cPath: [CChar], ancestors: [Identity]) -> [File] {
      var error: UnsafeMutablePointer<GError>?
      guard let folder = g_dir_open(cPath, 0, &error) else {
        defer { g_error_free(error) }
        return [
          File(
            name: error.map { String(cString: $0.pointee.message) } ?? "The folder cannot be read")
        ]
      }
      defer { g_dir_close(folder) }
      var files: [File] = []
      while let entry = g_dir_read_name(folder) {
        let name = Array(UnsafeRawBufferPointer(start: entry, count: strlen(entry)))
        files.append(File(name: name, path: path + "/".utf8 + name, ancestors: ancestors))
      }
      let keyed = files.map { (key: ($0.isFolder ? 0 : 1, folded($0.name)), file: $0) }
      return files.isEmpty ? [File(name: "Empty")] : keyed.sorted { $0.key < $1.key }.map(\.file)
    }
  }

  extension stat {
    fileprivate var modificationTime: Int {
      #if os(Linux)
        st_mtim.tv_sec
      #else
        st_mtimespec.tv_sec
      #endif
    }
  }
#endif
