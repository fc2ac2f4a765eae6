// A match: a board, with the status, the last moves, hints and undo.

// Whatever changes its height comes after the board and its controls, so that they stay in place.
const LAYOUT = `
  <p><strong class="name"></strong> <span class="goal"></span></p>
  <p class="status"></p>
  <div class="board"></div>
  <p class="left_out"></p>
  <div class="controls">
    <button data-action="hint">Hint</button>
    <button data-action="undo">Undo</button>
    <button data-action="restart">Restart</button>
    <button data-action="reveal" role="switch" class="switch"></button>
    <span class="pending">
      <button data-action="confirm">Confirm</button>
      <button data-action="cancel">Cancel</button>
    </span>
  </div>
  <div class="choices"></div>
  <div class="typing"><input aria-label="Your move"><button data-action="type">Play</button></div>
  <p class="notice" role="alert"></p>
  <p class="message"></p>
  <p class="hint"></p>
  <p class="secret"></p>
  <div class="moves"></div>
  <figure class="last"><figcaption>Earlier: the board before that move</figcaption><div></div></figure>
  <details><summary>Rules</summary><p class="rules"></p></details>
  <p class="announcement" aria-live="polite"></p>`;

function showMatch(find, frame) {
  for (const name of ["name", "goal", "rules", "hint", "secret", "switch"]) find(`.${name}`).textContent = frame[name];
  find(".moves").replaceChildren(...frame.last.lines.map((line) => element("p", { textContent: line })));
  find(".last").hidden = !frame.last.picture;
  find(".last div").innerHTML = frame.last.picture;
  find(".switch").setAttribute("aria-checked", Boolean(frame.secret));
}

export default { render: (context) => playable(context, "bouton-widget", LAYOUT, showMatch) };
