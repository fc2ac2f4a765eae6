// A match: a board, with the status, the last moves, hints and undo.

// Whatever changes its height comes after the board and its controls, so that they stay in place.
const LAYOUT = `
  <div class="screen">
    <div class="head">
      <p><strong class="name"></strong> <span class="goal"></span></p>
      <p class="status"></p>
    </div>
    <div class="board"></div>
    <div class="desk">
      <div class="controls">
        ${PENDING}
        <button data-action="hint">Hint</button>
        <button data-action="undo">Undo</button>
      </div>
      <div class="choices"></div>
      <div class="typing"><input aria-label="Your move"><button data-action="type">Play</button></div>
      <p class="notice" role="alert"></p>
      <p class="message"></p>
      <p class="hint"></p>
      <p class="warning"></p>
      <div class="moves"></div>
      <p class="secret"></p>
    </div>
  </div>
  <div class="rest">
    <p class="left_out"></p>
    <p><strong>Rules.</strong> <span class="rules"></span></p>
    <div class="controls">
      <button data-action="restart">Restart</button>
      <button data-action="reveal" role="switch" class="switch"></button>
    </div>
  </div>
  <p class="announcement" aria-live="polite"></p>`;

function showMatch(find, frame) {
  const texts = ["name", "goal", "rules", "hint", "warning", "secret", "switch"];
  for (const name of texts) find(`.${name}`).textContent = frame[name];
  find(".moves").replaceChildren(...frame.last.map((line) => element("p", { textContent: line })));
  find(".switch").setAttribute("aria-checked", Boolean(frame.secret));
}

export default { render: (context) => playable(context, "bouton-widget", LAYOUT, showMatch) };
