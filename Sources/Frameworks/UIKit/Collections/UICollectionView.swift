/// Cells in the places that a layout gives them. It makes only those that can be seen.
open class UICollectionView: UIScrollView {
  public enum ScrollDirection: Int, Sendable { case vertical, horizontal }

  public enum ElementCategory: Int, Sendable { case cell, supplementaryView, decorationView }

  public struct ScrollPosition: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let top: Self = Self(rawValue: 1 << 0)
    public static let centeredVertically: Self = Self(rawValue: 1 << 1)
    public static let bottom: Self = Self(rawValue: 1 << 2)
    public static let left: Self = Self(rawValue: 1 << 3)
    public static let centeredHorizontally: Self = Self(rawValue: 1 << 4)
    public static let right: Self = Self(rawValue: 1 << 5)
  }

  public nonisolated static let elementKindSectionHeader: String =
    "UICollectionElementKindSectionHeader"
  public nonisolated static let elementKindSectionFooter: String =
    "UICollectionElementKindSectionFooter"

  open weak var dataSource: (any UICollectionViewDataSource)? { didSet { reloadData() } }
  open weak var prefetchDataSource: (any UICollectionViewDataSourcePrefetching)?
  open var collectionViewLayout: UICollectionViewLayout { didSet { adoptLayout() } }
  open var backgroundView: UIView? { didSet { replace(oldValue, with: backgroundView, at: 0) } }
  open var isEditing: Bool = false { didSet { items.reload() } }
  open var allowsSelection: Bool = true
  open var allowsMultipleSelection: Bool = false
  open var isPrefetchingEnabled: Bool = true
  open var dragInteractionEnabled: Bool = false

  private(set) lazy var items: CollectionItems = CollectionItems(of: self)
  var pool: ReusePool<UICollectionReusableView> = ReusePool()
  private(set) var selection: [IndexPath] = []

  public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
    collectionViewLayout = layout
    super.init(frame: frame)
  }

  public override convenience init(frame: CGRect) {
    self.init(frame: frame, collectionViewLayout: UICollectionViewFlowLayout())
  }

  public required init?(coder: NSCoder) {
    collectionViewLayout = UICollectionViewFlowLayout()
    super.init(coder: coder)
  }

  override func setUp() {
    super.setUp()
    backgroundColor = .systemBackground
    adoptLayout()
  }

  override func contentDidChange() { collectionViewLayout.invalidateLayout() }
  override func delegateDidChange() { contentDidChange() }

  override var scrollsVertically: Bool {
    let direction =
      (collectionViewLayout as? UICollectionViewFlowLayout)?.scrollDirection
      ?? (collectionViewLayout as? UICollectionViewCompositionalLayout)?.configuration
      .scrollDirection
    return alwaysBounceVertical || direction == .vertical
  }

  var gridDelegate: (any UICollectionViewDelegate)? { delegate as? any UICollectionViewDelegate }

  // MARK: Cells

  open func register(_ type: AnyClass?, forCellWithReuseIdentifier identifier: String) {
    pool.register(Self.key(nil, identifier), make: Self.maker(type))
  }
  open func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {
    pool.register(Self.key(nil, identifier), make: nib?.maker())
  }
  open func register(
    _ type: AnyClass?, forSupplementaryViewOfKind kind: String,
    withReuseIdentifier identifier: String
  ) { pool.register(Self.key(kind, identifier), make: Self.maker(type)) }
  open func register(
    _ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
  ) { pool.register(Self.key(kind, identifier), make: nib?.maker()) }
  open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
    -> UICollectionViewCell
  { dequeue(nil, identifier, at: indexPath) }
  open func dequeueReusableSupplementaryView(
    ofKind kind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
  ) -> UICollectionReusableView { dequeue(kind, identifier, at: indexPath) }

  open var numberOfSections: Int { items.counts.count }
  open var visibleCells: [UICollectionViewCell] { items.cells.map(\.cell) }
  open var indexPathsForVisibleItems: [IndexPath] { items.cells.map(\.path) }

  open func numberOfItems(inSection section: Int) -> Int {
    section < numberOfSections ? items.counts[section] : 0
  }
  open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
    items.shown[ElementKey(kind: nil, path: indexPath)] as? UICollectionViewCell
  }
  open func indexPath(for cell: UICollectionViewCell) -> IndexPath? {
    items.cells.first { $0.cell === cell }?.path
  }
  open func indexPathForItem(at point: CGPoint) -> IndexPath? {
    items.cells.first { $0.cell.frame.contains(point) }?.path
  }
  open func supplementaryView(forElementKind kind: String, at indexPath: IndexPath)
    -> UICollectionReusableView?
  { items.shown[ElementKey(kind: kind, path: indexPath)] }
  open func visibleSupplementaryViews(ofKind kind: String) -> [UICollectionReusableView] {
    items.shown.filter { $0.key.kind == kind }.sorted { $0.key < $1.key }.map(\.value)
  }

  open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    items.prepareLayout()
    return collectionViewLayout.layoutAttributesForItem(at: indexPath)
  }

  // MARK: Changes, which all end as a reload does

  open func reloadData() {
    selection = []
    items.reload()
  }

  open func insertItems(at paths: [IndexPath]) { items.reload() }
  open func deleteItems(at paths: [IndexPath]) { reloadData() }
  open func reloadItems(at paths: [IndexPath]) { items.reload() }
  open func reconfigureItems(at paths: [IndexPath]) { items.reload() }
  open func moveItem(at path: IndexPath, to new: IndexPath) { reloadData() }
  open func insertSections(_ sections: IndexSet) { reloadData() }
  open func deleteSections(_ sections: IndexSet) { reloadData() }
  open func reloadSections(_ sections: IndexSet) { items.reload() }
  open func moveSection(_ section: Int, toSection new: Int) { reloadData() }

  open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    updates?()
    collectionViewLayout.invalidateLayout()
    if let completion { Completions.schedule { completion(true) } }
  }

  open func setCollectionViewLayout(
    _ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil
  ) {
    performBatchUpdates({ self.collectionViewLayout = layout }, completion: completion)
  }

  // MARK: Selecting and scrolling

  open var indexPathsForSelectedItems: [IndexPath]? { selection }

  open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    selection =
      (allowsMultipleSelection && indexPath != nil ? selection : []) + [indexPath].compactMap { $0 }
    noteLayoutIsNeeded()
    if let indexPath, !scrollPosition.isEmpty {
      scrollToItem(at: indexPath, at: scrollPosition, animated: animated)
    }
  }

  open func deselectItem(at indexPath: IndexPath, animated: Bool) {
    selection.removeAll { $0 == indexPath }
    noteLayoutIsNeeded()
  }

  open func scrollToItem(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
    func share(_ places: [ScrollPosition]) -> CGFloat? {
      places.firstIndex(where: position.contains).map { CGFloat($0) / 2 }
    }
    for _ in 0..<8 {
      items.layOut()
      let before = contentOffset
      guard let frame = layoutAttributesForItem(at: indexPath)?.frame else { return }
      scroll(
        to: items.oriented(frame),
        shares: (
          share([.left, .centeredHorizontally, .right]),
          share([.top, .centeredVertically, .bottom])
        ))
      if contentOffset == before { return }
    }
  }

  open override func layoutSubviews() {
    super.layoutSubviews()
    items.layOut()
    backgroundView?.frame = bounds
  }

  static func key(_ kind: String?, _ identifier: String) -> String {
    (kind ?? "") + "/" + identifier
  }

  static func maker(_ type: AnyClass?) -> (() -> UICollectionReusableView?)? {
    (type as? UICollectionReusableView.Type).map { type in
      { type.makeInstance() as? UICollectionReusableView }
    }
  }

  func dequeue<Reusable: UICollectionReusableView>(
    _ kind: String?, _ identifier: String, at path: IndexPath
  ) -> Reusable {
    let key = Self.key(kind, identifier)
    let spare = pool.takeSpare(key)
    spare?.prepareForReuse()
    guard let view = (spare ?? pool.maker(key)?()) as? Reusable else {
      fatalError(
        "Could not dequeue a view with identifier \(identifier): register a nib or a class for it")
    }
    (view.identifier, view.kind) = (identifier, kind)
    items.prepare(view, as: ElementKey(kind: kind, path: path))
    return view
  }

  private func adoptLayout() {
    collectionViewLayout.owner = self
    collectionViewLayout.invalidateLayout()
  }
}

extension UICollectionView {
  public struct CellRegistration<Cell: UICollectionViewCell, Item> {
    public typealias Handler = (Cell, IndexPath, Item) -> Void

    fileprivate let nib: UINib?
    fileprivate let handler: Handler
    fileprivate let identifier: String = UUID().uuidString

    public init(handler: @escaping Handler) { (nib, self.handler) = (nil, handler) }
    public init(cellNib: UINib, handler: @escaping Handler) {
      (nib, self.handler) = (cellNib, handler)
    }
  }

  public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
    public typealias Handler = (Supplementary, String, IndexPath) -> Void

    fileprivate let nib: UINib?
    fileprivate let kind: String
    fileprivate let handler: Handler
    fileprivate let identifier: String = UUID().uuidString

    public init(elementKind: String, handler: @escaping Handler) {
      (nib, kind, self.handler) = (nil, elementKind, handler)
    }
    public init(supplementaryNib: UINib, elementKind: String, handler: @escaping Handler) {
      (nib, kind, self.handler) = (supplementaryNib, elementKind, handler)
    }
  }

  public func dequeueConfiguredReusableCell<Cell, Item>(
    using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
  ) -> Cell {
    let key = Self.key(nil, registration.identifier)
    if pool.maker(key) == nil {
      pool.register(key, make: registration.nib?.maker() ?? Self.maker(Cell.self))
    }
    let cell: Cell = dequeue(nil, registration.identifier, at: indexPath)
    if let item { registration.handler(cell, indexPath, item) }
    return cell
  }

  public func dequeueConfiguredReusableSupplementary<Supplementary>(
    using registration: SupplementaryRegistration<Supplementary>, for indexPath: IndexPath
  ) -> Supplementary {
    let key = Self.key(registration.kind, registration.identifier)
    if pool.maker(key) == nil {
      pool.register(key, make: registration.nib?.maker() ?? Self.maker(Supplementary.self))
    }
    let view: Supplementary = dequeue(registration.kind, registration.identifier, at: indexPath)
    registration.handler(view, registration.kind, indexPath)
    return view
  }
}

extension UICollectionView {
  /// On iOS the updates don't escape, which Swift can't say of an optional closure.
  @_disfavoredOverload
  public func performBatchUpdates(_ updates: () -> Void, completion: ((Bool) -> Void)? = nil) {
    withoutActuallyEscaping(updates) { performBatchUpdates(.some($0), completion: completion) }
  }
}
