// An exercise: a board, and a row of controls for each part that is asked.

const LAYOUT = `
  <p><strong class="name"></strong> <span class="rules"></span></p>
  <p class="text"></p>
  <div class="board"></div>
  <p class="left_out"></p>
  <p class="in_full"></p>
  <div class="controls choosing">
    <div class="typing"><input aria-label="Your move"><button data-action="type">Enter</button></div>
    <span class="pending">
      <button data-action="confirm">Confirm</button>
      <button data-action="cancel">Cancel</button>
    </span>
  </div>
  <div class="choices"></div>
  <p class="message"></p>
  <div class="parts"></div>
  <div class="controls"><button data-action="check" class="main">Check</button></div>
  <p class="status"></p>
  <p class="notice" role="alert"></p>
  <div class="feedback"></div>
  <p class="announcement" aria-live="polite"></p>`;

function button(label, request) {
  const control = element("button", { textContent: label });
  control.dataset.action = request.action;
  control.request = request;
  return control;
}

// The controls are made once, so that a frame never takes the focus or the text from one.
function makePart(part, send) {
  const group = element("fieldset", { innerHTML: `<legend></legend><div class="controls"></div>` });
  group.dataset.part = part.name;
  group.querySelector("legend").textContent = part.question;
  const controls = group.querySelector(".controls");
  if (part.active !== null) controls.append(button("Use the board for this", { action: "use", part: part.name }));
  for (const [value, label] of part.choices) {
    controls.append(button(label, { action: "answer", part: part.name, value }));
  }
  if (part.kind === "number") {
    const input = controls.appendChild(element("input", { value: part.answer, ariaLabel: part.question }));
    input.addEventListener("input", () => send({ action: "answer", part: part.name, value: input.value }));
  }
  controls.append(element("span", { className: "given" }));
  return group;
}

function showPart(group, part) {
  for (const control of group.querySelectorAll(".controls > button")) {
    const { action, value } = control.request;
    control.setAttribute("aria-pressed", action === "use" ? part.active : value === part.answer);
  }
  const moves = part.moves.map((words, value) => {
    const control = button(words, { action: "drop", part: part.name, value });
    control.ariaLabel = `Remove: ${words}`;
    return control;
  });
  group.querySelector(".given").replaceChildren(...moves);
}

function showExercise(find, frame, send) {
  for (const name of ["name", "rules", "text", "in_full"]) find(`.${name}`).textContent = frame[name];
  find(".choosing").hidden = !frame.example;
  if (frame.clears) find(".typing input").value = "";
  frame.parts.forEach((part, index) => {
    showPart(find(".parts").children[index] ?? find(".parts").appendChild(makePart(part, send)), part);
  });
  find(".feedback").replaceChildren(...frame.feedback.map((line) => element("p", { textContent: line })));
}

export default { render: (context) => playable(context, "bouton-widget bouton-exercise", LAYOUT, showExercise) };
