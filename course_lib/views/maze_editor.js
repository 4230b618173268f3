// Edits the maze's rows, and paints the searches that Python sends back. It searches nothing.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const KINDS = { "#": "wall", ".": "floor", S: "start", G: "goal" };

function add(parent, tag, className, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

const fill = (template, values) => template.replace(/\{(\w+)\}/g, (_, name) => values[name]);

function render({ model, el }) {
  for (const id of model.get("links")) model.widget_manager.get_model(id); // See linked.py.
  const root = add(el, "div", "sc-maze");
  for (const [name, colour] of Object.entries(model.get("colours"))) {
    root.style.setProperty(`--${name}`, colour);
  }
  const pair = add(root, "div", "sc-maze-pair");
  const key = add(root, "div", "sc-maze-key");
  const words = model.get("words");
  for (const kind of ["forward", "backward", "path", "wall"]) {
    add(key, "i", `sc-cell ${kind}`);
    add(key, "span", "", words[kind]);
  }
  const saving = add(key, "b", "sc-maze-saving");
  const where = add(root, "div", "sc-maze-where");
  saving.ariaLive = where.ariaLive = "polite";
  const locale = model.get("language").replace("_", "-");
  let cursor = [0, 0];
  let brush = null;
  let shape = "";

  const markAt = ([r, c]) => model.get("rows")[r]?.[c];

  // S and G are moved, never painted over, so that the maze always has one of each.
  function put([r, c], mark) {
    if (![".", "#"].includes(markAt([r, c])) || markAt([r, c]) === mark) return;
    const rows = model.get("rows").map((row) => ("SG".includes(mark) ? row.replace(mark, ".") : row));
    rows[r] = rows[r].slice(0, c) + mark + rows[r].slice(c + 1);
    model.set("rows", rows);
    model.save_changes();
  }

  const brushFor = (cell) => ({ ".": "#", "#": "." })[markAt(cell)] ?? markAt(cell);

  function cellUnder(event) {
    const box = event.currentTarget.getBoundingClientRect();
    const rows = model.get("rows");
    return [
      Math.floor(((event.clientY - box.top) / box.height) * rows.length),
      Math.floor(((event.clientX - box.left) / box.width) * rows[0].length),
    ];
  }

  // A quick drag skips cells. Filling them in keeps a wall free of gaps.
  function dragTo(target) {
    if (!markAt(target)) return;
    while (String(cursor) !== String(target)) {
      const gaps = [target[0] - cursor[0], target[1] - cursor[1]];
      const axis = Math.abs(gaps[0]) >= Math.abs(gaps[1]) ? 0 : 1;
      cursor[axis] += Math.sign(gaps[axis]);
      if (!"SG".includes(brush)) put(cursor, brush);
    }
    put(cursor, brush);
    paint();
  }

  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) {
      const next = cursor.map((at, axis) => at + ARROWS[event.key][axis]);
      if (markAt(next)) cursor = next;
    } else if ([" ", "Enter"].includes(event.key)) put(cursor, brushFor(cursor));
    else if (/^[sg]$/i.test(event.key)) put(cursor, event.key.toUpperCase());
    else return;
    event.preventDefault();
    event.stopPropagation();
    paint();
  }

  const panels = model.get("replays").map(({ spoken }) => {
    const panel = add(pair, "div", "sc-maze-panel");
    const title = add(panel, "div", "sc-maze-title");
    const grid = add(panel, "div", "sc-maze-grid");
    grid.tabIndex = 0;
    grid.role = "application";
    grid.ariaLabel = spoken;
    grid.dataset.lmSuppressShortcuts = "true"; // Or JupyterLab would take the keys for itself.
    grid.onkeydown = onKey;
    grid.onpointerdown = (event) => {
      if (event.button !== 0 || !markAt(cellUnder(event))) return;
      cursor = cellUnder(event);
      brush = brushFor(cursor);
      grid.setPointerCapture(event.pointerId);
      dragTo(cursor);
    };
    grid.onmousedown = (event) => event.stopPropagation(); // Or the notebook takes the focus.
    grid.onpointermove = (event) => brush && dragTo(cellUnder(event));
    grid.onlostpointercapture = () => (brush = null);
    return { title, grid };
  });

  function resize(height, width) {
    shape = `${height},${width}`;
    const index = model.get("rows").join("").indexOf("S");
    cursor = [Math.floor(index / width), index % width];
    for (const { grid } of panels) {
      grid.replaceChildren();
      grid.style.setProperty("--columns", width);
      grid.style.maxWidth = `${width * Math.min(32, 480 / height)}px`;
      for (let n = 0; n < height * width; n++) add(grid, "i", "sc-cell");
    }
  }

  function paint() {
    const [rows, replays, step] = ["rows", "replays", "step"].map((name) => model.get(name));
    const marks = rows.join("");
    const width = rows[0].length;
    if (shape !== `${rows.length},${width}`) resize(rows.length, width);
    replays.forEach(({ expanded, path, title, title_so_far }, n) => {
      const done = step >= expanded.length;
      const kinds = Array(marks.length).fill("");
      for (const [[r, c], side] of expanded.slice(0, step)) kinds[r * width + c] = side;
      for (const [r, c] of done ? path : []) kinds[r * width + c] += " path";
      [...panels[n].grid.children].forEach((cell, index) => {
        const mark = marks[index];
        const kind = mark === "." ? kinds[index] : KINDS[mark];
        const here = index === cursor[0] * width + cursor[1] ? " cursor" : "";
        const className = `sc-cell ${kind}${here}`;
        if (cell.className !== className) cell.className = className;
      });
      const count = Math.min(step, expanded.length).toLocaleString(locale);
      panels[n].title.textContent = done ? title : fill(title_so_far, { expanded: count });
    });
    const [one, two] = replays.map((replay) => replay.expanded.length);
    say(saving, step >= Math.max(one, two) ? `${one} ÷ ${two} = ${(one / two).toFixed(1)}` : "");
    const [row, column] = cursor;
    say(where, fill(words.cursor, { row, column, kind: words[KINDS[markAt(cursor)]] }));
  }

  // A screen reader repeats a live region whenever it is written, even with the same words.
  function say(element, words) {
    if (element.textContent !== words) element.textContent = words;
  }

  for (const name of ["rows", "replays", "step"]) model.on(`change:${name}`, paint);
  paint();
}

export default { render };
