extension ReportPage {
  /// The page's skeleton. Scripts fill it in, always as text, never as markup.
  static let markup: String = """
    <header>
      <h1>Stills</h1><span id="verdict"></span>
      <div id="statuses" role="group" aria-label="Show only"></div>
      <input id="search" type="search" placeholder="Search  /" aria-label="Search">
      <button id="layout" title="Gallery or details (g)">Gallery</button>
      <button id="theme" title="Light or dark (t)" aria-label="Light or dark">◐</button>
      <button id="help" title="Keys (?)" aria-label="Keys">?</button>
    </header>
    <ul id="notices"></ul>
    <noscript>This page needs JavaScript. The same facts are in report.json, beside it.</noscript>
    <main>
      <nav id="list" aria-label="Snapshots"><div id="rows" role="listbox"></div></nav>
      <p id="nothing" hidden>No snapshot matches.</p>
      <article id="detail">
        <div id="facts">
          <h2><span id="status"></span><span id="name"></span></h2>
          <p id="place"></p>
          <div id="cause">
            <ul></ul>
            <button id="members"></button>
            <button id="copyAll">Copy accept command for all <kbd>a</kbd></button>
          </div>
          <ul id="changes"></ul>
          <ol id="findings"></ol>
          <p id="message"></p>
          <ul id="warnings"></ul>
          <pre id="tree"></pre>
        </div>
        <div id="tools">
          <div id="modes" role="group" aria-label="Compare">
            <button data-mode="sides">Side by side <kbd>1</kbd></button>
            <button data-mode="slider">Slider <kbd>2</kbd></button>
            <button data-mode="blink">Blink <kbd>3</kbd></button>
            <button data-mode="diff">Diff <kbd>4</kbd></button>
          </div>
          <button id="zoom">Zoom to change <kbd>z</kbd></button>
          <button id="fit">Fit <kbd>0</kbd></button>
          <button id="order">Reading order <kbd>r</kbd></button>
          <span id="scale"></span>
          <button id="copy">Copy accept command <kbd>c</kbd></button>
        </div>
        <div id="stage"></div>
      </article>
    </main>
    <dialog id="keys">
      <h2>Keys</h2>
      <dl>
        <dt><kbd>j</kbd> <kbd>k</kbd> <kbd>↓</kbd> <kbd>↑</kbd><dd>Next and previous snapshot
        <dt><kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> <kbd>4</kbd><dd>Side by side, slider, blink, diff
        <dt><kbd>←</kbd> <kbd>→</kbd><dd>Move the slider
        <dt><kbd>z</kbd><dd>Zoom to each change in turn
        <dt><kbd>+</kbd> <kbd>-</kbd> <kbd>0</kbd><dd>Zoom in, out, to fit; or scroll and drag
        <dt><kbd>o</kbd><dd>Outline the changes or findings
        <dt><kbd>r</kbd><dd>Show the reading order, in an audit
        <dt><kbd>e</kbd> <kbd>a</kbd><dd>List the snapshots that share a cause; copy the command for all
        <dt><kbd>c</kbd><dd>Copy the command that accepts this snapshot
        <dt><kbd>/</kbd><dd>Search ids, files, changes and warnings
        <dt><kbd>g</kbd><dd>Gallery or details
        <dt><kbd>t</kbd><dd>Light or dark
      </dl>
      <form method="dialog"><button>Close</button></form>
    </dialog>
    """
}
