// What the widgets share.

function mount(el, model, kind, layout) {
  const root = el.appendChild(document.createElement("div"));
  root.className = `bouton-shell ${kind} tex2jax_ignore mathjax_ignore`;
  root.tabIndex = -1;
  root.style.setProperty("--scale", model.get("_scale"));
  root.innerHTML = layout;
  // A browser takes Shift+Enter on a button for a click, but it is meant for the notebook.
  const ignoreShortcut = (event) => event.detail === 0 && isShortcut(event) && event.stopPropagation();
  root.addEventListener("click", ignoreShortcut, true);
  // Enter and Space on our controls must not reach the notebook, which would cancel them.
  root.addEventListener("keydown", (event) => {
    if (isPress(event) && event.target.matches("button")) event.stopPropagation();
  });
  return root;
}

// With one of these held, a key belongs to the notebook.
function isShortcut(event) {
  return event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
}

function isPress(event) {
  return ["Enter", " "].includes(event.key) && !isShortcut(event);
}

function take(event) {
  event.preventDefault();
  event.stopPropagation();
}

// Unlike a disabled button, this one keeps the focus, so the keyboard does not lose its place.
function enable(button, enabled) {
  button.setAttribute("aria-disabled", !enabled);
}
