/// The `delegate` of a table, a collection or a text view has its superclass's type here. Code calls
/// these through it, in place of a touch.
extension UIScrollViewDelegate {
  @_disfavoredOverload
  public func textViewDidChange(_ textView: UITextView) {
    (self as? any UITextViewDelegate)?.textViewDidChange(textView)
  }

  @_disfavoredOverload
  public func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    (self as? any UITableViewDelegate)?.tableView(tableView, didSelectRowAt: indexPath)
  }

  @_disfavoredOverload
  public func tableView(_ tableView: UITableView, didDeselectRowAt indexPath: IndexPath) {
    (self as? any UITableViewDelegate)?.tableView(tableView, didDeselectRowAt: indexPath)
  }

  @_disfavoredOverload
  public func tableView(
    _ tableView: UITableView, accessoryButtonTappedForRowWith indexPath: IndexPath
  ) {
    (self as? any UITableViewDelegate)?.tableView(
      tableView, accessoryButtonTappedForRowWith: indexPath)
  }

  @_disfavoredOverload
  public func tableView(
    _ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath
  ) -> UISwipeActionsConfiguration? {
    (self as? any UITableViewDelegate)?.tableView(
      tableView, leadingSwipeActionsConfigurationForRowAt: indexPath)
  }

  @_disfavoredOverload
  public func tableView(
    _ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath
  ) -> UISwipeActionsConfiguration? {
    (self as? any UITableViewDelegate)?.tableView(
      tableView, trailingSwipeActionsConfigurationForRowAt: indexPath)
  }

  @_disfavoredOverload
  public func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
    (self as? any UITableViewDelegate)?.tableView(tableView, heightForRowAt: indexPath)
      ?? tableView.rowHeight
  }

  @_disfavoredOverload
  public func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView? {
    (self as? any UITableViewDelegate)?.tableView(tableView, viewForHeaderInSection: section)
  }

  @_disfavoredOverload
  public func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView? {
    (self as? any UITableViewDelegate)?.tableView(tableView, viewForFooterInSection: section)
  }

  @_disfavoredOverload
  public func collectionView(
    _ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath
  ) {
    (self as? any UICollectionViewDelegate)?.collectionView(
      collectionView, didSelectItemAt: indexPath)
  }

  @_disfavoredOverload
  public func collectionView(
    _ collectionView: UICollectionView, didDeselectItemAt indexPath: IndexPath
  ) {
    (self as? any UICollectionViewDelegate)?.collectionView(
      collectionView, didDeselectItemAt: indexPath)
  }
}
