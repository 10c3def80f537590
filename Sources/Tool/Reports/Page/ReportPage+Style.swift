extension ReportPage {
  static let style: String = """
    :root {
      --page: #fff; --panel: #f6f7f9; --stage: #e9ebef; --line: #d9dce2; --text: #1b1e24;
      --quiet: #5f6673; --accent: #0a62d6; --chosen: #e0ecfd; --red: #c8271f; --amber: #9a5b00;
      --green: #1a7a39; --purple: #7c3fc4; color-scheme: light;
    }
    :root[data-theme=dark] {
      --page: #17191e; --panel: #1e2127; --stage: #0e0f12; --line: #343943; --text: #e7e9ee;
      --quiet: #9aa2b1; --accent: #6cabff; --chosen: #21344f; --red: #ff7b72; --amber: #eab24b;
      --green: #5bcf7e; --purple: #c49bff; color-scheme: dark;
    }
    * { box-sizing: border-box; }
    [hidden], ul:empty, ol:empty, p:empty, pre:empty { display: none !important; }
    body {
      display: flex; flex-direction: column; height: 100vh; margin: 0;
      background: var(--page); color: var(--text);
      font: 14px/1.45 -apple-system, Inter, "Segoe UI", system-ui, sans-serif;
    }
    h1, h2, p, ul { margin: 0; padding: 0; list-style: none; }
    button, input {
      padding: 4px 10px; border: 1px solid var(--line); border-radius: 7px;
      background: var(--page); color: inherit; font: inherit; font-size: 13px; white-space: nowrap;
    }
    button { cursor: pointer; }
    button:hover { border-color: var(--quiet); }
    button[aria-pressed=true] { border-color: var(--accent); background: var(--chosen); }
    kbd { color: var(--quiet); font: 11px ui-monospace, "JetBrains Mono", monospace; }

    [data-status] { --tone: var(--quiet); }
    [data-status=changed], [data-status=warnings] { --tone: var(--amber); }
    [data-status=failed], [data-status=findings] { --tone: var(--red); }
    [data-status=missing] { --tone: var(--accent); }
    [data-status=unsupported], [data-status=orphaned] { --tone: var(--purple); }
    [data-status=passed], [data-status=rendered] { --tone: var(--green); }

    header {
      display: flex; flex-wrap: wrap; align-items: center; gap: 8px; padding: 10px 16px;
      border-bottom: 1px solid var(--line); background: var(--panel);
    }
    h1 { font-size: 17px; letter-spacing: -.02em; }
    #verdict { margin-right: 8px; color: var(--tone); font-weight: 600; }
    #statuses { display: flex; flex: 1 1 auto; flex-wrap: wrap; gap: 6px; }
    #statuses button { border-radius: 99px; }
    #statuses button::before, .row b::before {
      content: ""; display: inline-block; width: 8px; height: 8px; margin-right: 7px;
      border-radius: 50%; background: var(--tone);
    }
    #search { width: 200px; }
    #notices { max-height: 25vh; overflow: auto; flex: none; border-bottom: 1px solid var(--line); }
    #notices li { padding: 7px 16px; border-left: 4px solid var(--amber); overflow-wrap: anywhere; }
    #notices .error { border-color: var(--red); font-weight: 600; }

    main { display: flex; flex: 1; min-height: 0; position: relative; }
    #list { flex: none; width: 300px; overflow-y: auto; border-right: 1px solid var(--line); }
    #rows { position: relative; }
    #nothing { position: absolute; top: 40%; width: 100%; color: var(--quiet); text-align: center; }
    .row { position: absolute; padding: 7px 14px; cursor: pointer; }
    .row:hover { background: var(--panel); }
    .row[aria-selected=true] { background: var(--chosen); }
    .row b, .row small { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    .row b { font-weight: 550; }
    .row small { padding-left: 15px; color: var(--quiet); font-size: 12px; }
    .gallery #list { flex: 1; border: 0; background: var(--stage); }
    .gallery main #detail { display: none; }
    .gallery .row { padding: 14px; text-align: center; }
    .thumbnail {
      display: flex; align-items: center; justify-content: center; height: 330px;
      margin-bottom: 8px; color: var(--tone);
    }
    .thumbnail img { max-width: 100%; max-height: 100%; border-radius: 6px; box-shadow: 0 0 0 1px var(--line); }

    #detail { display: flex; flex: 1; flex-direction: column; min-width: 0; }
    #facts { display: grid; flex: none; gap: 6px; max-height: 45%; padding: 14px 18px 10px; overflow: auto; }
    #facts * { overflow-wrap: anywhere; }
    #facts li, #message { white-space: pre-wrap; }
    #facts h2 { font-size: 17px; font-weight: 600; }
    #status {
      margin-right: 10px; padding: 2px 8px; border-radius: 5px; background: var(--tone);
      color: var(--page); font-size: 12px; vertical-align: 2px;
    }
    #place, #message { color: var(--quiet); font-size: 13px; }
    [data-status=failed] #message, [data-status=unsupported] #message { color: var(--text); font-size: 14px; }
    #changes li { padding: 2px 0 2px 10px; border-left: 3px solid var(--tone); font-size: 15px; }
    #changes li + li { margin-top: 5px; }
    #cause { padding: 8px 10px; border-radius: 7px; background: var(--panel); }
    #cause li { margin-bottom: 6px; font-size: 15px; font-weight: 600; }
    #findings { margin: 0; padding-left: 22px; }
    #findings li { margin-bottom: 6px; cursor: pointer; }
    #findings li::marker, #findings b { color: var(--red); font-weight: 600; }
    #findings small { display: block; color: var(--quiet); }
    #findings .accepted, #findings .accepted b, #findings .accepted::marker { color: var(--quiet); }
    #tree { margin: 0; overflow-x: auto; font: 12px ui-monospace, "JetBrains Mono", monospace; }
    .color { white-space: nowrap; }
    .color::before {
      content: ""; background: var(--color);
      display: inline-block; width: 12px; height: 12px; margin-right: 4px; border-radius: 3px;
      box-shadow: 0 0 0 1px var(--line); vertical-align: -1px;
    }
    #warnings li { color: var(--amber); font-size: 13px; }
    #warnings li::before { content: "Warning: "; font-weight: 600; }
    #tools { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; padding: 0 18px 10px; }
    #modes { display: flex; gap: 4px; margin-right: 10px; }
    #scale { flex: 1; color: var(--quiet); font-size: 12px; }

    #stage { display: flex; flex: 1; gap: 1px; min-height: 160px; border-top: 1px solid var(--line); background: var(--line); }
    #stage:empty { background: none; }
    .pane { position: relative; flex: 1; overflow: hidden; background: var(--stage); cursor: grab; touch-action: none; user-select: none; }
    .layer { position: absolute; inset: 0; background: var(--stage); }
    .layer img { position: absolute; box-shadow: 0 0 0 1px var(--line); pointer-events: none; }
    .layer.absent::after {
      content: "This picture is not in the report's folder."; position: absolute; top: 45%;
      width: 100%; color: var(--quiet); text-align: center;
    }
    .layer.absent img { display: none; }
    .layer span {
      position: absolute; top: 7px; left: 10px; padding: 1px 8px; border-radius: 5px;
      background: var(--page); color: var(--quiet); font-size: 12px; font-weight: 600;
    }
    .outline { position: absolute; outline: 2px solid #ff2d95; outline-offset: 3px; border-radius: 1px; pointer-events: none; }
    .stop { position: absolute; outline: 1px solid #0a62d6; background: #0a62d614; pointer-events: none; }
    .outline[data-number]::before, .stop::before {
      content: attr(data-number); position: absolute; padding: 0 4px; border-radius: 4px;
      color: #fff; font-size: 11px; font-weight: 700; line-height: 15px;
    }
    .outline[data-number]::before { left: calc(100% + 5px); top: -5px; background: #ff2d95; }
    .stop::before { right: 100%; background: #0a62d6; }
    .slider .layer + .layer { clip-path: inset(0 0 0 var(--split)); }
    .slider .layer + .layer span { right: 10px; left: auto; }
    .handle { position: absolute; top: 0; bottom: 0; left: calc(var(--split) - 14px); width: 28px; cursor: ew-resize; }
    .handle::before { content: ""; position: absolute; inset: 0 13px; background: var(--accent); }
    .handle::after {
      content: "↔"; position: absolute; top: 70%; width: 28px; border-radius: 50%;
      background: var(--accent); color: var(--page); line-height: 28px; text-align: center;
    }
    .blink .layer + .layer { animation: blink 1.2s step-end infinite; }
    @keyframes blink { 50% { visibility: hidden; } }

    dialog { padding: 20px 24px; border: 1px solid var(--line); border-radius: 12px; background: var(--page); color: inherit; }
    dialog dl { display: grid; grid-template-columns: auto auto; gap: 6px 18px; }
    dialog dd { margin: 0; }
    dialog kbd { padding: 2px 6px; border: 1px solid var(--line); border-radius: 4px; color: inherit; }

    /* A phone's screen needs all the height, so its facts go beside it. */
    @media (min-width: 1200px) {
      #detail.tall { display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(320px, 28%); }
      .tall #tools { grid-area: 1 / 1 / 2 / 3; padding-top: 10px; }
      .tall #stage { grid-area: 2 / 1; }
      .tall #facts {
        grid-area: 2 / 2; align-content: start; gap: 10px; max-height: none;
        border: solid var(--line); border-width: 1px 0 0 1px;
      }
      .tall #status { display: table; margin-bottom: 8px; }
    }
    @media (max-width: 760px) {
      main { flex-direction: column; overflow: auto; }
      #list { width: auto; height: 22vh; border-right: 0; border-bottom: 1px solid var(--line); }
      #stage { min-height: 60vh; }
      #facts { max-height: none; }
      #search { flex: 1; width: 100px; }
      #tools kbd { display: none; }
    }
    """
}
