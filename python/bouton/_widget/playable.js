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

// Each layout has a place for these.
const PENDING = `
  <span class="pending">
    <button data-action="confirm">Confirm</button>
    <button data-action="cancel">Cancel</button>
  </span>`;

const PANEL = `<p class="title"></p><div class="view"></div><p class="legend"></p>`;

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

// `showRest` fills in the parts of the layout that are not about choosing a move. It may return
// one that is news, to be brought into view.
function playable({ model, el }, kind, layout, showRest) {
  const root = mount(el, model, kind, layout);
  const find = (selector) => root.querySelector(selector);
  const targets = () => [...root.querySelectorAll(".target")];
  const board = find(".board");
  // Changing the layout within the observer's own call would be reported as an error.
  const resizes = new ResizeObserver(() => requestAnimationFrame(fit));
  const kernel = watchKernel(model, showKernel);
  let frame = model.get("_frame");
  let pointer = "mouse";
  let lastClick = -Infinity;
  let width = 0;
  // The page scrolls only in answer to the player, and not to a move that is made from Python.
  let isAsking = false;

  function fit() {
    arrange(root, frame.panels);
    if (width !== root.clientWidth) showWhatIsInPlay(board);
    width = root.clientWidth;
  }

  function send(request) {
    isAsking = true;
    kernel.asked();
    model.send({ turn: frame.turn, ...request });
  }

  function showKernel(state) {
    const [status, notice] = (model.notices ?? KERNEL_NOTICES)[state] ?? [frame.status, ""];
    root.dataset.kernel = state;
    find(".status").textContent = status;
    if (find(".notice").textContent !== notice) find(".notice").textContent = notice;
  }

  function showPanel({ title, svg, legend, width, fit }, index) {
    const panel = board.children[index] ?? board.appendChild(element("div", { className: "pane", innerHTML: PANEL }));
    panel.dataset.panel = index;
    panel.style.cssText = `--width: ${width}; --fit-width: ${fit[0]}; --fit-height: ${fit[1]}`;
    panel.querySelector(".title").textContent = title;
    panel.querySelector(".legend").textContent = legend;
    panel.querySelector(".view").innerHTML = svg;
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
    const { turn, hint, secret } = frame;
    frame = model.get("_frame");
    // A shorter widget could make the page scroll.
    root.style.minHeight = root.dataset.version ? `${root.offsetHeight}px` : "";

    frame.panels.forEach(showPanel);
    while (board.children.length > frame.panels.length) board.lastElementChild.remove();
    for (const name of ["left_out", "message", "announcement"]) find(`.${name}`).textContent = frame[name];
    const news = showRest(find, frame, send);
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
    fit();
    if (turn !== frame.turn || (hint !== frame.hint && !frame.enabled.cancel)) showWhatIsInPlay(board);
    else if (frame.enabled.cancel && !frame.enabled.confirm) keepATargetInSight(board);
    if (isAsking && news) bringIntoView(news);
    else if (isAsking && (turn !== frame.turn || secret !== frame.secret || frame.enabled.confirm)) showScreen(root);
    isAsking = false;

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
    const spot = event.target.closest(".target")?.dataset.spot ?? event.target.closest(".line")?.dataset.line;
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
    const isRepeat = event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK;
    lastClick = event.timeStamp;
    // Undo is meant to be clicked again and again. A removed answer gives its place to the next.
    if (action === "drop" ? event.detail > 1 : isRepeat && action !== "undo") return;
    if (button?.request) send(button.request);
    else if (action) send({ action, value: find(".typing input").value });
    else if (view) send(clickOnBoard(event, view));
    else if (button) send({ action: "choose", value: [...button.parentElement.children].indexOf(button) });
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
  resizes.observe(root);
  return () => {
    model.off("change:_frame", show);
    kernel.stop();
    resizes.disconnect();
  };
}
