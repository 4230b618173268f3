// Shows the scene that knights_board.py works out, and reports clicks and keys.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ACTIONS = { u: "undo", r: "reset", h: "hint" };

function add(parent, tag, className, textContent = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent }));
}

function grid(parent, name, tag) {
  const squares = add(parent, "div", `sc-knights-grid sc-knights-${name}`);
  return Array.from({ length: 25 }, () => add(squares, tag, "sc-knights-square"));
}

function place(element, piece) {
  element.dataset.piece = piece;
  element.textContent = piece === "*" ? "" : "♞";
}

function render({ model, el }) {
  const root = add(el, "div", "sc-knights");
  root.dataset.lmSuppressShortcuts = "true"; // Or JupyterLab would take the keys for itself.
  for (const [name, colour] of Object.entries(model.get("colours"))) {
    root.style.setProperty(`--${name}`, colour);
  }
  const labels = model.get("labels");
  const squares = grid(root, "board", "button");
  const side = add(root, "div", "sc-knights-side");
  add(side, "div", "", labels.goal);
  const goal = grid(side, "goal", "span");
  const buttons = add(side, "div", "sc-knights-buttons");
  for (const action of Object.values(ACTIONS)) {
    add(buttons, "button", "jupyter-button", labels[action]).onclick = () => model.send({ action });
  }
  const moves = add(buttons, "b", "sc-knights-moves");
  const words = add(side, "div", "sc-knights-words");
  words.setAttribute("role", "status");
  add(side, "small", "", labels.keys);

  let cursor = model.get("scene").board.indexOf("*");

  function point(square) {
    cursor = square;
    squares.forEach((button, other) => (button.tabIndex = other === square ? 0 : -1));
  }

  squares.forEach((button, square) => {
    button.onclick = () => {
      point(square);
      button.focus(); // Safari does not focus a button on a click.
      model.send({ action: "jump", square });
    };
  });

  root.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    const action = ACTIONS[event.key.toLowerCase()];
    if (step) {
      const onBoard = (line) => Math.min(4, Math.max(0, line));
      point(5 * onBoard(Math.floor(cursor / 5) + step[0]) + onBoard((cursor % 5) + step[1]));
      squares[cursor].focus();
    } else if (action) model.send({ action });
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  function show() {
    const scene = model.get("scene");
    squares.forEach((button, square) => {
      const movable = scene.movable.includes(square);
      place(button, scene.board[square]);
      place(goal[square], scene.goal[square]);
      button.dataset.mark = square === scene.hinted ? "★" : movable ? "●" : "";
      button.title = scene.names[square];
      button.setAttribute("aria-label", button.title);
    });
    moves.textContent = scene.moves;
    words.textContent = scene.words;
  }

  point(cursor);
  show();
  model.on("change:scene", show);
}

export default { render };
