import StillsSupport
import UIKit
import XCTest

/// What other projects' pictures and tests have shown of UIKit's own parts.
final class StockPartTests: XCTestCase {
  private final class Sections: UITableViewController {
    override func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int)
      -> UIView?
    {
      let header = UITableViewHeaderFooterView(reuseIdentifier: nil)
      header.contentView.layoutMarginsGuide.heightAnchor.constraint(equalToConstant: 20).isActive =
        true
      return header
    }
  }

  private final class Counting: UINavigationController {
    var shown: Int = 0

    override func show(_ controller: UIViewController, sender: Any?) {
      shown += 1
      super.show(controller, sender: sender)
    }

    override func overrideTraitCollection(forChild child: UIViewController) -> UITraitCollection? {
      UITraitCollection(userInterfaceStyle: .dark)
    }
  }

  @MainActor func testAHeadersMarginsAreNarrowerThanARows() async {
    let table = Sections(style: .insetGrouped)
    table.view.frame = CGRect(x: 0, y: 0, width: 320, height: 480)
    table.view.layoutIfNeeded()
    XCTAssertEqual(table.tableView.rectForHeader(inSection: 0).height, 35)
  }

  @MainActor func testAGroupedTableKeepsTheSpaceAboveAHeaderOfNoHeight() async {
    let table = Sections(style: .insetGrouped)
    table.tableView.sectionHeaderHeight = 0
    table.view.frame = CGRect(x: 0, y: 0, width: 320, height: 480)
    table.view.layoutIfNeeded()
    XCTAssertEqual(table.tableView.rectForHeader(inSection: 0).height, 35, accuracy: 0.01)
  }

  @MainActor func testAttributedTextFollowsDynamicTypeInALabelThatAdjusts() async {
    let heights = [false, true].map { adjusts in
      let label = UILabel()
      label.adjustsFontForContentSizeCategory = adjusts
      label.attributedText = NSAttributedString(
        string: "A", attributes: [.font: UIFont.preferredFont(forTextStyle: .body)])
      label.traitOverrides.preferredContentSizeCategory = .accessibilityLarge
      return label.intrinsicContentSize.height
    }
    XCTAssertEqual(heights.map { $0 > 30 }, [false, true])
  }

  @MainActor func testAHeadlineStaysBoldWithoutTheTrait() async {
    let fonts = [UIFont.preferredFont(forTextStyle: .headline), .boldSystemFont(ofSize: 17)]
    let traits = fonts.map { $0.fontDescriptor.withSymbolicTraits([])?.symbolicTraits }
    XCTAssertEqual(traits, [.traitBold, []])
  }

  @MainActor func testAContainerIsAskedToShowAndForItsChildsTraits() async {
    let first = UIViewController()
    let stack = Counting(rootViewController: first)
    first.show(UIViewController(), sender: nil)
    XCTAssertEqual([stack.shown, stack.viewControllers.count], [1, 2])
    stack.setOverrideTraitCollection(nil, forChild: first)
    XCTAssertEqual(first.traitCollection.userInterfaceStyle, .dark)
  }

  @MainActor func testAControllerKeepsItsKeyCommands() async {
    let controller = UIViewController()
    let command = UIKeyCommand(input: "a", modifierFlags: [], action: Selector("next"))
    controller.addKeyCommand(command)
    XCTAssertEqual(controller.keyCommands, [command])
    controller.removeKeyCommand(command)
    XCTAssertNil(controller.keyCommands)
  }

  @MainActor func testTheEditMenuWarnsWhenShownAndTellsWhenHidden() async {
    let menu = UIMenuController.shared
    let hidden = expectation(forNotification: UIMenuController.didHideMenuNotification, object: nil)
    _ = Diagnostics.take()
    menu.setMenuVisible(true, animated: false)
    XCTAssertEqual(Diagnostics.take().warnings, ["UIMenuController is not drawn"])
    menu.hideMenu()
    await fulfillment(of: [hidden], timeout: 1)
  }

  @MainActor func testOnlyASymbolEffectThatWouldShowWarns() async {
    _ = Diagnostics.take()
    UIImageView().addSymbolEffect(.pulse)
    UIImageView().addSymbolEffect(.disappear)
    XCTAssertEqual(Diagnostics.take().warnings, ["DisappearSymbolEffect is not drawn"])
  }
}
