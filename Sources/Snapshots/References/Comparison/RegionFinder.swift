/// Groups changed pixels into clusters, by the cells of a coarse grid that touch each other.
struct RegionFinder {
  /// About 10 pt at 3×, which joins the letters and words of one line.
  private static let cellSize: Int = 32

  private let columns: Int
  private let rows: Int
  /// The box around each cell's changed pixels. Empty until there is one.
  private var cells: [PixelRegion?] = []

  init(width: Int, height: Int) {
    columns = width / Self.cellSize + 1
    rows = height / Self.cellSize + 1
  }

  mutating func add(x: Int, y: Int) {
    if cells.isEmpty { cells = Array(repeating: nil, count: columns * rows) }
    let index = y / Self.cellSize * columns + x / Self.cellSize
    let pixel = PixelRegion(x: x, y: y, width: 1, height: 1)
    cells[index] = cells[index]?.union(pixel) ?? pixel
  }

  func regions() -> [PixelRegion] {
    var unvisited = cells
    var regions: [PixelRegion] = []
    for start in unvisited.indices {
      guard var region = unvisited[start].take() else { continue }
      var pending = [start]
      while let index = pending.popLast() {
        let (row, column) = index.quotientAndRemainder(dividingBy: columns)
        for y in max(0, row - 1)...min(rows - 1, row + 1) {
          for x in max(0, column - 1)...min(columns - 1, column + 1) {
            guard let box = unvisited[y * columns + x].take() else { continue }
            region = region.union(box)
            pending.append(y * columns + x)
          }
        }
      }
      regions.append(region)
    }
    return regions.sorted { ($0.y, $0.x) < ($1.y, $1.x) }
  }
}
