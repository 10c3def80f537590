/// Which section an entry is in, and what it is there.
package struct SectionTrait: _ViewTraitKey, Equatable {
  package enum Part {
    case header, row, footer
  }

  package static var defaultValue: SectionTrait? { nil }

  package let section: Namespace.ID
  package let part: Part

  package init(section: Namespace.ID, part: Part) {
    self.section = section
    self.part = part
  }
}
