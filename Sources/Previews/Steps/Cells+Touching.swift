import SwiftUI

extension UIView {
  fileprivate func enclosing<Wanted: UIView>(_ type: Wanted.Type) -> Wanted? {
    sequence(first: self, next: \.superview).lazy.compactMap { $0 as? Wanted }.first
  }
}

extension UICollectionViewCell {
  func selectByTap() {
    guard let grid = enclosing(UICollectionView.self), grid.allowsSelection,
      let path = grid.indexPath(for: self)
    else { return }
    let delegate = grid.delegate as? any UICollectionViewDelegate
    guard delegate?.collectionView(grid, shouldSelectItemAt: path) != false else { return }
    let selected = grid.indexPathsForSelectedItems ?? []
    for old in selected where (old == path) == grid.allowsMultipleSelection {
      grid.deselectItem(at: old, animated: false)
      delegate?.collectionView(grid, didDeselectItemAt: old)
      if old == path { return }
    }
    grid.selectItem(at: path, animated: false, scrollPosition: [])
    delegate?.collectionView(grid, didSelectItemAt: path)
  }
}

extension UITableViewCell {
  func selectByTap() {
    guard let table = enclosing(UITableView.self), table.allowsSelection,
      let tapped = table.indexPath(for: self)
    else { return }
    let delegate = table.delegate as? any UITableViewDelegate
    guard let path = delegate.map({ $0.tableView(table, willSelectRowAt: tapped) }) ?? tapped else {
      return
    }
    let selected = table.indexPathsForSelectedRows ?? []
    for old in selected where (old == path) == table.allowsMultipleSelection {
      table.deselectRow(at: old, animated: false)
      delegate?.tableView(table, didDeselectRowAt: old)
      if old == path { return }
    }
    table.selectRow(at: path, animated: false, scrollPosition: .none)
    delegate?.tableView(table, didSelectRowAt: path)
    selectionSegue?.run(from: self)
  }

  /// Moves the cell's content aside, and puts the buttons of its actions in the gap.
  func showActions(for touch: Touch) throws(StepFailure) {
    let isAtRight = touch.motion == .swipe(.left)
    let actions = actions(
      isTrailing: isAtRight == (effectiveUserInterfaceLayoutDirection == .leftToRight))
    guard !actions.isEmpty, let table = enclosing(UITableView.self) else {
      throw StepFailure("That row has no actions on that side.")
    }
    let place = convert(bounds, to: table)
    var strip: UIView?
    let buttons = ForEach(actions.indices, id: \.self) { index in
      let action = actions[isAtRight ? actions.count - 1 - index : index]
      Button(role: action.style == .destructive ? .destructive : nil) {
        strip.take()?.removeFromSuperview()
        self.transform = .identity
        action.handler(action, self) { _ in }
      } label: {
        Label {
          Text(verbatim: action.title ?? "")
        } icon: {
          action.image.map(Image.init(uiImage:))
        }
      }
      .tint((action.backgroundColor as UIColor?).map(Color.init))
    }
    let face = HostingView.face { SwipeButtons(buttons) }
    table.addSubview(face)
    let width = min(face.intrinsicContentSize.width, place.width)
    face.frame = place.divided(atDistance: width, from: isAtRight ? .maxXEdge : .minXEdge).slice
    transform = CGAffineTransform(translationX: isAtRight ? -width : width, y: 0)
    strip = face
  }

  private func actions(isTrailing: Bool) -> [UIContextualAction] {
    guard let table = enclosing(UITableView.self), let path = table.indexPath(for: self),
      let source = table.dataSource, source.tableView(table, canEditRowAt: path)
    else { return [] }
    let delegate = table.delegate as? any UITableViewDelegate
    guard isTrailing else {
      return delegate?.tableView(table, leadingSwipeActionsConfigurationForRowAt: path)?.actions
        ?? []
    }
    let delete = UIContextualAction(style: .destructive, title: "Delete") { _, _, _ in
      source.tableView(table, commit: .delete, forRowAt: path)
    }
    return delegate?.tableView(table, trailingSwipeActionsConfigurationForRowAt: path)?.actions ?? [
      delete
    ]
  }
}
