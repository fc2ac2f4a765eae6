// The page to play on. It shows the notebook's boards, and knows no rules.

import { readAddress, withRules, writeAddress } from "./address.js";
import { Engine, Stopped } from "./engine.js";
import { Settings } from "./settings.js";
import { streaks } from "./streaks.js";
import board from "./widget-board.js";
import exercise from "./widget-exercise.js";
import steps from "./widget-steps.js";

const WIDGETS = { board, exercise, steps };
const SLOW = 700;
const THINKING = ["The computer is thinking…", ""];

const find = (selector) => document.querySelector(selector);
const form = find("#settings");
const { games, downloads } = JSON.parse(form.dataset.site);
const engine = new Engine(downloads, showProgress);
const settings = new Settings(form, games);

let closeWidget = () => {};
// Counts what the visitor has started, so that the answer to something earlier is dropped.
let task = 0;
let taskAtClick = 0;
let pending = 0;
let slowTimer;
let lastAction;
// What Stop does during a game, if the game can go on afterwards.
let hurry = null;

function say(text, { kind = "", buttons = [] } = {}) {
  find("#news").textContent = text;
  find("#state").dataset.kind = kind;
  find("#state progress").hidden = kind !== "loading";
  for (const name of ["stop", "retry", "example"]) find(`#${name}`).hidden = !buttons.includes(name);
  if (kind === "fault") scrollTo(0, 0);
}

// The way on is the example, or other settings.
function refuse(text) {
  say(text, { kind: "fault", buttons: ["example"] });
  find("#more").open = true;
}

function showProgress(part) {
  // A download goes on behind the news of a fault.
  if (find("#state").dataset.kind !== "loading") return;
  const bar = find("#state progress");
  say(part < 1 ? "Downloading the games…" : "Starting…", { kind: "loading" });
  if (part < 1) bar.value = part;
  else bar.removeAttribute("value");
}

function showFailure(error) {
  find("#game").inert = true;
  if (error instanceof boutonGuard.DownloadError) return say(error.message, { kind: "fault", buttons: ["retry"] });
  const cause = error.message.trim().split("\n").at(-1).slice(0, 200);
  let news = `Something went wrong (${cause}). This browser may be short of memory, or too old.`;
  if (error instanceof Stopped) news = "Stopped. A smaller position will be quicker.";
  say(news, { kind: "fault", buttons: ["retry", "example"] });
}

const isSlow = () => !find("#stop").hidden;

// Asks the engine, and offers to stop it if the answer is slow to come.
async function asked(question) {
  if (!pending++) slowTimer = setTimeout(say, SLOW, "Working…", { kind: "working", buttons: ["stop"] });
  try {
    return await engine.ask(question);
  } finally {
    if (!--pending) clearTimeout(slowTimer);
    if (!pending && isSlow()) say("");
  }
}

function clearGame() {
  task += 1;
  // Starting Python again takes longer than waiting for quick work.
  if (isSlow()) engine.stop();
  closeWidget();
  closeWidget = () => {};
  hurry = null;
  find("#game").replaceChildren();
  find("#game").inert = false;
}

// Replaces whatever is going on by the answer to a new question.
async function begin(question, use) {
  clearGame();
  const mine = task;
  lastAction = () => begin(question, use);
  try {
    say("Starting…", { kind: "loading" });
    await engine.start();
    if (mine !== task) return;
    const answer = await asked(question);
    if (mine !== task) return;
    if (answer.fault) return refuse(answer.fault);
    say(answer.note ?? "");
    use(answer, question);
  } catch (error) {
    if (mine === task) showFailure(error);
  }
}

// A widget needs these few things of its model, which in a notebook is the kernel's.
function showWidget({ widget, values, misere }, opening) {
  // The text of the position may say so too.
  form.misere.checked = misere;
  const listeners = new Set();
  const questions = [opening];
  let answered = 1;

  async function follow(asking) {
    const mine = task;
    try {
      const answer = await asking();
      if (mine !== task) return;
      values = answer.values;
      listeners.forEach((listener) => listener());
    } catch (error) {
      if (mine === task) showFailure(error);
    }
  }

  // Python can only be stopped by ending it. So it plays the game again, and then does not think.
  async function replay() {
    for (const { request } of questions.slice(answered)) request.hurry = true;
    answered = questions.length;
    hurry = null;
    find("#game").inert = true;
    await engine.start();
    const answers = await Promise.all(questions.map(asked));
    hurry = () => follow(replay);
    find("#game").inert = false;
    say("");
    return answers.at(-1);
  }

  const model = {
    // A visitor knows of no kernel.
    notices: { busy: THINKING, silent: THINKING },
    get: (name) => (name === "_scale" ? 1 : values[name]),
    on: (_, listener) => listeners.add(listener),
    off: (_, listener) => listeners.delete(listener),
    send(request) {
      questions.push({ action: "request", request });
      follow(async () => {
        const answer = await asked(questions.at(-1));
        answered += 1;
        return answer;
      });
    },
  };
  hurry = widget === "board" ? () => follow(replay) : null;
  globalThis.boutonWork = opening.mode === "practice" ? streaks : undefined;
  closeWidget = WIDGETS[widget].render({ model, el: find("#game") });
}

function stop() {
  // The requests that fail now are about to be made again.
  if (hurry) task += 1;
  engine.stop();
  if (!hurry) return;
  say("Stopping…", { kind: "working" });
  hurry();
}

function openAddress() {
  scrollTo(0, 0);
  let given;
  try {
    given = readAddress(location.hash.slice(1), games);
  } catch (error) {
    clearGame();
    return refuse(`This address cannot be read: ${error.message}. Choose a game below.`);
  }
  settings.show(given);
  return begin({ action: "open", ...given, ...settings.recipe() }, showWidget);
}

// Everything goes through the address, so a link always gives what its sender saw.
function go(changes = {}) {
  const fragment = `#${writeAddress({ ...settings.read(), ...changes })}`;
  if (fragment !== location.hash) history.pushState(null, "", fragment);
  return openAddress();
}

function useExample(entry) {
  go({ game: entry.game, position: withRules(entry, entry.position), misere: false, ask: "" });
}

// The question goes too, since misère play has no Grundy value to ask for.
function switchPlay() {
  go({ position: settings.read().position.replace(/\s+mis[eè]re\b/i, ""), ask: "" });
}

function makeUp() {
  begin({ action: "make up", ...settings.read(), example: settings.example(), ...settings.recipe() }, ({ position }) => go({ position }));
}

// A new game moves the page under the pointer, so half of a double click would fall on anything.
function ignoreSecondClick(event) {
  if (event.detail < 2) taskAtClick = task;
  else if (taskAtClick !== task) {
    event.preventDefault();
    event.stopPropagation();
  }
}

settings.show(readAddress("", games));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  go();
});
form.mode.addEventListener("change", () => go());
form.misere.addEventListener("change", switchPlay);
document.querySelectorAll(".gallery a").forEach((link, at) =>
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    useExample(games[at]);
  }),
);
find("#more summary").addEventListener("click", () => setTimeout(() => form.scrollIntoView({ block: "nearest" })));
find("#random").addEventListener("click", makeUp);
find("#example").addEventListener("click", () => useExample(settings.entry));
find("#retry").addEventListener("click", () => lastAction());
find("#stop").addEventListener("click", stop);
addEventListener("click", ignoreSecondClick, true);
addEventListener("hashchange", ({ oldURL }) => {
  // The theme's own links, such as "Skip to content", point into the page, and must not lose the game.
  if (document.getElementById(location.hash.slice(1))) history.replaceState(null, "", oldURL);
  else openAddress();
  taskAtClick = task;
});
// After Back, the board should be in sight, and not the place in the gallery that was clicked.
history.scrollRestoration = "manual";
boutonGuard.ready();
openAddress();
