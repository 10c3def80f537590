import StillsPreviews
import StillsSnapshotModel
import SwiftData
import SwiftUI
import XCTest

@Model private final class Author {
  @Attribute(.unique) var name: String
  @Relationship(deleteRule: .cascade, inverse: \Book.author) var books: [Book] = []
  @Transient var visits: Int = 0

  init(_ name: String) { self.name = name }
}

@Model private final class Book {
  #Unique<Book>([\.title, \.year])
  var title: String
  var year: Int?
  var author: Author?
  var shelves: [Shelf]? = []

  init(_ title: String, year: Int? = nil, author: Author? = nil) {
    self.title = title
    self.year = year
    self.author = author
  }
}

@Model private final class Shelf {
  var books: [Book] = []

  init() {}
}

@ModelActor private actor Librarian {
  func add(_ title: String) { modelContext.insert(Book(title)) }
}

private struct Catalog: View {
  @Query(sort: \Book.title) private var books: [Book]
  @Query private var authors: [Author]
  @Environment(\.modelContext) private var context: ModelContext
  let addsBook: Bool

  var body: some View {
    VStack {
      ForEach(books) { Text($0.title) }
      Text("\(authors.count) authors")
    }
    .onAppear {
      guard addsBook else { return }
      books.first?.title = "z"
      context.insert(Book("new", author: Author("Ann")))
    }
  }
}

final class SwiftDataTests: XCTestCase {
  private func makeContext() throws -> ModelContext {
    let configuration = ModelConfiguration(isStoredInMemoryOnly: true)
    return ModelContext(try ModelContainer(for: Book.self, configurations: configuration))
  }

  private func titles(in context: ModelContext, _ fetch: FetchDescriptor<Book> = .init()) throws
    -> [String]
  {
    try context.fetch(fetch).map(\.title)
  }

  func testAFetchFiltersSortsAndLimits() throws {
    let context = try makeContext()
    for (title, year) in [("Part 10", 3), ("émile", nil), ("part 2", 1), ("Zoo", 2)] {
      context.insert(Book(title, year: year))
    }
    XCTAssertEqual(try titles(in: context), ["Part 10", "émile", "part 2", "Zoo"])
    var fetch = FetchDescriptor<Book>(sortBy: [SortDescriptor(\.title)])
    XCTAssertEqual(try titles(in: context, fetch), ["émile", "part 2", "Part 10", "Zoo"])
    fetch.sortBy = [SortDescriptor(\.year, order: .reverse)]
    (fetch.fetchOffset, fetch.fetchLimit) = (1, 2)
    XCTAssertEqual(try titles(in: context, fetch), ["Zoo", "part 2"])
    let search = #Predicate<Book> { $0.title.localizedStandardContains("EMI") }
    XCTAssertEqual(try titles(in: context, FetchDescriptor(predicate: search)), ["émile"])
  }

  func testBothSidesOfARelationshipAgree() throws {
    let (context, ann, bo) = (try makeContext(), Author("Ann"), Author("Bo"))
    let book = Book("A", author: ann)
    context.insert(book)
    XCTAssertEqual(ann.books, [book])
    bo.books.append(book)
    XCTAssertEqual(book.author, bo)
    XCTAssertEqual(ann.books, [])
    XCTAssertEqual(try context.fetch(FetchDescriptor<Author>()), [ann, bo])
    bo.books = []
    XCTAssertNil(book.author)

    let shelf = Shelf()
    shelf.books = [book]
    XCTAssertEqual(book.shelves, [shelf], "The only possible inverse needs no declaration")
  }

  func testDeletingCascadesAndNullifies() throws {
    let (context, ann, shelf) = (try makeContext(), Author("Ann"), Shelf())
    shelf.books = [Book("A", author: ann), Book("B")]
    context.insert(shelf)
    context.delete(ann)
    XCTAssertEqual(try titles(in: context), ["B"])
    XCTAssertEqual(shelf.books.map(\.title), ["B"])
  }

  func testAModelReplacesOneWithItsUniqueKey() throws {
    let context = try makeContext()
    for name in ["Ann", "Bo", "Ann"] { context.insert(Author(name)) }
    for year in [1, 2, 1] { context.insert(Book("A", year: year)) }
    XCTAssertEqual(try context.fetch(FetchDescriptor<Author>()).map(\.name), ["Ann", "Bo"])
    XCTAssertEqual(try context.fetch(FetchDescriptor<Book>()).map(\.year), [1, 2])
  }

  func testAnActorWritesToItsContainerAlone() async throws {
    let (context, other) = (try makeContext(), try makeContext())
    await Librarian(modelContainer: context.container).add("A")
    XCTAssertEqual(try titles(in: context), ["A"])
    XCTAssertEqual(try titles(in: other), [])
  }

  private struct Catalogs: PreviewProvider {
    static var previews: some View {
      Catalog(addsBook: false)
      Catalog(addsBook: true).modelContainer(for: Book.self) { result in
        for title in ["B", "a"] { try? result.get().mainContext.insert(Book(title)) }
      }
    }
  }

  private struct StoppedClock: PreviewClock {
    func pass(_ seconds: Double, settle: () -> Bool) {}
  }

  @MainActor func testAQueryFollowsItsContainer() async throws {
    let source = DiscoveredSource(provider: Catalogs.self)
    let texts = try source.split(clock: StoppedClock()).map {
      try source.draw(at: $0.address, options: DrawingOptions(), clock: StoppedClock())
        .elements.compactMap(\.text)
    }
    XCTAssertEqual(texts, [["0 authors"], ["B", "new", "z", "1 authors"]])
  }
}
