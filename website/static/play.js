// The page to play on. It shows the notebook's boards, and knows no rules.

import { readAddress, writeAddress } from "./address.js";
import { DownloadError, Engine, Stopped } from "./engine.js";
import board from "./widget-board.js";
import exercise from "./widget-exercise.js";
import steps from "./widget-steps.js";

const WIDGETS = { board, exercise, steps };
const SLOW = 700;

const find = (selector) => document.querySelector(selector);
const form = find("#settings");
const { games, downloads } = JSON.parse(form.dataset.site);
const engine = new Engine(downloads, showProgress);

let ask = "";
let closeWidget = () => {};
// Counts what the visitor has started, so that the answer to something earlier is dropped.
let task = 0;
let pending = 0;
let slowTimer;
let lastAction;

function say(text, { kind = "", buttons = [] } = {}) {
  find("#news").textContent = text;
  find("#state").dataset.kind = kind;
  find("#state progress").hidden = kind !== "loading";
  for (const name of ["stop", "retry", "example"]) find(`#${name}`).hidden = !buttons.includes(name);
}

function showProgress(part) {
  const bar = find("#state progress");
  say(part < 1 ? "Downloading the games…" : "Starting…", { kind: "loading" });
  if (part < 1) bar.value = part;
  else bar.removeAttribute("value");
}

function showFailure(error) {
  find("#game").inert = true;
  let news = `That was too much for this browser, or it is too old (${error.message.slice(0, 200)}).`;
  if (error instanceof Stopped) news = "Stopped. A smaller position will be quicker.";
  if (error instanceof DownloadError) news = "The download failed. Check your connection.";
  say(news, { kind: "fault", buttons: error instanceof DownloadError ? ["retry"] : ["retry", "example"] });
}

// Asks the engine, and offers to stop it if the answer is slow to come.
async function asked(question) {
  if (!pending++) slowTimer = setTimeout(say, SLOW, "Working…", { buttons: ["stop"] });
  try {
    return await engine.ask(question);
  } finally {
    if (!--pending) clearTimeout(slowTimer);
    if (!pending && !find("#stop").hidden) say("");
  }
}

function clearGame() {
  task += 1;
  if (pending) engine.stop();
  closeWidget();
  closeWidget = () => {};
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
    if (answer.fault) return say(answer.fault, { kind: "fault", buttons: ["example"] });
    say(answer.note ?? "");
    use(answer);
  } catch (error) {
    if (mine === task) showFailure(error);
  }
}

// A widget needs these few things of its model, which in a notebook is the kernel's.
function showWidget({ widget, values }) {
  const mine = task;
  let onFrame = () => {};
  const model = {
    // This page says itself when work is slow.
    notices: {},
    get: (name) => (name === "_scale" ? 1 : values[name]),
    on: (_, listener) => (onFrame = listener),
    off: () => (onFrame = () => {}),
    async send(request) {
      try {
        ({ values } = await asked({ action: "request", request }));
        onFrame();
      } catch (error) {
        if (mine === task) showFailure(error);
      }
    },
  };
  closeWidget = WIDGETS[widget].render({ model, el: find("#game") });
}

function chosenEntry() {
  return games[form.entry.selectedIndex];
}

function settingsInForm() {
  const { position, mode, misere } = form.elements;
  return { game: chosenEntry().game, position: position.value, mode: mode.value, misere: misere.checked, ask };
}

function fillForm(settings) {
  const firstWord = (text) => text.trim().split(" ")[0];
  const entries = games.filter((entry) => entry.game === settings.game);
  const entry = entries.find((each) => firstWord(each.position) === firstWord(settings.position));
  form.entry.selectedIndex = games.indexOf(entry ?? (entries.includes(chosenEntry()) ? chosenEntry() : entries[0]));
  form.position.value = settings.position;
  form.mode.value = settings.mode;
  form.misere.checked = settings.misere;
  find("#help").textContent = chosenEntry().help;
  ask = settings.ask;
}

function openAddress() {
  let settings;
  try {
    settings = readAddress(location.hash.slice(1), games);
  } catch (error) {
    clearGame();
    const news = `This address cannot be read: ${error.message}. Choose a game above.`;
    return say(news, { kind: "fault", buttons: ["example"] });
  }
  fillForm(settings);
  return begin({ action: "open", ...settings }, showWidget);
}

// Everything goes through the address, so a link always gives what its sender saw.
function go(changes = {}) {
  const fragment = `#${writeAddress({ ...settingsInForm(), ...changes })}`;
  if (fragment !== location.hash) history.pushState(null, "", fragment);
  return openAddress();
}

async function goAndShow(changes) {
  await go(changes);
  find("#game").scrollIntoView({ block: "nearest" });
}

const useExample = () => ({ position: chosenEntry().position, misere: false, ask: "" });

form.entry.replaceChildren(...games.map(({ name }) => new Option(name)));
fillForm(readAddress("", games));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  goAndShow();
});
form.entry.addEventListener("change", () => go(useExample()));
form.mode.addEventListener("change", () => go());
form.misere.addEventListener("change", () => go({ position: form.position.value.replace(/\s+mis[eè]re\s*$/i, "") }));
find("#random").addEventListener("click", () => begin({ action: "make up", ...settingsInForm() }, goAndShow));
find("#example").addEventListener("click", () => go(useExample()));
find("#retry").addEventListener("click", () => lastAction());
find("#stop").addEventListener("click", () => engine.stop());
addEventListener("hashchange", () => {
  // The theme's own links, such as "Skip to content", point into the page.
  if (!document.getElementById(location.hash.slice(1))) openAddress();
});
openAddress();
