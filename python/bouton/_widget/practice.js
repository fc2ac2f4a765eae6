// What practice adds to an exercise: the streak above it, and the way on under it.

const STREAK = `
  <p class="streak"><strong class="standing"></strong> <progress></progress> <span class="aim"></span></p>`;

const WAY_ON = `
  <div class="news"></div>
  <div class="controls">
    <button data-action="next" class="main">Next exercise</button>
    <button data-action="solution"></button>
    <button data-action="again">Start again</button>
  </div>`;

// Returns the start of the worked solution, if that has just come.
function showPractice(find, practice) {
  for (const part of [".streak", ".news", ".result .controls"]) find(part).hidden = !practice;
  if (!practice) return null;
  find(".standing").textContent = practice.standing;
  find(".aim").textContent = practice.aim;
  Object.assign(find(".streak progress"), { value: practice.share, ariaLabel: practice.standing });
  find(".news").replaceChildren(...practice.news.map((line) => element("p", { textContent: line })));
  find("[data-action=check]").classList.toggle("main", !practice.is_tried);
  find("[data-action=next]").hidden = !practice.is_tried;
  find("[data-action=again]").hidden = !practice.is_mastered;
  find("[data-action=solution]").hidden = Boolean(practice.solution);
  find("[data-action=solution]").textContent = practice.is_tried ? "Show the solution" : "Give up, and show the solution";
  const solution = find(".solution");
  if (Boolean(practice.solution) === solution.hasChildNodes()) return null;
  solution.innerHTML = practice.solution;
  if (!practice.solution) return null;
  solution.insertAdjacentHTML("beforeend", `<div class="controls"><button data-action="next" class="main">Next exercise</button></div>`);
  return solution.querySelector("p");
}
