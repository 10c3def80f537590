import FoundationXML

@MainActor @preconcurrency open class UIStoryboard: NSObject {
  private static let classes: [String: UIViewController.Type] = [
    "navigationController": UINavigationController.self,
    "tabBarController": UITabBarController.self,
    "tableViewController": UITableViewController.self,
    "collectionViewController": UICollectionViewController.self,
    "splitViewController": UISplitViewController.self,
    "pageViewController": UIPageViewController.self,
  ]

  let file: InterfaceFile

  public init(name: String, bundle: Bundle?) {
    guard let file = InterfaceFile(named: name, extension: "storyboard", in: bundle) else {
      fatalError(
        "Could not find a storyboard named \(name) in its bundle. Add the file to the target's resources"
      )
    }
    self.file = file
  }

  open func instantiateInitialViewController() -> UIViewController? {
    instantiateInitialViewController(creator: nil)
  }
  open func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
    instantiateViewController(identifier: identifier)
  }

  public func instantiateInitialViewController<Controller: UIViewController>(
    creator: ((NSCoder) -> Controller?)?
  ) -> Controller? {
    file.root["initialViewController"].flatMap { controller(withID: $0, creator: creator) }
      as? Controller
  }

  public func instantiateViewController<Controller: UIViewController>(
    identifier: String, creator: ((NSCoder) -> Controller?)? = nil
  ) -> Controller {
    let id = file.topLevel.first { $0["storyboardIdentifier"] == identifier }?["id"]
    guard let made = id.flatMap({ controller(withID: $0, creator: creator) }) as? Controller else {
      fatalError(
        "The storyboard \(file.name) has no \(Controller.self) with the identifier \(identifier)")
    }
    return made
  }

  func controller(withID id: String, creator: ((NSCoder) -> UIViewController?)? = nil)
    -> UIViewController?
  {
    guard let element = file.topLevel.first(where: { $0["id"] == id }) else { return nil }
    guard element.tag != "viewControllerPlaceholder" else {
      let other =
        element["storyboardName"].map { UIStoryboard(name: $0, bundle: file.bundle) } ?? self
      return element["referencedIdentifier"].map(other.instantiateViewController(withIdentifier:))
        ?? other.instantiateInitialViewController()
    }
    let loading = InterfaceLoading(file, scene: InterfaceScene(element, of: self))
    let coder = InterfaceCoder(element, in: loading)
    let type =
      loading.customClass(of: element) as? UIViewController.Type ?? Self.classes[element.tag]
      ?? UIViewController.self
    let made = creator?(coder) ?? type.init(coder: coder)
    made?.awakeFromNib()
    return made
  }
}

@MainActor @preconcurrency open class UIStoryboardSegue: NSObject {
  public let identifier: String?
  public let source: UIViewController
  public let destination: UIViewController

  public init(identifier: String?, source: UIViewController, destination: UIViewController) {
    (self.identifier, self.source, self.destination) = (identifier, source, destination)
  }

  open func perform() {}
}

/// One controller of a storyboard, whose view is made when it is first needed.
@MainActor
final class InterfaceScene {
  let element: XMLElement
  let storyboard: UIStoryboard
  private(set) weak var controller: UIViewController?
  /// Holds the bar items until the view is there too, since outlets are connected together.
  private var loading: InterfaceLoading?
  /// Nothing else keeps the scene's loose objects.
  private var others: [AnyObject] = []

  init(_ element: XMLElement, of storyboard: UIStoryboard) {
    (self.element, self.storyboard) = (element, storyboard)
  }

  func fill(_ controller: UIViewController, in loading: InterfaceLoading) {
    (self.controller, self.loading, controller.scene) = (controller, loading, self)
    loading.words("title", of: element).map { controller.title = $0 }
    element.part("navigationItem").map { loading.fill(item: controller.navigationItem, from: $0) }
    element.part("tabBarItem").map { controller.tabBarItem = loading.makeTabItem($0) }
    element.choice("modalPresentationStyle").map { controller.modalPresentationStyle = $0 }
    controller.hidesBottomBarWhenPushed = element.flag("hidesBottomBarWhenPushed") ?? false
    let items = element.inside("toolbarItems")
    if !items.isEmpty { controller.toolbarItems = items.map(loading.makeBarItem) }
    if let stack = controller as? UINavigationController {
      element.part("navigationBar").map { loading.fill(stack.navigationBar, from: $0) }
      (stack.isNavigationBarHidden, stack.isToolbarHidden) = (
        element.flag("navigationBarHidden") ?? false, element.flag("toolbarHidden") ?? true
      )
    }
    if let tabs = controller as? UITabBarController {
      element.part("tabBar").map { loading.fill(tabs.tabBar, from: $0) }
    }
    let related = element.inside("connections").filter { $0["kind"] == "relationship" }.compactMap {
      $0["destination"].flatMap { storyboard.controller(withID: $0) }
    }
    guard !related.isEmpty else { return }
    if let split = controller as? UISplitViewController {
      split.viewControllers = related
    } else {
      controller.setChildren(related)
    }
  }

  func loadView(of controller: UIViewController) -> Bool {
    guard let loading = exchange(&loading, with: nil), let described = element.part("view") else {
      return false
    }
    loading.note(controller, for: element)
    let siblings = (element.parent as? XMLElement)?.elements ?? []
    others = siblings.filter {
      $0["id"] != element["id"] && $0.tag != "placeholder" && $0.tag != "exit"
    }.compactMap(loading.makeObject)
    controller.view = loading.makeView(described)
    for old in element.inside("layoutGuides") {
      // Each of the old guides is the part of the view outside the safe area.
      let guide = UILayoutGuide()
      let (view, isTop) = (controller.view as UIView, old["type"] == "top")
      view.addLayoutGuide(guide)
      guide.topAnchor.constraint(
        equalTo: isTop ? view.topAnchor : view.safeAreaLayoutGuide.bottomAnchor
      ).isActive = true
      guide.bottomAnchor.constraint(
        equalTo: isTop ? view.safeAreaLayoutGuide.topAnchor : view.bottomAnchor
      ).isActive = true
      loading.objects[old["id"] ?? ""] = guide
    }
    loading.finish()
    return true
  }

  /// An embedded controller is shown at once, and a control's segue waits for it.
  func attach(_ segue: XMLElement, to object: AnyObject) {
    let action = UIAction { [weak self, weak object] _ in
      guard let source = self?.controller,
        source.shouldPerformSegue(withIdentifier: segue["identifier"] ?? "", sender: object)
      else { return }
      self?.perform(segue, from: source, sender: object)
    }
    if segue["kind"] == "embed" { return action.run(from: nil) }
    (object as? UIControl)?.addAction(action, for: .primaryActionTriggered)
    (object as? UIBarButtonItem)?.primaryAction = action
    (object as? UITableViewCell)?.selectionSegue = action
  }

  func performSegue(_ identifier: String, from source: UIViewController, sender: Any?) {
    let segues = ((try? element.nodes(forXPath: ".//segue")) ?? []).compactMap { $0 as? XMLElement }
    guard let segue = segues.first(where: { $0["identifier"] == identifier }) else {
      fatalError("\(type(of: source)) has no segue with the identifier \(identifier)")
    }
    perform(segue, from: source, sender: sender)
  }

  private func perform(_ segue: XMLElement, from source: UIViewController, sender: Any?) {
    guard let destination = segue["destination"].flatMap({ storyboard.controller(withID: $0) })
    else { return }
    segue.choice("modalPresentationStyle").map { destination.modalPresentationStyle = $0 }
    source.prepare(
      for: UIStoryboardSegue(
        identifier: segue["identifier"], source: source, destination: destination), sender: sender)
    switch segue["kind"] {
    case "embed":
      source.addChild(destination)
      (sender as? UIView)?.fill(with: destination.view)
      destination.didMove(toParent: source)
    case "show", "push": source.show(destination, sender: sender)
    case "showDetail": source.showDetailViewController(destination, sender: sender)
    default: source.present(destination, animated: true)
    }
  }
}
