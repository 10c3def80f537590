extension ReportPage {
  /// The script of the list, the search and the keys. Only the rows in sight exist, so the page is
  /// as quick with thousands of snapshots as with ten.
  static let listScript: String = #"""
    const page = JSON.parse($('data').textContent);
    const wanted = new Set();
    let shown = [], current = null, gallery = page.isGallery;

    const marks = ['findings', 'warnings'];
    const hasStatus = (snapshot, status) =>
      marks.includes(status) ? snapshot[status].length > 0 : snapshot.status === status;
    const isNew = finding => !finding.accepted;
    const causes = new Map(page.causes.flatMap(cause => cause.ids.map(id => [id, cause])));

    for (const snapshot of page.snapshots) {
      const { id, place, message, changes, warnings, findings, scale } = snapshot;
      const found = findings.map(finding => finding.rule + ' ' + finding.message);
      snapshot.words = [id, place, message, ...changes, ...warnings, ...found].join('\n').toLowerCase();
      snapshot.cause = causes.get(id);
      const inPixels = ({ x, y, width, height }) =>
        ({ x: x * scale, y: y * scale, width: width * scale, height: height * scale });
      if (findings.length) snapshot.regions = findings.map(finding => inPixels(finding.frame));
      snapshot.readingOrder = snapshot.readingOrder?.map(inPixels);
    }

    // The statuses keep their order; within each, 2 comes before 10.
    const statuses = [...new Set(page.snapshots.map(snapshot => snapshot.status))];
    const { compare } = new Intl.Collator('en', { numeric: true });
    page.snapshots.sort((one, other) =>
      statuses.indexOf(one.status) - statuses.indexOf(other.status)
      || rank(one) - rank(other) || compare(one.id, other.id));
    for (const snapshot of page.snapshots) if (snapshot.cause) snapshot.cause.first ??= snapshot;

    // Shared causes and new findings come first.
    function rank({ cause, findings }) {
      return cause ? page.causes.indexOf(cause) : page.causes.length + !findings.some(isNew);
    }

    // The snapshots of one cause are one entry, until it is opened or something is searched for.
    const isFolded = ({ cause }) => Boolean(cause) && !cause.isOpen && !$('search').value;

    function filter() {
      const terms = $('search').value.normalize().toLowerCase().split(/\s+/);
      shown = page.snapshots.filter(snapshot =>
        (!wanted.size || [...wanted].some(status => hasStatus(snapshot, status)))
        && terms.every(term => snapshot.words.includes(term))
        && (!isFolded(snapshot) || snapshot.cause.first === snapshot));
      rows = new Map();
      $('nothing').hidden = shown.length > 0;
      $('list').scrollTop = 0;
      select(shown.includes(current) ? current : shown[0]);
    }

    function grid() {
      const columns = gallery ? Math.max(1, Math.floor($('list').clientWidth / 210)) : 1;
      return { columns, height: gallery ? 404 : 52 };
    }

    function row(snapshot) {
      const made = element('div', 'row'), parts = snapshot.id.split('/');
      const path = snapshot.actual ?? snapshot.before;
      if (gallery) {
        const thumbnail = element('div', 'thumbnail', path ? '' : snapshot.status);
        if (path) thumbnail.append(Object.assign(image(path), {
          alt: '', decoding: 'async', onerror: () => thumbnail.replaceChildren(snapshot.status),
        }));
        made.append(thumbnail);
      }
      const folded = isFolded(snapshot) && snapshot.cause;
      const notes = folded
        ? [`${folded.ids.length} changed`]
        : [snapshot.status, parts[0], ...marks.filter(mark => hasStatus(snapshot, mark))];
      made.append(
        element('b', '', folded ? folded.title : parts.slice(1).join(' / ') || snapshot.id),
        element('small', '', notes.filter(Boolean).join(' · ')));
      made.dataset.status = snapshot.findings.some(isNew) ? 'findings' : snapshot.status;
      made.title = folded ? folded.title : snapshot.id;
      made.setAttribute('role', 'option');
      made.onclick = () => { current = snapshot; setGallery(false); };
      return made;
    }

    let rows = new Map();
    function drawRows() {
      const { columns, height } = grid(), list = $('list'), inSight = new Map();
      $('rows').style.height = Math.ceil(shown.length / columns) * height + 'px';
      const first = Math.max(0, Math.floor(list.scrollTop / height) - 1) * columns;
      const end = first + (Math.ceil(list.clientHeight / height) + 3) * columns;
      shown.slice(first, end).forEach((snapshot, offset) => {
        const index = first + offset, made = rows.get(snapshot) ?? row(snapshot);
        Object.assign(made.style, {
          top: Math.floor(index / columns) * height + 'px', height: height + 'px',
          left: index % columns * 100 / columns + '%', width: 100 / columns + '%',
        });
        made.setAttribute('aria-selected', snapshot === current);
        inSight.set(snapshot, made);
      });
      rows = inSight;
      $('rows').replaceChildren(...rows.values());
    }

    // A line of text, with a swatch before each colour that it names.
    function change(text) {
      const item = element('li');
      text.split(/(#[0-9A-F]{6}(?:[0-9A-F]{2})?\b)/).forEach((part, index) => {
        if (index % 2) item.appendChild(element('span', 'color', part)).style.setProperty('--color', part);
        else item.append(part);
      });
      return item;
    }

    function finding({ rule, message, file, line, accepted }, index) {
      const item = change(message);
      item.prepend(element('b', '', rule + (accepted ? ' (accepted) ' : ' ')));
      item.append(element('small', '', file && `${file}:${line}`));
      item.classList.toggle('accepted', accepted);
      item.onclick = () => viewer.setFocus(index);
      return item;
    }

    function showCause(cause) {
      $('cause').hidden = !cause;
      if (!cause) return;
      $('cause').firstElementChild.replaceChildren(change(cause.title));
      $('members').replaceChildren(cause.isOpen ? 'Fold ' : 'List all ', element('kbd', '', 'e'));
      $('copyAll').title = cause.acceptCommand;
      $('copyAll').firstChild.textContent = 'Copy accept command for all ';
    }

    function toggleCause() {
      const cause = current?.cause;
      if (!cause) return;
      cause.isOpen = !cause.isOpen;
      if (!cause.isOpen) current = cause.first;
      filter();
    }

    function select(snapshot) {
      current = snapshot;
      $('detail').hidden = !snapshot;
      drawRows();
      if (!snapshot) return;
      const { columns, height } = grid(), list = $('list');
      const top = Math.floor(shown.indexOf(snapshot) / columns) * height;
      list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + height - list.clientHeight));
      $('detail').dataset.status = $('status').textContent = snapshot.status;
      $('detail').classList.toggle('tall', snapshot.height > 1.3 * snapshot.width);
      $('name').textContent = snapshot.id;
      $('place').textContent = [snapshot.place, snapshot.width && `${snapshot.width} × ${snapshot.height} px`]
        .filter(Boolean).join(' · ');
      $('message').textContent = snapshot.message ?? '';
      $('changes').replaceChildren(...snapshot.changes.map(change));
      $('findings').replaceChildren(...snapshot.findings.map(finding));
      $('tree').textContent = snapshot.tree ?? '';
      showCause(snapshot.cause);
      $('warnings').replaceChildren(...snapshot.warnings.map(text => element('li', '', text)));
      $('copy').hidden = !snapshot.acceptCommand;
      $('copy').title = snapshot.acceptCommand ?? '';
      $('copy').firstChild.textContent = 'Copy accept command ';
      if (gallery) return;
      history.replaceState(null, '', '#' + encodeURIComponent(snapshot.id));
      viewer.show(snapshot);
    }

    function step(by) {
      select(shown[Math.max(0, Math.min(shown.length - 1, shown.indexOf(current) + by))]);
    }

    function setGallery(isOn) {
      gallery = isOn;
      document.body.classList.toggle('gallery', gallery);
      $('layout').setAttribute('aria-pressed', gallery);
      rows = new Map();
      select(current);
    }

    function followLink() {
      const linked = page.snapshots.find(({ id }) => '#' + encodeURIComponent(id) === location.hash);
      if (linked) { current = linked; gallery = false; }
      if (linked?.cause && linked.cause.first !== linked) linked.cause.isOpen = true;
      filter();
      setGallery(gallery);
    }

    async function copyCommand(command, button) {
      if (!command) return;
      try {
        await navigator.clipboard.writeText(command);
        button.firstChild.textContent = 'Copied ';
      } catch {
        prompt('Copy this command:', command);
      }
    }

    const theme = document.documentElement.dataset;
    const sideways = by => gallery ? step(by) : viewer.setSplit(viewer.split + 5 * by);
    const keys = {
      j: () => step(1), k: () => step(-1),
      ArrowDown: () => step(grid().columns), ArrowUp: () => step(-grid().columns),
      ArrowRight: () => sideways(1), ArrowLeft: () => sideways(-1),
      Home: () => step(-shown.length), End: () => step(shown.length),
      z: () => viewer.nextChange(),
      0: () => viewer.setFocus('fit'),
      '+': () => viewer.zoom(1.5), '=': () => viewer.zoom(1.5), '-': () => viewer.zoom(1 / 1.5),
      o: () => { viewer.outlines = !viewer.outlines; viewer.place(); },
      r: () => { viewer.order = !viewer.order; viewer.place(); },
      e: toggleCause,
      c: () => copyCommand(current?.acceptCommand, $('copy')),
      a: () => copyCommand(current?.cause?.acceptCommand, $('copyAll')),
      g: () => setGallery(!gallery),
      t: () => { theme.theme = theme.theme === 'dark' ? 'light' : 'dark'; },
      '/': () => $('search').select(),
      '?': () => $('keys').showModal(),
    };
    [...$('modes').children].forEach((button, index) => {
      keys[index + 1] = button.onclick = () => viewer.snapshot && viewer.setMode(button.dataset.mode);
    });
    const buttons = {
      zoom: 'z', fit: '0', order: 'r', members: 'e', copy: 'c', copyAll: 'a', layout: 'g', theme: 't',
      help: '?',
    };
    for (const [id, key] of Object.entries(buttons)) $(id).onclick = keys[key];

    document.onkeydown = event => {
      if (event.ctrlKey || event.metaKey || event.altKey || $('keys').open) return;
      if (event.target === $('search')) {
        if (event.key === 'Enter' || event.key === 'Escape') $('search').blur();
        if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
      } else if (event.key === 'Enter' && event.target === document.body) {
        setGallery(false);
      }
      if (!Object.hasOwn(keys, event.key)) return;
      event.preventDefault();
      keys[event.key]();
    };

    for (const status of [...statuses, ...marks]) {
      const count = page.snapshots.filter(snapshot => hasStatus(snapshot, status)).length;
      if (!count) continue;
      const label = marks.includes(status) ? 'with ' + status : status;
      const button = $('statuses').appendChild(element('button', '', `${count} ${label}`));
      button.dataset.status = status;
      button.onclick = () => {
        if (!wanted.delete(status)) wanted.add(status);
        button.setAttribute('aria-pressed', wanted.has(status));
        filter();
      };
    }

    theme.theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    document.title = 'Stills: ' + ($('verdict').textContent = page.verdict);
    $('verdict').dataset.status = page.isSuccess ? 'passed' : 'failed';
    $('notices').append(...page.errors.map(text => element('li', 'error', text)));
    $('notices').append(...page.notices.map(text => element('li', '', text)));
    $('search').oninput = filter;
    $('list').onscroll = drawRows;
    window.onresize = () => { drawRows(); viewer.place(); };
    window.onhashchange = followLink;
    followLink();
    """#
}
