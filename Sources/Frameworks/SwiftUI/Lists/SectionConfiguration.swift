/// One section of a container's content. Views outside any `Section` form sections of their own.
public struct SectionConfiguration: Identifiable {
  public struct ID: Hashable, Sendable {
    fileprivate let first: Subview.ID
  }

  public let id: ID
  public let header: SubviewsCollection
  public let content: SubviewsCollection
  public let footer: SubviewsCollection
  public let containerValues: ContainerValues

  fileprivate init(_ subviews: SubviewsCollection) {
    func end(of part: SectionTrait.Part, from start: Int) -> Int {
      subviews[start...].firstIndex { ($0[SectionTrait.self]?.part ?? .row) != part }
        ?? subviews.endIndex
    }
    let rowsStart = end(of: .header, from: subviews.startIndex)
    let rowsEnd = end(of: .row, from: rowsStart)
    id = ID(first: subviews[subviews.startIndex].id)
    header = subviews[..<rowsStart]
    content = subviews[rowsStart..<rowsEnd]
    footer = subviews[rowsEnd...]
    containerValues = subviews[subviews.startIndex].containerValues
  }
}

public typealias SectionCollection = [SectionConfiguration]

extension SubviewsCollection {
  package var sections: SectionCollection {
    var sections: SectionCollection = []
    var start = startIndex
    while start < endIndex {
      let identity = self[start][SectionTrait.self]?.section
      let end = self[start...].firstIndex { $0[SectionTrait.self]?.section != identity } ?? endIndex
      sections.append(SectionConfiguration(self[start..<end]))
      start = end
    }
    return sections
  }
}

extension Group {
  public init<Base: View, Result: View>(
    sections view: Base, @ViewBuilder transform: @escaping (SectionCollection) -> Result
  ) where Content == GroupElementsOfContent<Base, Result> {
    self.init(subviews: view) { transform($0.sections) }
  }
}

extension ForEach where Content: View {
  public init<Base: View, Row: View>(
    sections view: Base, @ViewBuilder content: @escaping (SectionConfiguration) -> Row
  )
  where
    Data == Range<Int>, ID == Int,
    Content == GroupElementsOfContent<
      Base, ForEach<SectionCollection, SectionConfiguration.ID, Row>
    >
  {
    self.init(0..<1) { _ in
      Group(sections: view) {
        ForEach<SectionCollection, SectionConfiguration.ID, Row>($0, content: content)
      }.content
    }
  }
}
