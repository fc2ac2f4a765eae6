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

function noteOverflow(part) {
  if (part.nextElementSibling?.matches(".more")) part.nextElementSibling.remove();
  if (part.scrollWidth <= part.clientWidth + 1) return;
  part.insertAdjacentHTML("afterend", `<p class="more">Scroll sideways to see it all.</p>`);
}

// Scrolls the rest of a long step into view, a window at a time. It is false at the end.
function scrollThrough(step, controls) {
  const top = () => controls.getBoundingClientRect().top;
  const before = top();
  const isBelow = (part) => part.getBoundingClientRect().bottom > 1.2 * window.innerHeight;
  const isNear = (part) => part.getBoundingClientRect().bottom < 1.7 * window.innerHeight;
  const below = [...step.querySelectorAll("p, li, tr"), controls].filter(isBelow);
  const goal = below.findLast(isNear) ?? below[0] ?? controls;
  goal.scrollIntoView({ block: "nearest", behavior: "instant" });
  return before - top() > controls.offsetHeight;
}

function render({ model, el }) {
  const root = mount(el, model, "bouton-steps", LAYOUT);
  const steps = model.get("_steps");
  const shown = root.querySelector(".steps");
  const controls = root.querySelector(".controls");
  const resizes = new ResizeObserver((entries) => entries.forEach(({ target }) => noteOverflow(target)));

  function go(by) {
    const count = shown.children.length;
    if (by > 0 && count < steps.length) {
      shown.insertAdjacentHTML("beforeend", steps[count]);
      shown.lastElementChild.querySelectorAll(".scrolls").forEach((part) => resizes.observe(part));
    }
    if (by < 0 && count > 1) shown.lastElementChild.remove();
    root.dataset.step = shown.children.length;
    root.querySelector(".count").textContent = `Step ${shown.children.length} of ${steps.length}`;
    enable(root.querySelector("[data-by='-1']"), shown.children.length > 1);
    enable(root.querySelector("[data-by='1']"), shown.children.length < steps.length);
  }

  // Shows the newest step with the buttons under it or, if it is too long for that, its top.
  function step(by) {
    const count = shown.children.length;
    go(by);
    if (shown.children.length === count) return;
    controls.scrollIntoView({ block: "nearest" });
    shown.lastElementChild.firstElementChild.scrollIntoView({ block: "nearest" });
  }

  root.addEventListener("click", (event) => {
    const by = event.target.closest("[data-by]")?.dataset.by;
    if (by) step(Number(by));
  });

  root.addEventListener("keydown", (event) => {
    if (isShortcut(event) || !(event.key in KEYS)) return;
    take(event);
    // A remote has no other key with which to reach the end of a long step.
    if (KEYS[event.key] < 0 || !scrollThrough(shown.lastElementChild, controls)) step(KEYS[event.key]);
    // The buttons may scroll out of sight, so the whole solution takes the focus.
    root.focus({ preventScroll: true });
  });

  go(1);
  return () => resizes.disconnect();
}

export default { render };
