// Applies steps that were worked out in Python (see markup.py). It needs no kernel.

const LINE_HEIGHT = 18;

function unpack([node, partner, round, source, line, scroll, ...rest], texts) {
  const text = (index) => (Array.isArray(index) ? index.map(text) : texts[index]);
  const [says, tone, marks, facts, variables] = text(rest);
  return { node, partner, round, source, line, scroll, says, tone, marks, facts, variables };
}

// Returns a function that shows one step of one run.
function player(pane, { texts, steps: packed, parents, pictures, panels }) {
  const steps = packed.map((step) => unpack(step, texts));
  const part = (name) => pane.querySelector(`.sc-${name}`);
  const drawings = [...pane.querySelectorAll(".sc-panel svg")].map((svg, number) => {
    const parts = [];
    for (const element of svg.querySelectorAll("[data-slot]")) {
      (parts[element.dataset.slot] ??= []).push(element);
    }
    return { svg, parts, shown: [], ...panels[number] };
  });
  const pathTo = (node) => {
    const path = [];
    for (; node >= 0; node = parents[node]) path.push(node);
    return path;
  };
  const showValues = (list, values, before = values) => {
    const old = new Map(before.map(([id, , value]) => [id, value]));
    if (list.children.length !== values.length) {
      list.innerHTML = "<div><small></small><span></span></div>".repeat(values.length);
    }
    values.forEach(([id, label, value], number) => {
      const row = list.children[number];
      if (row.dataset.id !== id) [row.dataset.id, row.firstChild.textContent] = [id, label];
      if (row.lastChild.textContent !== value) row.lastChild.textContent = value;
      row.classList.toggle("sc-changed", old.get(id) !== value);
    });
  };

  function recolour(drawing, index) {
    const { svg, parts, slots, spots } = drawing, step = steps[index], looks = [];
    for (let earlier = 0; earlier <= index; earlier++) {
      const isThisRound = steps[earlier].round === step.round;
      for (const [node, look] of steps[earlier].marks) {
        const old = looks[slots[node]] ?? "", again = /ghost|again/.test(old) ? " again" : "";
        if (!isThisRound) looks[slots[node]] = "ghost";
        else if (look !== "waiting" || !old || old === "ghost") looks[slots[node]] = look + again;
      }
    }
    parts.forEach((elements, slot) => {
      if (looks[slot] === drawing.shown[slot]) return;
      for (const element of elements) element.dataset.look = looks[slot] ?? "";
    });
    drawing.shown = looks;
    const path = [...pathTo(step.node).reverse(), ...pathTo(step.partner)];
    const points = path.map((node) => spots[slots[node]] ?? []).flat();
    svg.querySelector(".sc-trail").setAttribute("points", points.join(" "));
    const cursor = svg.querySelector(".sc-cursor"), spot = spots[slots[step.node]];
    cursor.style.display = spot ? "" : "none";
    if (spot) cursor.setAttribute("transform", `translate(${spot})`);
    drawing.spot = spot;
    follow(drawing);
  }

  // On a narrow screen the drawing scrolls sideways, and follows the current node.
  function follow({ svg, spot, scrolls }) {
    if (!spot || !scrolls) return;
    const share = spot[0] / svg.viewBox.baseVal.width, frame = svg.parentNode;
    frame.scrollLeft = share * frame.scrollWidth - frame.clientWidth / 2;
  }

  for (const drawing of drawings) {
    const frame = drawing.svg.parentNode;
    new ResizeObserver(() => {
      drawing.scrolls = frame.scrollWidth > frame.clientWidth + 1;
      follow(drawing);
    }).observe(frame);
    drawing.svg.onclick = ({ target }) => {
      const slot = Number(target.closest("[data-slot]")?.dataset.slot);
      const round = steps[pane.dataset.step].round;
      const isAt = (step) => drawing.slots[step.node] === slot;
      const inRound = steps.findIndex((step) => step.round === round && isAt(step));
      const index = inRound >= 0 ? inRound : steps.findIndex(isAt);
      if (index >= 0) pane.dispatchEvent(new CustomEvent("sc-go", { detail: index, bubbles: true }));
    };
  }

  return (wanted) => {
    const index = Math.min(wanted, steps.length - 1), step = steps[index];
    pane.dataset.step = index;
    drawings.forEach((drawing) => recolour(drawing, index));
    part("says").textContent = step.says;
    part("says").dataset.tone = step.tone;
    if (part("state")) {
      part("state").innerHTML = texts[pictures[Math.max(0, step.node)]];
      part("state").style.opacity = step.node < 0 ? 0.3 : 1; // No node is current: fade the start.
    }
    showValues(part("facts"), step.facts, steps[index - 1]?.facts);
    showValues(part("variables"), step.variables, steps[index - 1]?.variables);
    pane.querySelectorAll(".sc-source").forEach((source, number) => {
      source.hidden = number !== step.source;
      source.querySelector(".sc-running")?.classList.remove("sc-running");
      const line = !source.hidden && source.querySelector(`[data-line="${step.line}"]`);
      if (!line) return;
      line.classList.add("sc-running");
      // Scrolling forces a layout, so it waits for the one that the next frame needs anyway.
      requestAnimationFrame(() => (line.parentNode.scrollTop = step.scroll * LINE_HEIGHT));
    });
    for (const button of pane.querySelectorAll("[data-round]")) {
      const round = Number(button.dataset.round);
      const text = round > step.round ? button.dataset.nameBefore : button.dataset.name;
      if (button.textContent !== text) button.textContent = text;
      button.setAttribute("aria-pressed", round === step.round);
    }
  };
}

// `control` holds the step: the notebook's slider, or the page's own.
function mount(root, runs, control) {
  const players = [...root.querySelectorAll(".sc-run")].map((pane, n) => player(pane, runs[n]));
  const last = Math.max(...runs.map((run) => run.steps.length - 1));
  const go = (index) => control.set(Math.max(0, Math.min(last, index)));
  const stops = (name) => runs.flatMap((run) => run[name]).sort((a, b) => a - b);
  const after = (name) => stops(name).find((stop) => stop > control.get()) ?? last;
  const before = (name) => stops(name).findLast((stop) => stop < control.get()) ?? 0;
  const moves = {
    ArrowLeft: (far) => go(far ? before("changes") : control.get() - 1),
    ArrowRight: (far) => go(far ? after("changes") : control.get() + 1),
    PageUp: () => go(before("rounds")),
    PageDown: () => go(after("rounds")),
    Home: () => go(0),
    End: () => go(last),
    " ": control.playOrPause,
  };
  root.onkeydown = (event) => {
    const pressesButton = event.key === " " && event.target.matches("button");
    if (!moves[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    moves[event.key](event.shiftKey);
    event.preventDefault();
    event.stopPropagation();
  };
  root.onclick = ({ target }) => {
    const { key, step } = target.closest("button")?.dataset ?? {};
    if (key) moves[key](false);
    if (step) go(Number(step));
    if (!root.contains(document.activeElement)) root.focus({ preventScroll: true });
  };
  root.addEventListener("sc-go", (event) => go(event.detail));
  const show = () => {
    players.forEach((showStep) => showStep(control.get()));
    const count = root.querySelector(".sc-count");
    count.textContent = count.dataset.words.replace("{step}", control.get());
  };
  const widths = new ResizeObserver((entries) => requestAnimationFrame(() => {
    for (const { target } of entries) {
      for (const n of [780, 640]) target.classList.toggle(`sc-under-${n}`, target.offsetWidth < n);
    }
  }));
  [root, ...root.querySelectorAll(".sc-run")].forEach((element) => widths.observe(element));
  // A line cannot be scrolled to until the stepper is on the page.
  new IntersectionObserver(show).observe(root);
  show();
  return show;
}

export function standAlone(holder, interval) {
  const slider = holder.querySelector("input"), play = holder.querySelector(".sc-play");
  let timer = null;
  const playOrPause = () => {
    if (!timer && slider.value === slider.max) control.set(0);
    const tick = () => (slider.value === slider.max ? playOrPause() : control.set(control.get() + 1));
    timer = timer ? clearInterval(timer) : setInterval(tick, interval);
    play.textContent = timer ? play.dataset.pause : play.dataset.play;
  };
  const set = (index) => ((slider.value = index), show());
  const control = { get: () => slider.valueAsNumber, set, playOrPause };
  const runs = JSON.parse(holder.querySelector("[type='application/json']").textContent);
  const show = mount(holder.querySelector(".sc-stepper"), runs, control);
  [slider.oninput, play.onclick] = [show, playOrPause];
}

export default {
  render({ model, el }) {
    for (const id of model.get("links")) model.widget_manager.get_model(id); // See linked.py.
    const save = (name, value) => (model.set(name, value), model.save_changes());
    el.innerHTML = model.get("markup");
    const show = mount(el.querySelector(".sc-stepper"), JSON.parse(model.get("runs")), {
      get: () => model.get("step"),
      set: (index) => save("step", index),
      playOrPause: () => save("playing", !model.get("playing")),
    });
    model.on("change:step", show);
    return () => model.off("change:step", show);
  },
};
