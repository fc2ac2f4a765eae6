// Reveals the steps of a worked solution. A step that is still to come is not in the page.

// A presenter's remote sends the page keys.
const KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

const LAYOUT = `
  <div class="steps" aria-live="polite"></div>
  <div class="controls">
    <button data-by="-1">Back</button>
    <button data-by="1" class="main">Next step</button>
    <span class="count"></span>
  </div>`;

function render({ model, el }) {
  const root = mount(el, model, "bouton-steps", LAYOUT);
  const steps = model.get("_steps");
  const shown = root.querySelector(".steps");

  function go(by) {
    const count = shown.children.length;
    if (by > 0 && count < steps.length) shown.insertAdjacentHTML("beforeend", steps[count]);
    if (by < 0 && count > 1) shown.lastElementChild.remove();
    root.dataset.step = shown.children.length;
    root.querySelector(".count").textContent = `Step ${shown.children.length} of ${steps.length}`;
    enable(root.querySelector("[data-by='-1']"), shown.children.length > 1);
    enable(root.querySelector("[data-by='1']"), shown.children.length < steps.length);
  }

  // Shows the newest step with the buttons under it or, if it is too long for that, its top.
  function step(by) {
    go(by);
    root.querySelector(".controls").scrollIntoView({ block: "nearest" });
    shown.lastElementChild.firstElementChild.scrollIntoView({ block: "nearest" });
  }

  root.addEventListener("click", (event) => {
    const by = event.target.closest("[data-by]")?.dataset.by;
    if (by) step(Number(by));
  });

  root.addEventListener("keydown", (event) => {
    if (isShortcut(event) || !(event.key in KEYS)) return;
    take(event);
    step(KEYS[event.key]);
    // The buttons may scroll out of sight, so the whole solution takes the focus.
    root.focus({ preventScroll: true });
  });

  go(1);
}

export default { render };
