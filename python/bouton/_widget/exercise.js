// An exercise: a board, and a row of controls for each part that is asked.

const LAYOUT = `
  <div class="head">
    ${STREAK}
    <p><strong class="name"></strong> <span class="rules"></span></p>
    <p class="text"></p>
    <p class="status"></p>
  </div>
  <div class="screen">
    <div class="board"></div>
    <div class="desk">
      <div class="controls choosing">
        ${PENDING}
        <div class="typing"><input aria-label="Your move"><button data-action="type">Enter</button></div>
      </div>
      <div class="choices"></div>
      <p class="message"></p>
    </div>
  </div>
  <div class="rest">
    <p class="left_out"></p>
    <p class="in_full"></p>
    <div class="parts"></div>
    <div class="controls"><button data-action="check" class="main">Check</button></div>
    <p class="notice" role="alert"></p>
    <div class="result">
      <div class="feedback"></div>
      ${WAY_ON}
    </div>
    <div class="solution"></div>
  </div>
  <p class="announcement" aria-live="polite"></p>`;

function button(label, request) {
  const control = element("button", { textContent: label });
  control.dataset.action = request.action;
  control.request = request;
  return control;
}

// The controls are made once, so that a frame never takes the focus or the text from one.
function makePart(part, send) {
  const group = element("fieldset", { innerHTML: `<legend></legend><p class="note"></p><div class="controls"></div>` });
  group.dataset.part = part.name;
  group.querySelector("legend").textContent = part.question;
  group.querySelector(".note").textContent = part.note;
  const controls = group.querySelector(".controls");
  if (part.cells) controls.before(makeCells(part, send));
  if (part.shares_board) controls.append(button("Use the board for this", { action: "use", part: part.name }));
  for (const [value, label] of part.choices) {
    controls.append(button(label, { action: "answer", part: part.name, value }));
  }
  if (part.kind === "number") {
    const input = controls.appendChild(element("input", { ariaLabel: part.question }));
    input.addEventListener("input", () => send({ action: "answer", part: part.name, value: input.value }));
  }
  controls.append(element("span", { className: "given" }));
  return group;
}

function showPart(group, part) {
  if (part.cells) showCells(group, part);
  for (const control of group.querySelectorAll(".controls > button")) {
    const { action, value } = control.request;
    control.setAttribute("aria-pressed", action === "use" ? part.has_board : value === part.answer);
  }
  // An answer can also come from elsewhere: from another view of the widget, or from saved work.
  const input = group.querySelector("input");
  if (input && !input.matches(":focus")) input.value = part.answer;
  const moves = part.moves.map((words, value) => {
    const control = button(words, { action: "drop", part: part.name, value });
    control.ariaLabel = `Remove: ${words}`;
    return control;
  });
  group.querySelector(".given").replaceChildren(...moves);
}

function showExercise(find, frame, send) {
  // Practice brings one exercise after another.
  const isNew = find(".parts").dataset.turn !== String(frame.turn);
  if (isNew) find(".parts").replaceChildren();
  if (isNew) find(".screen").parentElement.style.minHeight = "";
  find(".parts").dataset.turn = frame.turn;
  find(".screen").hidden = !frame.panels.length;
  for (const name of ["name", "rules", "in_full"]) find(`.${name}`).textContent = frame[name];
  find(".text").innerHTML = frame.text;
  find(".choosing").hidden = !frame.example;
  if (frame.clears) find(".typing input").value = "";
  frame.parts.forEach((part, index) => {
    showPart(find(".parts").children[index] ?? find(".parts").appendChild(makePart(part, send)), part);
  });
  find(".feedback").replaceChildren(...frame.feedback.map((line) => element("p", { textContent: line })));
  // The mark is not that of a move which is being typed.
  find(".typing input").oninput = () => frame.feedback.length && send({ action: "typing" });
  const solution = showPractice(find, frame.practice);
  if (isNew) return find(".head");
  return solution ?? (frame.clears && find(".result").offsetHeight ? find(".result") : null);
}

function render({ model, el }) {
  const close = playable({ model, el }, "bouton-widget bouton-exercise", LAYOUT, showExercise);
  // A page that keeps a student's work provides this, as the site's lessons do.
  const keeper = globalThis.boutonWork;
  const keep = () => keeper?.keep(el, model.get("_frame").work);
  const { version, work } = model.get("_frame");
  const saved = version === 1 && keeper?.recall(work.question);
  if (saved) model.send({ action: "restore", ...saved });
  model.on("change:_frame", keep);
  return () => {
    model.off("change:_frame", keep);
    close();
  };
}

export default { render };
