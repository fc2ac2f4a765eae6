// Shows the frames that Python draws, and reports what the player does. It knows no rules.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// A second click that follows so soon, in milliseconds, was not aimed at what the first brought.
const DOUBLE_CLICK = 250;

// What stands in place of the status, and the advice that goes with it. A host may have its own.
const KERNEL_NOTICES = {
  busy: ["The kernel is busy…", "The board will answer when the kernel is free."],
  silent: ["The kernel is not answering.", "If it was restarted or stopped, run the cell again."],
  gone: ["The kernel is gone.", "Run the cell again to play."],
};

const PANEL = `<p class="title"></p><div class="view"></div><p class="more">Scroll to see the whole board.</p>`;

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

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

// Scrolls a panel only if play has left none of its targets in sight.
function keepTargetsInSight(view) {
  const box = view.getBoundingClientRect();
  const targets = [...view.querySelectorAll(".target")];
  const isInSight = ([x, y]) => box.left < x && x < box.right && box.top < y && y < box.bottom;
  if (!targets.length || targets.map(centre).some(isInSight)) return;
  const middle = [box.x + box.width / 2, box.y + box.height / 2];
  const [x, y] = centre(nearest(targets, middle));
  view.scrollBy(x - middle[0], y - middle[1]);
}

// A target also covers all that its move would change, but only its spot has to be seen.
function bringIntoView(control) {
  (control.querySelector(".spot") ?? control).scrollIntoView({ block: "nearest", inline: "nearest" });
}

function markOverflow(view) {
  const overflows = view.scrollWidth > view.clientWidth + 1 || view.scrollHeight > view.clientHeight + 1;
  view.parentElement.classList.toggle("scrolls", overflows);
}

// `showRest` fills in the parts of the layout that are not about choosing a move.
function playable({ model, el }, kind, layout, showRest) {
  const root = mount(el, model, kind, layout);
  const find = (selector) => root.querySelector(selector);
  const targets = () => [...root.querySelectorAll(".target")];
  const resizes = new ResizeObserver((entries) => entries.forEach(({ target }) => markOverflow(target)));
  const kernel = watchKernel(model, showKernel);
  let frame = model.get("_frame");
  let pointer = "mouse";
  let lastClick = { time: -Infinity };

  function send(request) {
    kernel.asked();
    model.send({ turn: frame.turn, ...request });
  }

  function showKernel(state) {
    const [status, notice] = (model.notices ?? KERNEL_NOTICES)[state] ?? [frame.status, ""];
    root.dataset.kernel = state;
    find(".status").textContent = status;
    if (find(".notice").textContent !== notice) find(".notice").textContent = notice;
  }

  function showPanel({ title, svg, width, fit }, index) {
    let panel = find(".board").children[index];
    if (!panel) {
      panel = find(".board").appendChild(element("div", { className: "pane", innerHTML: PANEL }));
      panel.dataset.panel = index;
      resizes.observe(panel.querySelector(".view"));
    }
    const view = panel.querySelector(".view");
    const { scrollLeft, scrollTop } = view;
    panel.querySelector(".title").textContent = title;
    panel.style.cssText = `--width: ${width}; --fit-width: ${fit[0]}; --fit-height: ${fit[1]}`;
    view.innerHTML = svg;
    view.scrollTo(scrollLeft, scrollTop);
    markOverflow(view);
    keepTargetsInSight(view);
  }

  // One target is in the tab order, and the arrow keys move between them.
  function rove(chosen) {
    for (const target of targets()) target.tabIndex = target === chosen ? 0 : -1;
  }

  function focus(control) {
    control.focus({ preventScroll: true });
    if (control !== root) bringIntoView(control);
  }

  function show() {
    // In a shadow root, the document's active element is only the host.
    const active = root.getRootNode().activeElement;
    const focused = root.contains(active) ? active : null;
    const place = focused?.matches(".target") ? centre(focused) : null;
    const turn = frame.turn;
    frame = model.get("_frame");
    // A shorter widget could make the page scroll.
    root.style.minHeight = root.dataset.version ? `${root.offsetHeight}px` : "";

    frame.panels.forEach(showPanel);
    for (const name of ["left_out", "message", "announcement"]) find(`.${name}`).textContent = frame[name];
    showRest(find, frame, send);
    find(".choices").replaceChildren(...frame.choices.map((label) => element("button", { textContent: label })));
    find(".typing").hidden = !frame.example;
    find(".typing input").placeholder = frame.example;
    if (turn !== frame.turn) find(".typing input").value = "";
    for (const [action, enabled] of Object.entries(frame.enabled)) {
      enable(find(`[data-action=${action}]`), enabled);
    }
    find(".pending").classList.toggle("idle", !frame.enabled.cancel);
    kernel.answered();

    const next = place ? nearest(targets(), place) : targets()[0];
    rove(next);
    if (focused && (!focused.isConnected || focused.closest(".idle, [hidden]"))) {
      const confirm = frame.enabled.confirm ? find("[data-action=confirm]") : null;
      const typing = frame.example ? find(".typing input") : null;
      const control = next ?? confirm ?? find(".choices button") ?? typing ?? root;
      // After a click, no move has the focus, so a key that is meant for the notebook plays none.
      focus(pointer === "keyboard" ? control : root);
    }
    root.dataset.version = frame.version;
  }

  function clickOnBoard(event, view) {
    const panel = Number(view.parentElement.dataset.panel);
    const spot = event.target.closest(".target")?.dataset.spot;
    const touch = pointer === "touch" || pointer === "pen";
    if (spot) return { action: "click", value: spot, panel, touch };
    // A quick click can come before its target is drawn, so Python is told where it fell.
    const toBoard = view.querySelector("svg").getScreenCTM().inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    return { action: "point", value: [x, y], panel, touch };
  }

  root.addEventListener("pointerdown", (event) => (pointer = event.pointerType));

  root.addEventListener("keyup", (event) => {
    if (event.key === "Tab" && event.target.matches(".target")) bringIntoView(event.target);
  });

  root.addEventListener("click", (event) => {
    const view = event.target.closest(".view");
    const button = event.target.closest("button");
    const action = button?.dataset.action;
    if (button?.request) return send(button.request);
    if (action) return send({ action, value: find(".typing input").value });
    if (!view && !button) return;
    const repeat = event.detail > 1 && event.timeStamp - lastClick.time < DOUBLE_CLICK;
    lastClick = { time: event.timeStamp, turn: repeat ? lastClick.turn : frame.turn };
    const request = view ? clickOnBoard(event, view) : { action: "choose", value: [...button.parentElement.children].indexOf(button) };
    send({ ...request, repeat, turn: lastClick.turn });
  });

  root.addEventListener("keydown", (event) => {
    if (isShortcut(event)) return;
    pointer = "keyboard";
    const target = event.target.closest(".target");
    if (event.key === "Escape" && frame.enabled.cancel) {
      take(event);
      send({ action: "cancel" });
    } else if (event.target.matches("input")) {
      // Typing must not run the notebook's commands of one letter.
      if (event.key !== "Escape") event.stopPropagation();
      const isMove = event.target.matches(".typing input");
      if (event.key === "Enter" && isMove && !event.isComposing) send({ action: "type", value: event.target.value });
    } else if (target && isPress(event)) {
      take(event);
      const panel = Number(target.closest(".pane").dataset.panel);
      if (!event.repeat) send({ action: "click", value: target.dataset.spot, panel });
    } else if (target && event.key in ARROWS) {
      take(event);
      const next = nearest(targets(), centre(target), ARROWS[event.key]) ?? target;
      rove(next);
      focus(next);
    }
  });

  model.on("change:_frame", show);
  show();
  return () => {
    model.off("change:_frame", show);
    kernel.stop();
    resizes.disconnect();
  };
}
