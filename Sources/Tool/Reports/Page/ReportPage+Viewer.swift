extension ReportPage {
  /// The script that shows one snapshot's pictures, all with the same zoom and position.
  static let viewerScript: String = #"""
    const $ = id => document.getElementById(id);

    function element(tag, className, text) {
      const made = document.createElement(tag);
      if (className) made.className = className;
      if (text) made.textContent = text;
      return made;
    }

    function image(path) {
      const made = element('img');
      made.src = './' + path.split('/').map(encodeURIComponent).join('/');
      return made;
    }

    const viewer = {
      snapshot: null, mode: 'sides', outlines: true, order: false, split: 50,
      // 'fit', the number of a changed region, or a centre and a scale that the user chose.
      focus: 'fit',

      show(snapshot) {
        this.snapshot = snapshot;
        this.focus = typeof this.focus === 'number' ? 0 : 'fit';
        this.build();
      },

      noun() { return this.snapshot.findings.length ? 'finding' : 'change'; },
      setMode(mode) { this.mode = mode; this.build(); },
      setFocus(focus) { this.focus = focus; this.place(); },
      nextChange() {
        const next = typeof this.focus === 'number' ? this.focus + 1 : 0;
        this.setFocus(this.snapshot?.regions?.[next] ? next : 'fit');
      },
      setSplit(percent) { this.split = Math.max(0, Math.min(100, percent)); this.place(); },

      // The pictures of each pane, from the bottom up.
      panes() {
        const { before, actual, diff } = this.snapshot;
        const both = [['Reference', before], ['Actual', actual]];
        if (!before || !actual) return both.filter(([, path]) => path).map(layer => [layer]);
        if (this.mode === 'diff' && diff) return [[['Diff', diff]]];
        return this.mode === 'slider' || this.mode === 'blink' ? [both] : both.map(layer => [layer]);
      },

      build() {
        const { before, actual, regions } = this.snapshot;
        $('stage').replaceChildren(...this.panes().map(layers => this.pane(layers)));
        $('modes').hidden = !(before && actual);
        $('zoom').hidden = !regions;
        $('zoom').firstChild.textContent = `Zoom to ${this.noun()} `;
        $('order').hidden = !this.snapshot.readingOrder;
        $('fit').hidden = $('scale').hidden = !before && !actual;
        for (const button of $('modes').children) {
          button.setAttribute('aria-pressed', button.dataset.mode === this.mode);
        }
        this.place();
      },

      pane(layers) {
        const pane = element('div', layers.length > 1 ? 'pane ' + this.mode : 'pane');
        for (const [label, path] of layers) {
          const layer = element('div', 'layer'), picture = image(path);
          picture.alt = label;
          picture.onload = () => this.place();
          picture.onerror = () => layer.classList.add('absent');
          layer.append(picture, element('span', '', label));
          pane.append(layer);
        }
        const mark = (className, isNumbered) => (region, index) => {
          const made = pane.appendChild(Object.assign(element('div', className), { region }));
          if (isNumbered) made.dataset.number = index + 1;
        };
        this.snapshot.readingOrder?.forEach(mark('stop', true));
        this.snapshot.regions?.forEach(mark('outline', this.snapshot.findings.length > 0));
        if (layers.length > 1 && this.mode === 'slider') pane.append(element('div', 'handle'));
        pane.onpointerdown = event => {
          this.dragged = event.target;
          pane.setPointerCapture(event.pointerId);
        };
        pane.onpointermove = event => {
          if (pane.hasPointerCapture(event.pointerId)) this.drag(pane, event);
        };
        pane.ondblclick = event => this.zoom(2, pane, event);
        pane.onwheel = event => {
          event.preventDefault();
          this.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 80 : 400)), pane, event);
        };
        return pane;
      },

      drag(pane, event) {
        const box = pane.getBoundingClientRect(), { x, y, scale } = this.view();
        if (this.dragged.className === 'handle') {
          this.setSplit(100 * (event.clientX - box.left) / box.width);
        } else if (event.movementX || event.movementY) {
          this.setFocus({ x: x - event.movementX / scale, y: y - event.movementY / scale, scale });
        }
      },

      // Keeps the point under the pointer, if there is one, where it is.
      zoom(factor, pane, event) {
        if (!$('stage').firstChild) return;
        const view = this.view(), scale = Math.max(0.005, Math.min(32, view.scale * factor));
        const box = pane?.getBoundingClientRect(), shift = 1 / view.scale - 1 / scale;
        const dx = box ? event.clientX - box.left - box.width / 2 : 0;
        const dy = box ? event.clientY - box.top - box.height / 2 : 0;
        this.setFocus({ x: view.x + dx * shift, y: view.y + dy * shift, scale });
      },

      // The picture's point at the centre of each pane, and the scale.
      view() {
        if (typeof this.focus === 'object') return this.focus;
        const pane = $('stage').firstChild, pictures = [...$('stage').querySelectorAll('img')];
        const largest = (own, key) => Math.max(own ?? 1, ...pictures.map(picture => picture[key]));
        const { regions, width, height } = this.snapshot;
        const zoomed = regions?.[this.focus];
        const area = zoomed
          ?? { x: 0, y: 0, width: largest(width, 'naturalWidth'), height: largest(height, 'naturalHeight') };
        const around = zoomed ? 160 : 0;
        const scale = Math.min(
          zoomed ? 4 : 1,
          Math.max(1, pane.clientWidth - 32) / (area.width + around),
          Math.max(1, pane.clientHeight - 32) / (area.height + around));
        return { x: area.x + area.width / 2, y: area.y + area.height / 2, scale };
      },

      place() {
        const pane = $('stage').firstChild;
        if (!pane) return;
        const { x, y, scale } = this.view();
        const left = pane.clientWidth / 2 - x * scale, top = pane.clientHeight / 2 - y * scale;
        const put = (target, area) => Object.assign(target.style, {
          left: left + area.x * scale + 'px', top: top + area.y * scale + 'px',
          width: area.width * scale + 'px', height: area.height * scale + 'px',
        });
        for (const picture of $('stage').querySelectorAll('img')) {
          put(picture, { x: 0, y: 0, width: picture.naturalWidth, height: picture.naturalHeight });
          picture.style.imageRendering = scale >= 2 ? 'pixelated' : 'auto';
        }
        for (const outline of $('stage').querySelectorAll('.outline')) {
          put(outline, outline.region);
          outline.hidden = !this.outlines;
        }
        for (const stop of $('stage').querySelectorAll('.stop')) {
          put(stop, stop.region);
          stop.hidden = !this.order;
        }
        $('order').setAttribute('aria-pressed', this.order);
        $('stage').style.setProperty('--split', this.split + '%');
        const regions = this.snapshot.regions ?? [], isZoomed = Boolean(regions[this.focus]);
        $('zoom').setAttribute('aria-pressed', isZoomed);
        $('scale').textContent = Math.round(scale * 100) + '%'
          + (isZoomed ? `, ${this.noun()} ${this.focus + 1} of ${regions.length}` : '');
      },
    };
    """#
}
