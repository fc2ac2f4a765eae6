// Shows the frames that Python draws, and reports what the player does. It knows no rules.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const LAYOUT = `
  <p class="status" role="status"></p>
  <div class="boards">
    <div class="board"></div>
    <figure class="last"><div></div><figcaption aria-live="polite"></figcaption></figure>
  </div>
  <p class="secret" aria-live="polite"></p>
  <p class="message" aria-live="polite"></p>
  <div class="choices"></div>
  <form><input aria-label="Your move"><button>Play</button></form>
  <div class="controls">
    <button data-action="hint">Hint</button>
    <button data-action="undo">Undo</button>
    <button data-action="restart">Restart</button>
    <button data-action="reveal" role="switch">Show nim-sum</button>
    <button data-action="confirm">Confirm</button>
    <button data-action="cancel">Cancel</button>
  </div>`;

function centre(target) {
  const box = target.querySelector(".spot").getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

// The target nearest to a point, and on one side of it if a direction is given.
function nearest(targets, [x, y], [right, down] = [0, 0]) {
  const cost = (target) => {
    const [dx, dy] = centre(target).map((value, axis) => value - [x, y][axis]);
    if (!right && !down) return Math.hypot(dx, dy);
    const ahead = dx * right + dy * down;
    return ahead > 1 ? ahead + 3 * Math.abs(dx * down - dy * right) : Infinity;
  };
  const ranked = targets.map((target) => [cost(target), target]).sort((a, b) => a[0] - b[0]);
  return ranked.find(([distance]) => distance < Infinity)?.[1];
}

function render({ model, el }) {
  const root = el.appendChild(document.createElement("div"));
  root.className = "bouton-widget tex2jax_ignore mathjax_ignore";
  root.tabIndex = -1;
  root.dataset.lmSuppressShortcuts = "true";
  root.innerHTML = LAYOUT;
  const find = (selector) => root.querySelector(selector);
  const targets = () => [...root.querySelectorAll(".target")];
  const send = (action, value) => model.send({ action, value, version: Number(root.dataset.version) });

  // One target is in the tab order, and the arrow keys move between them.
  function rove(chosen, focus) {
    for (const target of targets()) target.tabIndex = target === chosen ? 0 : -1;
    if (focus) chosen?.focus({ preventScroll: true });
  }

  function choice(text, index) {
    const button = document.createElement("button");
    button.textContent = text;
    button.dataset.choice = index;
    return button;
  }

  function show() {
    const frame = model.get("_frame");
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const place = focused?.matches(".target") ? centre(focused) : null;
    const hasMoved = find(".last figcaption").textContent !== (frame.last?.text ?? "");

    find(".board").innerHTML = frame.board;
    for (const name of ["status", "secret", "message"]) find(`.${name}`).textContent = frame[name];
    find(".last").hidden = !frame.last;
    find(".last div").innerHTML = frame.last?.picture ?? "";
    find(".last figcaption").textContent = frame.last?.text ?? "";
    find(".choices").replaceChildren(...frame.choices.map(choice));
    find("form").hidden = !frame.example;
    find("input").placeholder = frame.example;
    if (hasMoved) find("input").value = "";
    for (const [action, enabled] of Object.entries(frame.enabled)) {
      find(`[data-action=${action}]`).disabled = !enabled;
    }
    find("[data-action=reveal]").setAttribute("aria-checked", Boolean(frame.secret));

    const lostFocus = focused && (!focused.isConnected || focused.disabled);
    const next = place ? nearest(targets(), place) : targets()[0];
    rove(next, lostFocus);
    if (lostFocus && !next) (find(".choices button") ?? root).focus({ preventScroll: true });
    root.dataset.version = frame.version;
  }

  root.addEventListener("click", (event) => {
    const { spot, choice, action } = event.target.closest("[data-spot], button")?.dataset ?? {};
    // The second half of a double click may land on a frame that the first half brought.
    if (event.detail > 1) return;
    if (spot) send("click", spot);
    else if (choice) send("choose", Number(choice));
    else if (action) send(action);
  });

  root.addEventListener("keydown", (event) => {
    const target = event.target.closest(".target");
    if (event.key === "Escape" && model.get("_frame").enabled.cancel) send("cancel");
    else if (target && ["Enter", " "].includes(event.key)) {
      if (!event.repeat) send("click", target.dataset.spot);
    } else if (target && event.key in ARROWS) {
      rove(nearest(targets(), centre(target), ARROWS[event.key]) ?? target, true);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });

  find("form").addEventListener("submit", (event) => {
    event.preventDefault();
    send("type", find("input").value);
  });

  model.on("change:_frame", show);
  show();
  return () => model.off("change:_frame", show);
}

export default { render };
