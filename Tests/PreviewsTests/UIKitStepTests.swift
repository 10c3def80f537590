import SwiftUI
import XCTest

final class UIKitStepTests: StepCase {
  private struct Hosting: UIViewControllerRepresentable {
    let make: @MainActor () -> UIViewController

    func makeUIViewController(context: Context) -> UIViewController {
      UINavigationController(rootViewController: make())
    }

    func updateUIViewController(_ controller: UIViewController, context: Context) {}
  }

  private final class Form: UIViewController, UITextFieldDelegate {
    private let log: UILabel = UILabel()

    override func viewDidLoad() {
      func noting(_ text: @escaping (AnyObject?) -> String) -> UIAction {
        UIAction { [log] in log.text = text($0.sender) }
      }
      let button = UIButton(type: .system, primaryAction: noting { _ in "saved" })
      button.setTitle("Save", for: .normal)
      let toggle = UISwitch(
        frame: .zero, primaryAction: noting { "on \(($0 as? UISwitch)?.isOn == true)" })
      toggle.accessibilityLabel = "Sound"
      let sizes = UISegmentedControl(items: ["Small", "Very large"])
      sizes.addAction(
        noting { [sizes] _ in "size \(sizes.selectedSegmentIndex)" }, for: .valueChanged)
      let field = UITextField()
      (field.placeholder, field.delegate) = ("Code", self)
      field.addAction(noting { [field] _ in "code \(field.text ?? "")" }, for: .editingChanged)
      let ask = UIAction(title: "Ask") { [unowned self] _ in
        let alert = UIAlertController(title: "Sure?", message: nil, preferredStyle: .alert)
        alert.addAction(
          UIAlertAction(title: "Yes", style: .default) { [log] _ in log.text = "agreed" })
        present(alert, animated: true)
      }
      navigationItem.rightBarButtonItem = UIBarButtonItem(
        title: "Options", menu: UIMenu(children: [ask]))
      let stack = UIStackView(arrangedSubviews: [button, toggle, sizes, field, log])
      (stack.axis, stack.distribution) = (.vertical, .fillEqually)
      stack.frame = CGRect(x: 20, y: 150, width: 300, height: 250)
      view.addSubview(stack)
    }

    func textField(
      _ textField: UITextField, shouldChangeCharactersIn range: NSRange,
      replacementString string: String
    ) -> Bool { string.allSatisfy(\.isNumber) }
  }

  private final class Rows: UITableViewController {
    private var rows: [Int] = Array(1...100)

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
      rows.count
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath)
      -> UITableViewCell
    {
      let cell = UITableViewCell(style: .default, reuseIdentifier: nil)
      cell.textLabel?.text = "Row \(rows[indexPath.row])"
      return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
      let detail = UIHostingController(
        rootView: Showing(rows[indexPath.row]) { Stepper("Count", value: $0) })
      navigationController?.pushViewController(detail, animated: true)
    }

    override func tableView(
      _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle,
      forRowAt indexPath: IndexPath
    ) {
      rows.remove(at: indexPath.row)
      tableView.reloadData()
    }
  }

  @MainActor func testControlsSendTheirActions() async {
    let form = Hosting { Form() }.ignoresSafeArea()
    expect(form, after: "tap Save", shows: "saved")
    expect(form, after: "toggle Sound", shows: "on true")
    expect(form, after: "tap 'Very large'", shows: "size 1")
    expect(form, after: "type 1a2 into Code", shows: "code 12")
    expect(form, after: "tap Options", "tap Ask", "tap Yes", shows: "agreed", hides: "Sure?")
    expect(form, after: "tap Options", "tap Ask", "tap Save", fails: "is covered")
  }

  @MainActor func testATableScrollsPushesAndDeletes() async {
    let table = Hosting { Rows() }.ignoresSafeArea()
    expect(table, after: "scroll to 'Row 70'", "tap 'Row 70'", "tap Increment", shows: "= 71")
    expect(table, after: "tap 'Row 2'", "back", shows: "Row 2", hides: "Count")
    expect(table, after: "swipe 'Row 2'", "tap Delete", shows: "Row 1", "Row 3", hides: "Row 2")
  }
}
